//! The drawings, by their files' names. `build/art.rs` says why there are two kinds.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::CssStyleSheet;

const PICTURES: &str = include_str!(concat!(env!("OUT_DIR"), "/pictures.css"));

/// The page needs this once, before any drawing.
pub(crate) fn library() -> impl IntoView {
    if let Some(sheet) =
        document().style_sheets().get(0).map(JsCast::unchecked_into::<CssStyleSheet>)
    {
        PICTURES.lines().for_each(|rule| drop(sheet.insert_rule(rule)));
    }
    view! { <div class="sprite" aria-hidden="true" inner_html=include_str!(concat!(env!("OUT_DIR"), "/icons.svg")) /> }
}

pub(crate) fn art(name: &str) -> AnyView {
    if name.starts_with("icon-") {
        view! { <svg class="art" aria-hidden="true"><use href=format!("#art-{name}") /></svg> }
            .into_any()
    } else {
        view! { <i class="art" data-art=name.to_owned() /> }.into_any()
    }
}

/// Has the browser read these pictures now, and not in the frame that first shows each.
pub(crate) fn preload(names: impl IntoIterator<Item = String>) -> impl IntoView {
    view! { <div class="sprite">{names.into_iter().map(|name| art(&name)).collect_view()}</div> }
}

/// The drawing of an enum's value, whose file is named `prefix` and then the value.
pub(crate) fn art_name(prefix: &str, value: impl Into<&'static str>) -> String {
    [prefix, value.into()].concat()
}
