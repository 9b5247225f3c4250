//! Two ways to hand a link to somebody.

use leptos::prelude::*;

use super::button;
use crate::platform::device;
use crate::text::t;

/// In squares, as scanners want it.
const MARGIN: usize = 4;

/// `rows` have `#` for a dark square.
pub(crate) fn qr_code(rows: &[String], link: String, label: String) -> AnyView {
    let size = rows.len() + 2 * MARGIN;
    let squares = (MARGIN..).zip(rows).flat_map(|(y, row)| {
        row.match_indices('#').map(move |(x, _)| format!("M{} {y}h1v1h-1z", x + MARGIN))
    });
    view! {
        <svg class="qr" role="img" aria-label=label viewBox=format!("0 0 {size} {size}") data-link=link>
            <path d=String::from_iter(squares) />
        </svg>
    }
    .into_any()
}

/// Where the link can be neither shared nor copied, it is shown in the place of `help`.
pub(crate) fn share_link(link: String, help: String, label: String) -> AnyView {
    let (outcome, link) = (RwSignal::new(None), StoredValue::new(link));
    let send = move || {
        let call = device::share(&link.get_value());
        wasm_bindgen_futures::spawn_local(async move {
            outcome.try_set(call.reply().await.unwrap_or_default());
        });
    };
    let words = move || match outcome.get().as_deref() {
        Some("copied") => view! { <p role="status">{t!("link-copied")}</p> }.into_any(),
        Some("refused") => view! { <p class="link" dir="ltr">{link.get_value()}</p> }.into_any(),
        _ => view! { <p>{help.clone()}</p> }.into_any(),
    };
    view! { {words} {button("share", "icon-share", label, send)} }.into_any()
}
