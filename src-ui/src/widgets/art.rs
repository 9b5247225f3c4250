//! The drawings, by their files' names. An icon is part of a sprite. Any other is a background
//! image, which costs a page far less than a tree of paths and is fetched when it is first wanted.

use leptos::prelude::*;

/// The page needs this once, before any icon.
pub(crate) fn library() -> impl IntoView {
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

/// Has the browser fetch these pictures now, and not in the frame that first shows each.
pub(crate) fn preload(names: impl IntoIterator<Item = String>) -> impl IntoView {
    view! { <div class="sprite">{names.into_iter().map(|name| art(&name)).collect_view()}</div> }
}

/// The drawing of an enum's value, whose file is named `prefix` and then the value.
pub(crate) fn art_name(prefix: &str, value: impl Into<&'static str>) -> String {
    [prefix, value.into()].concat()
}
