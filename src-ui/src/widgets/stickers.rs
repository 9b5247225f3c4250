//! Stickers. Their drawings are files of their own, so that starting the app does not wait for them.

use leptos::prelude::*;
use protocol::Sticker;

use super::id;

pub(crate) fn sticker(sticker: Sticker, label: String) -> AnyView {
    view! { <img class="sticker" draggable="false" src=format!("stickers/{}.svg", id(sticker)) alt=label /> }
        .into_any()
}
