//! The diner behind both games: somebody's own wall, and the counter in front of it.

use leptos::prelude::*;
use protocol::{Play, Seat, Thing};

use crate::widgets::furniture::{self, furnishings, papered};
use crate::widgets::redraw;
use crate::widgets::room::px;

/// `lengths` are how far down the counter begins, the height of the floor above it, and the
/// thickness of its edge.
pub(crate) fn backdrop(
    play: Memo<Play>,
    lengths: impl Fn() -> (f64, f64, f64) + Send + Sync + 'static,
) -> AnyView {
    let lengths = Memo::new(move |_| lengths());
    let decor = move || play.read().decor.clone().filter(|_| lengths.get().0 > 0.0);
    let backdrop = view! {
        <div
            class="backdrop"
            style=("--counter-top", move || px(lengths.get().0))
            style=("--tiles", move || px(lengths.get().1.floor()))
            style=("--rim", move || px(lengths.get().2))
        >
            {redraw(decor, |decor| decor.as_ref().map(furnishings))}
        </div>
    };
    papered(backdrop.into_any(), move || surfaces(&play.read()))
}

pub(super) fn surfaces(play: &Play) -> [Option<Thing>; 2] {
    play.decor.as_ref().map_or([None; 2], |it| [it.wall, it.floor])
}

/// A regular wears the one that the diner's owner has given them.
pub(crate) fn hat(play: Memo<Play>, seat: Seat) -> AnyView {
    let worn = move || {
        let play = play.read();
        play.decor.as_ref()?.hats.get(&play.players.get(seat.index())?.role.regular()?).copied()
    };
    redraw(worn, |worn| worn.map(furniture::hat))
}
