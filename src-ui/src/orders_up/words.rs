//! What the table says.

use protocol::orders_up::{Action, Event, Face, Stage};
use protocol::{Hindrance, Piece, Seat};

use super::bell::Die;
use super::situation::Situation;
use super::targets::Target;
use crate::play::log::orders_up::{describe, outcome};
use crate::play::{advice, name};
use crate::text::{t, word};

/// The latest thing worth telling the whole table.
pub(super) fn news(now: &Situation, die: Die) -> String {
    if now.play.tutorial {
        return coach(now, die);
    }
    if matches!(now.board.view.stage, Stage::Over(_)) {
        return String::new();
    }
    let headline = now.since_roll().iter().rev().copied().find(|event| match event {
        Event::Rang(ring) => ring.mistake.is_some(),
        Event::Served { .. } | Event::Ended(_) => false,
        _ => true,
    });
    match headline {
        Some(Event::Landed { face, .. }) if now.play.replay.is_none() => word::help_face(face),
        other => other.map(|event| describe(now.play, event)).unwrap_or_default(),
    }
}

/// Whose move it is, and what to do.
pub(super) fn prompt(now: &Situation, die: Die) -> String {
    let Situation { play, board, picker } = now;
    if let Some(at) = play.replay {
        return t!("replay-position", frame = at.frame, last = at.last);
    }
    if let Some(hint) = play.hint.as_ref().filter(|_| !play.tutorial) {
        return advice(hint);
    }
    let offers = |wanted: fn(&Action) -> bool| board.actions.iter().any(wanted);
    let name = name(play, now.active());
    match (board.view.stage, picker.picked.as_slice()) {
        (Stage::Over(ended), _) => outcome(play, ended),
        (Stage::Bell, _) => match board.view.face.filter(|_| die == Die::Showing) {
            Some(Face::OrdersUp) => t!("prompt-ring"),
            Some(face) => t!("prompt-hands-off", face = word::face(face)),
            None => t!("prompt-watch"),
        },
        _ if play.actor.is_none() => t!("prompt-bot", name = name),
        (Stage::Roll, _) => t!("prompt-roll", name = name),
        (Stage::GiveBack, _) => t!("prompt-give-back", name = name),
        (Stage::Take, [_, _]) => t!("prompt-move-wild", name = name),
        (Stage::Take, [_]) | (Stage::Place(_), _) => t!("prompt-place", name = name),
        (Stage::Take, _) if offers(|action| matches!(action, Action::Take { .. })) => {
            t!("prompt-take", name = name)
        }
        (Stage::Take, _) if offers(|action| *action == Action::Lapse) => {
            t!("prompt-wild-or-lapse", name = name)
        }
        (Stage::Take, _) if offers(|action| matches!(action, Action::MoveWild { .. })) => {
            t!("prompt-wild-or-draw", name = name)
        }
        (Stage::Take, _) => t!("prompt-draw", name = name),
        (Stage::Trade, []) if picker.paths.iter().any(|(path, _)| path.len() > 1) => {
            t!("prompt-trade-mine", name = name)
        }
        (Stage::Trade, _) => t!("prompt-trade-theirs", name = name),
        (Stage::CheckPlease, _) => t!("prompt-check-please", name = name),
    }
}

/// Why tapping `target` does nothing, or else what it is.
pub(super) fn explain(now: &Situation, target: Target) -> Option<String> {
    let view = &now.board.view;
    let (piece, tile) = match target {
        _ if view.stage == Stage::Bell => return None,
        Target::Die => return now.face().map(word::help_face),
        Target::Pile(tile) => (Piece::Pile(tile), Some(tile)),
        Target::Stack(stack) => (Piece::Stack(stack), None),
        Target::Space(space) => (Piece::Space(space), view.dish_at(space)),
        Target::Check(check) => (Piece::Check(check), None),
        Target::Lapse | Target::CheckPlease => return None,
    };
    match (now.play.hindrance(piece), piece) {
        (Some(Hindrance::NoTake), Piece::Pile(tile)) if tile.is_wild() => {
            Some(word::help_tile(tile))
        }
        (Some(why), _) => Some(word::why(why, tile.map(word::tile))),
        // The check may be traded, but is not the one to tap next.
        (None, Piece::Check(id)) if view.check(id)?.owner == now.active() => {
            Some(t!("why-check-yours"))
        }
        (None, Piece::Check(_)) => Some(t!("why-own-check-first")),
        (None, _) => None,
    }
}

fn coach(now: &Situation, die: Die) -> String {
    let (board, is_showing) = (now.board, die == Die::Showing);
    let is_out = board.bell.as_ref().is_some_and(|plan| !plan.may_ring.contains(Seat::FIRST));
    match (board.view.stage, now.face()) {
        (Stage::Roll, None) => t!("coach-goal"),
        (Stage::Bell, _) if is_out => t!("coach-out"),
        (Stage::Bell, Some(Face::OrdersUp)) if is_showing => t!("coach-ring"),
        (Stage::Bell, Some(face)) if is_showing => word::help_face(face),
        (Stage::Bell, _) => t!("coach-watch"),
        (Stage::GiveBack, _) => t!("coach-ring-wrong"),
        (Stage::Take, _) if now.play.actor.is_some() => {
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
        (_, face) => face.map(word::help_face).unwrap_or_default(),
    }
}

#[cfg(test)]
mod tests {
    use protocol::orders_up::Tile;
    use protocol::{Board, Play};

    use super::super::situation::sample;
    use super::*;
    use crate::text::plain;

    #[test]
    fn the_prompt_names_who_is_to_move() {
        assert_eq!(
            plain(sample(Stage::Roll, |_| {}, |now| prompt(now, Die::Resting))),
            "P0, roll the die."
        );
        let for_a_bot =
            sample(Stage::Roll, |play| play.actor = None, |now| prompt(now, Die::Resting));
        assert_eq!(plain(for_a_bot), "P0 is playing…");
    }

    #[test]
    fn no_word_gives_the_face_away_before_it_shows() {
        let said = |face, die, tutorial| {
            let roll = |play: &mut Play| {
                let Board::OrdersUp(board) = &mut play.board else { unreachable!() };
                (board.view.face, play.tutorial) = (Some(face), tutorial);
            };
            sample(Stage::Bell, roll, |now| [prompt(now, die), news(now, die)].map(plain))
        };
        for (die, tutorial) in [(Die::Tumbling, false), (Die::Tumbling, true), (Die::Resting, true)]
        {
            assert_eq!(said(Face::OrdersUp, die, tutorial), said(Face::Break, die, tutorial));
        }
        assert_eq!(said(Face::OrdersUp, Die::Showing, false)[0], "Order’s Up! Ring your bell!");
        assert_eq!(said(Face::Break, Die::Showing, false)[0], "Break! – don’t ring!");
    }

    #[test]
    fn a_refused_tap_gives_the_tables_reason_and_an_idle_wild_explains_itself() {
        let reason = |tile, why| {
            let hinder = |play: &mut Play| play.hindrances = vec![(Piece::Pile(tile), why)];
            plain(sample(Stage::Roll, hinder, |now| explain(now, Target::Pile(tile))).unwrap())
        };
        assert_eq!(reason(Tile::Pie, Hindrance::NoSpace), "Pie fits none of your empty spaces.");
        assert!(reason(Tile::FreeDessert, Hindrance::NoTake).starts_with("Free Dessert stands in"));
    }
}
