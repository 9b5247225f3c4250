//! Tells whoever opens the web edition on an iPhone or iPad, once, to add it to the home screen.

use leptos::prelude::*;

use crate::platform::device;
use crate::platform::memory::{recall, remember};
use crate::text::t;
use crate::widgets::{art, icon_button};

const TOLD: &str = "told-of-home-screen";

/// The advice stays until it is closed, or the lobby is left.
pub(super) fn is_advised() -> RwSignal<bool> {
    let is_due = device::wants_home_screen() && recall::<bool>(TOLD).is_none();
    if is_due {
        remember(TOLD, &true);
    }
    RwSignal::new(is_due)
}

pub(super) fn advice(is_advised: RwSignal<bool>) -> AnyView {
    (move || {
        is_advised.get().then(|| view! {
            <aside class="warning home-screen">
                <span aria-hidden="true">{art("icon-back-up")} {art("icon-next")} {art("icon-plus")}</span>
                <p>{t!("home-screen")}</p>
                {icon_button("icon-close", t!("close"), true, move || is_advised.set(false))}
            </aside>
        })
    })
    .into_any()
}
