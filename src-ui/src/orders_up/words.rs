//! What the table says.

use leptos::prelude::*;
use protocol::orders_up::{Action, Event, Face, Outcome, Stage};
use protocol::{Millis, OrdersUpBoard, Play, Seat};

use super::Shared;
use super::bell::Die;
use super::targets::Target;
use crate::play::{advice, name, names};
use crate::text::{t, word};

pub(crate) fn describe(play: &Play, event: Event) -> String {
    let who = |seat| name(play, seat);
    let piece = |tile| word("tile", tile);
    match event {
        Event::Served { tile, .. } => t!("log-served", tile = piece(tile)),
        Event::Rolled { seat } => t!("log-rolled", name = who(seat)),
        Event::Landed { seat, face } => {
            t!("log-landed", name = who(seat), face = word("face", face))
        }
        Event::Rang(ring) => match ring.mistake {
            Some(mistake) => t!(format!("log-{}", <&str>::from(mistake)), name = who(ring.seat)),
            None if ring.head_start == Millis::ZERO => {
                t!("log-rang", name = who(ring.seat), ms = ring.at.0)
            }
            None => t!(
                "log-rang-ahead",
                name = who(ring.seat),
                ms = ring.at.0,
                start = ring.head_start.0
            ),
        },
        Event::RaceWon(verdict) => match verdict.margin {
            _ if verdict.fastest.len() > 1 => {
                t!("log-dead-heat", name = who(verdict.winner), count = verdict.fastest.len())
            }
            Some(margin) => t!("log-won-by", name = who(verdict.winner), ms = margin.0),
            None => t!("log-won-race", name = who(verdict.winner)),
        },
        Event::RaceVoid => t!("log-race-void"),
        Event::Took { seat, tile, .. } => t!("log-took", name = who(seat), tile = piece(tile)),
        Event::MovedWild { seat, wild, .. } => {
            t!("log-moved-wild", name = who(seat), tile = piece(wild))
        }
        Event::Drew { seat, tile, fits: true, .. } => {
            t!("log-drew", name = who(seat), tile = piece(tile))
        }
        Event::Drew { seat, tile, .. } => {
            t!("log-drew-no-fit", name = who(seat), tile = piece(tile))
        }
        Event::Placed { seat, tile, .. } => t!("log-placed", name = who(seat), tile = piece(tile)),
        Event::Lapsed { seat } => t!("log-lapsed", name = who(seat)),
        Event::Traded { seat, with, .. } => t!("log-traded", name = who(seat), other = who(with)),
        Event::NoTrade { .. } => t!("log-no-trade"),
        Event::GaveBack { seat, tile, .. } => {
            t!("log-gave-back", name = who(seat), tile = piece(tile))
        }
        Event::Ended(ended) => outcome(play, ended),
    }
}

pub(super) fn outcome(play: &Play, outcome: Outcome) -> String {
    let id = if outcome.kitchen_closed { "kitchen-closed" } else { "wins-game" };
    t!(id, names = names(play, outcome.winners), count = outcome.winners.len())
}

pub(super) fn since_roll(log: &[Event]) -> &[Event] {
    let roll = log.iter().rposition(|event| matches!(event, Event::Rolled { .. }));
    &log[roll.map_or(0, |index| index + 1)..]
}

/// This turn's face, or between turns the last one.
pub(super) fn face(board: &OrdersUpBoard) -> Option<Face> {
    board.view.face.or_else(|| {
        since_roll(&board.log).iter().find_map(|event| match event {
            Event::Landed { face, .. } => Some(*face),
            _ => None,
        })
    })
}

/// The latest thing worth telling the whole table.
pub(super) fn news(shared: Shared) -> String {
    let (play, board) = (shared.play.read(), shared.board.read());
    if play.tutorial {
        return coach(shared);
    }
    if matches!(board.view.stage, Stage::Over(_)) {
        return String::new();
    }
    let events = since_roll(&board.log).iter().rev();
    let headline = events.copied().find(|event| match event {
        Event::Rang(ring) => ring.mistake.is_some(),
        Event::Served { .. } | Event::Ended(_) => false,
        _ => true,
    });
    match headline {
        Some(Event::Landed { face, .. }) if play.replay.is_none() => word("help-face", face),
        other => other.map(|event| describe(&play, event)).unwrap_or_default(),
    }
}

