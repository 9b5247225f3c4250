//! The diner behind both games: a tiled wall, and the counter in front of it.

use leptos::prelude::*;

use crate::widgets::room::px;

/// `lengths` are how far down the counter begins, the height of the tiles above it, and the
/// thickness of its edge.
pub(crate) fn backdrop(lengths: impl Fn() -> (f64, f64, f64) + Send + Sync + 'static) -> AnyView {
    let lengths = Memo::new(move |_| lengths());
    view! {
        <div
            class="backdrop"
            style=("--counter-top", move || px(lengths.get().0))
            style=("--tiles", move || px(lengths.get().1.floor()))
            style=("--rim", move || px(lengths.get().2))
        />
    }
    .into_any()
}
