//! What a phone keeps for itself: its tokens and its settings.

use leptos::prelude::window;
use protocol::{Scene, Settings};
use wasm_bindgen::JsValue;

use crate::platform::memory::{recall, remember};
use crate::session::older;

/// One for each saved game that this phone has a seat in.
const TOKENS_KEPT: usize = 32;
/// Far longer than a code, and short enough for any message.
const LONGEST_CODE: usize = 16;

/// Each with its room's code, the latest first.
fn tokens() -> Vec<(String, String)> {
    recall("tokens").unwrap_or_default()
}

fn tidy(code: &str) -> String {
    let letters = code.chars().filter(char::is_ascii_alphanumeric).take(LONGEST_CODE);
    letters.map(|letter| letter.to_ascii_uppercase()).collect()
}

/// From the page's address, or failing that the last one that gave a seat.
pub(super) fn code() -> String {
    let path = window().location().pathname().unwrap_or_default();
    let typed = tidy(&js_sys::decode_uri_component(&path).map_or(path, String::from));
    let last = || tokens().into_iter().next().map(|(code, _)| code).unwrap_or_default();
    if typed.is_empty() { last() } else { typed }
}

/// It goes into the address, and so outlasts a reload.
pub(super) fn set_code(code: &str) {
    let path = format!("/{}", tidy(code));
    let _ = window().history().map(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(&path)));
}

pub(super) fn token() -> Option<String> {
    let code = code();
    tokens().into_iter().find(|(other, _)| *other == code).map(|(_, token)| token)
}

pub(super) fn keep_token(token: String) {
    let code = code();
    let others = tokens().into_iter().filter(|(other, _)| *other != code);
    let all = [(code.clone(), token)].into_iter().chain(others);
    remember("tokens", &Vec::from_iter(all.take(TOKENS_KEPT)));
}

pub(super) fn keep_settings(settings: &Settings) {
    remember("settings", settings);
}

/// A scene with no game in it.
pub(super) fn blank_scene() -> Scene {
    let older = || older::settings(recall("settings"), recall("language"));
    Scene { settings: recall("settings").or_else(older).unwrap_or_default(), ..Scene::default() }
}
