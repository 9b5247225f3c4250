//! What a phone keeps for itself: the way to its table, its tokens and its settings.

use leptos::prelude::window;
use protocol::{Scene, Settings};
use wasm_bindgen::JsValue;

use crate::platform::memory::{recall, remember};
use crate::session::older;

/// One for each table, by its key, the latest first.
const TOKENS: &str = "tables";
const TOKENS_KEPT: usize = 32;
/// Version 0.1 kept one for each game, by its code, the latest first.
const FORMER_TOKENS: &str = "tokens";
const LAST_WAY_IN: &str = "way-in";
/// Far longer than a code, and short enough for any message.
const LONGEST_CODE: usize = 16;

/// What the address's fragment says. One that was typed has no key.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct WayIn {
    pub(super) code: String,
    pub(super) key: Option<String>,
}

impl WayIn {
    fn read(fragment: &str) -> Option<WayIn> {
        let (code, rest) = fragment.split_once('.').unwrap_or((fragment, ""));
        let letters = code.chars().filter(char::is_ascii_alphanumeric).take(LONGEST_CODE);
        let code = String::from_iter(letters.map(|letter| letter.to_ascii_uppercase()));
        // A message may have put a full stop or a bracket after the link.
        let key = rest.split(|it: char| !it.is_ascii_alphanumeric() && !"-_".contains(it)).next();
        (!code.is_empty())
            .then(|| WayIn { code, key: key.filter(|it| !it.is_empty()).map(String::from) })
    }

    /// From the page's address, or failing that the last one that led to a table.
    pub(super) fn find() -> Option<WayIn> {
        let hash = window().location().hash().unwrap_or_default();
        let former = || former_tokens().into_iter().next().map(|(code, _)| code);
        WayIn::read(&js_sys::decode_uri_component(&hash).map_or(hash, String::from))
            .or_else(|| WayIn::read(&recall(LAST_WAY_IN).or_else(former)?))
    }

    pub(super) fn fragment(&self) -> String {
        Vec::from_iter([&self.code].into_iter().chain(&self.key).map(String::as_str)).join(".")
    }

    pub(super) fn keep(&self) {
        remember(LAST_WAY_IN, &self.fragment());
    }

    pub(super) fn former_token(&self) -> Option<String> {
        former_tokens().into_iter().min_by_key(|(code, _)| *code != self.code).map(|(_, it)| it)
    }
}

/// It goes into the address, and so outlasts a reload.
pub(super) fn set_code(typed: &str) {
    let address =
        format!("#{}", WayIn::read(&typed.replace('.', "")).map(|it| it.code).unwrap_or_default());
    let _ =
        window().history().map(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
}

/// No table is ever sent the token of another.
pub(super) fn token(key: &str) -> Option<String> {
    let mut tokens: Vec<(String, String)> = recall(TOKENS).unwrap_or_default();
    let kept = tokens.extract_if(.., |(other, _)| other == key).next();
    let token = kept.map(|(_, token)| token).or_else(seal::token)?;
    tokens.insert(0, (key.to_owned(), token.clone()));
    tokens.truncate(TOKENS_KEPT);
    remember(TOKENS, &tokens);
    Some(token)
}

fn former_tokens() -> Vec<(String, String)> {
    recall(FORMER_TOKENS).unwrap_or_default()
}

pub(super) fn keep_settings(settings: &Settings) {
    remember("settings", settings);
}

/// A scene with no game in it.
pub(super) fn blank_scene() -> Scene {
    let older = || older::settings(recall("settings"), recall("language"));
    Scene { settings: recall("settings").or_else(older).unwrap_or_default(), ..Scene::default() }
}

#[test]
fn a_fragment_is_read_as_it_is_typed_or_as_a_message_passes_it_on() {
    for (fragment, read) in [
        ("#BCDF.a-Z_9", Some("BCDF.a-Z_9")),
        ("#BCDF.a-Z_9).", Some("BCDF.a-Z_9")),
        ("# bc-df", Some("BCDF")),
        ("#bcdf.", Some("BCDF")),
        ("#", None),
    ] {
        assert_eq!(WayIn::read(fragment).map(|it| it.fragment()).as_deref(), read);
    }
}