/// Whose move it is, and what to do.
pub(super) fn prompt(shared: Shared) -> String {
    let (play, board, picker) = (shared.play.read(), shared.board.read(), shared.picker.read());
    if let Some(note) = shared.note.get() {
        return note;
    }
    if let Some(at) = play.replay {
        return t!("replay-position", frame = at.frame, last = at.last);
    }
    if let Some(hint) = play.hint.as_ref().filter(|_| !play.tutorial) {
        return advice(hint);
    }
    let offers = |wanted: fn(&Action) -> bool| board.actions.iter().any(wanted);
    let id = match (board.view.stage, picker.picked.as_slice()) {
        (Stage::Over(ended), _) => return outcome(&play, ended),
        (Stage::Bell, _) => {
            return match board.view.face.filter(|_| shared.bell.die.get() == Die::Showing) {
                Some(Face::OrdersUp) => t!("prompt-ring"),
                Some(face) => t!("prompt-hands-off", face = word("face", face)),
                None => t!("prompt-watch"),
            };
        }
        _ if play.actor.is_none() => "prompt-bot",
        (Stage::Roll, _) => "prompt-roll",
        (Stage::GiveBack, _) => "prompt-give-back",
        (Stage::Take, [_, _]) => "prompt-move-wild",
        (Stage::Take, [_]) | (Stage::Place(_), _) => "prompt-place",
        (Stage::Take, _) if offers(|action| matches!(action, Action::Take { .. })) => "prompt-take",
        (Stage::Take, _) if offers(|action| *action == Action::Lapse) => "prompt-wild-or-lapse",
        (Stage::Take, _) if offers(|action| matches!(action, Action::MoveWild { .. })) => {
            "prompt-wild-or-draw"
        }
        (Stage::Take, _) => "prompt-draw",
        (Stage::Trade, []) if picker.paths.iter().any(|(path, _)| path.len() > 1) => {
            "prompt-trade-mine"
        }
        (Stage::Trade, _) => "prompt-trade-theirs",
        (Stage::CheckPlease, _) => "prompt-check-please",
    };
    t!(id, name = name(&play, shared.active()))
}

/// Why tapping `target` does nothing, or else what it is.
pub(super) fn explain(play: &Play, board: &OrdersUpBoard, target: Target) -> Option<String> {
    let taking = board.view.stage == Stage::Take && play.actor.is_some();
    Some(match target {
        _ if board.view.stage == Stage::Bell => return None,
        Target::Die => word("help-face", face(board)?),
        Target::Pile(tile) if tile.is_wild() && !taking => word("help-tile", tile),
        Target::Pile(tile) if taking => t!("why-no-space", tile = word("tile", tile)),
        Target::Pile(tile) => t!("why-no-take", tile = word("tile", tile)),
        Target::Stack(stack) if board.view.stacks.get(usize::from(stack)) == Some(&0) => {
            t!("why-stack-empty")
        }
        Target::Stack(_) => t!("why-no-draw"),
        Target::Space(_) if board.view.stage == Stage::GiveBack => t!("why-space-empty"),
        Target::Space(space) if board.view.tile_at(space).is_some() => t!("why-space-taken"),
        Target::Space(space) => {
            t!("why-other-dish", dish = word("tile", board.view.dish_at(space)?))
        }
        Target::Check(id) => match board.view.check(id)? {
            check if check.empty_spaces() == 0 => t!("why-check-finished"),
            check if check.empty_spaces() == 1 && board.view.gentle_mix_up => {
                t!("why-check-protected")
            }
            check if check.owner == board.view.roller => t!("why-check-yours"),
            _ => t!("why-own-check-first"),
        },
        Target::Lapse | Target::CheckPlease => return None,
    })
}

fn coach(shared: Shared) -> String {
    let (play, board) = (shared.play.read(), shared.board.read());
    let is_showing = shared.bell.die.get() == Die::Showing;
    let is_out = board.bell.as_ref().is_some_and(|plan| !plan.may_ring.contains(Seat::FIRST));
    match (board.view.stage, face(&board)) {
        (Stage::Roll, None) => t!("coach-goal"),
        (Stage::Bell, _) if is_out => t!("coach-out"),
        (Stage::Bell, Some(Face::OrdersUp)) if is_showing => t!("coach-ring"),
        (Stage::Bell, Some(face)) if is_showing => word("help-face", face),
        (Stage::Bell, _) => t!("coach-watch"),
        (Stage::GiveBack, _) => t!("coach-ring-wrong"),
        (Stage::Take, _) if play.actor.is_some() => {
            let takes_wild =
                |action: &Action| matches!(action, Action::Take { tile, .. } if tile.is_wild());
            match board.actions.first() {
                _ if board.actions.iter().any(takes_wild) => t!("coach-wild"),
                Some(Action::Draw { .. }) => t!("coach-draw"),
                _ => t!("coach-take"),
            }
        }
        (Stage::Place(_), _) => t!("coach-wild"),
        (Stage::CheckPlease, _) => t!("coach-check-please"),
        (Stage::Over(_), _) => t!("coach-done"),
        (_, face) => face.map(|face| word("help-face", face)).unwrap_or_default(),
    }
}
