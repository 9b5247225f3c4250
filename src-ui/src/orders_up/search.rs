//! Find it yourself (O24): nothing glows, and any tile may be tried on any space.

use leptos::prelude::*;
use protocol::orders_up::{Space, Stage, Tile};
use protocol::{OrdersUpBoard, Play};

use super::Shared;
use super::flights::{pile_anchor, space_anchor};
use super::targets::Target;
use crate::picking::Tapped;
use crate::play::{ForThisStep, is_unaided};
use crate::session::Session;
use crate::text::{foods, t};
use crate::widgets::flights::{self, Flight};
use crate::widgets::{id, sounds};

/// Whether a person is looking for a tile or its space unaided.
pub(super) fn is_searching(
    session: Session,
    play: Memo<Play>,
    board: Memo<OrdersUpBoard>,
    picked: ForThisStep<Vec<Target>>,
) -> Memo<bool> {
    let is_searching = is_unaided(session, play, move |play| {
        play.options.find_it_yourself
            && matches!(board.read().view.stage, Stage::Take | Stage::Place(_))
    });
    // A tile that fits nowhere would leave nothing to glow.
    Effect::new(move || {
        let picker = || super::targets::picker(&play.read(), &board.read(), Vec::new());
        if !is_searching.get()
            && untrack(|| !picked.get().is_empty() && !picker().can_begin(&picked.get()))
        {
            picked.set(Vec::new());
        }
    });
    is_searching
}

/// Says whether the tap was part of the search.
pub(super) fn tap(shared: Shared, target: Target) -> bool {
    let picker = shared.picker.get_untracked();
    let stage = shared.board.read_untracked().view.stage;
    match (target, picker.picked.first(), stage) {
        (Target::Pile(_), held, Stage::Take) => {
            shared.picked.set(if held == Some(&target) { Vec::new() } else { vec![target] });
        }
        (Target::Space(_), ..) if picker.offers(target) => match picker.tap(target) {
            Tapped::Picked(picked) => shared.picked.set(picked),
            chosen => shared.follow(chosen, target),
        },
        (Target::Space(space), Some(&Target::Pile(tile)), _) => {
            bounce(shared, tile, pile_anchor(tile), space);
        }
        (Target::Space(space), _, Stage::Place(tile)) => bounce(shared, tile, "die".into(), space),
        (Target::Stack(_), ..) if !picker.can_begin(&[target]) => {
            shared.say(Some(t!("look-again")))
        }
        _ => return false,
    }
    true
}

fn bounce(shared: Shared, tile: Tile, home: String, space: Space) {
    let settings = shared.session.settings.get_untracked();
    if settings.motion {
        flights::bounce(Flight { art: id(tile).to_owned(), from: home, to: space_anchor(space) });
    }
    if settings.sound {
        sounds::bounce();
    }
    shared.picked.set(Vec::new());
    shared.say(Some(t!("misfit", tile = foods::tile(tile))));
}
