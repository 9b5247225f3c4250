//! What the table says.

use protocol::orders_up::{Action, Event, Face, Stage};
use protocol::{Hindrance, Piece, Seats};

use super::bell::Die;
use super::situation::Situation;
use super::targets::Target;
use crate::play::games::orders_up::{describe, outcome};
use crate::play::{advice, name, names};
use crate::text::{foods, t, word};

/// The bell, as it stands for those who read some words.
#[derive(Clone, Copy)]
pub(super) struct Race {
    pub(super) die: Die,
    pub(super) readers: Seats,
    pub(super) barred: Seats,
}

/// The latest thing worth telling the whole table.
pub(super) fn news(now: &Situation, race: Race) -> String {
    if now.play.tutorial {
        return coach(now, race);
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
        Some(Event::Landed { seat, face: Face::Break }) => {
            t!("news-break", name = name(now.play, seat))
        }
        Some(Event::Landed { face, .. }) if now.play.replay.is_none() => word::help_face(face),
        other => other.map(|event| describe(now.play, event, now.since_roll())).unwrap_or_default(),
    }
}

/// Whose move it is, and what to do.
pub(super) fn prompt(now: &Situation, race: Race) -> String {
    let Situation { play, board, picker, .. } = now;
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
        (Stage::Bell, _) => match board.view.face.filter(|_| race.die == Die::Showing) {
            Some(Face::OrdersUp) => call_to_ring(now, race),
            Some(face) => t!("prompt-hands-off", face = word::face(face)),
            None => t!("prompt-watch"),
        },
        _ if play.actor.is_none() => t!("prompt-bot", name = name),
        _ if play.goes_on_in.is_some() && board.view.stage != Stage::GiveBack => {
            t!("prompt-only-move", name = name)
        }
        (Stage::Roll, _) => t!("prompt-roll", name = name),
        (Stage::GiveBack, _) => t!("prompt-give-back", name = name),
        (Stage::Take, [_, _]) => t!("prompt-move-wild", name = name),
        (Stage::Take, [_]) | (Stage::Place(_), _) => t!("prompt-place", name = name),
        (Stage::Take, _) if now.is_searching => t!("prompt-find", name = name),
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

/// What is read aloud. It is nothing from the roll until the bell has been judged, and so what to
/// do at the bell comes before a first roll.
pub(super) fn spoken(now: &Situation, race: Race, note: Option<String>) -> String {
    let Situation { play, board, .. } = now;
    let has_rolled = board
        .log
        .iter()
        .any(|event| matches!(*event, Event::Rolled { seat } if Some(seat) == play.actor));
    match (board.view.stage, note) {
        (Stage::Bell, _) => String::new(),
        (_, Some(note)) => note,
        (Stage::Roll, _) if play.is_first_try && play.actor.is_some() && !has_rolled => {
            t!("say-goal")
        }
        _ if play.tutorial => coach(now, race),
        _ if play.goes_on_in.is_some() => String::new(),
        _ => prompt(now, race),
    }
}

/// Nobody is told to ring who would pay for it.
fn call_to_ring(now: &Situation, Race { readers, barred, .. }: Race) -> String {
    let out = readers.and(barred);
    match (readers.minus(barred).is_empty(), out.is_empty()) {
        (true, true) => word::face(Face::OrdersUp),
        (false, true) => t!("prompt-ring"),
        (true, false) => t!("prompt-sit-out", names = names(now.play, out)),
        (false, false) => t!("prompt-ring-except", names = names(now.play, out)),
    }
}

/// Why tapping `target` does nothing, or else what it is.
pub(super) fn explain(now: &Situation, target: Target) -> Option<String> {
    let view = &now.board.view;
    let (piece, tile) = match target {
        _ if view.stage == Stage::Bell => return None,
        Target::Die if now.face() == Some(Face::OrdersUp) => return Some(t!("why-race-over")),
        Target::Die => return view.face.map(word::help_face),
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
        (Some(why), _) => Some(word::why(why, tile.map(foods::tile))),
        // The check may be traded, but is not the one to tap next.
        (None, Piece::Check(id)) if view.check(id)?.owner == now.active() => {
            Some(t!("why-check-yours"))
        }
        (None, Piece::Check(_)) => Some(t!("why-own-check-first")),
        (None, _) => None,
    }
}

fn coach(now: &Situation, race: Race) -> String {
    let (board, is_showing) = (now.board, race.die == Die::Showing);
    let (is_out, is_mine) = (!race.readers.and(race.barred).is_empty(), now.play.actor.is_some());
    match (board.view.stage, now.face()) {
        (Stage::Roll, None) => t!("coach-goal"),
        (Stage::Roll, Some(Face::Break)) if !is_mine => t!("coach-break"),
        (Stage::Roll, _) if is_mine => t!("coach-roll"),
        (Stage::Roll, _) => t!("coach-wait"),
        (Stage::Bell, _) if is_out => t!("coach-out"),
        (Stage::Bell, Some(Face::OrdersUp)) if is_showing => t!("coach-ring"),
        (Stage::Bell, Some(face)) if is_showing => word::help_face(face),
        (Stage::Bell, _) => t!("coach-watch"),
        (Stage::GiveBack, _) if is_mine => t!("coach-ring-wrong"),
        (Stage::Take, _) if is_mine => {
            let takes_wild =
                |action: &Action| matches!(action, Action::Take { tile, .. } if tile.is_wild());
            match board.actions.first() {
                _ if board.actions.iter().any(takes_wild) => t!("coach-wild"),
                Some(Action::Draw { .. }) => t!("coach-draw"),
                _ => t!("coach-take"),
            }
        }
        (Stage::Place(_), _) if is_mine => t!("coach-wild"),
        (Stage::CheckPlease, _) if is_mine => t!("coach-check-please"),
        (Stage::Over(_), _) => t!("coach-done"),
        (_, Some(Face::OrdersUp)) => t!("why-race-over"),
        (_, face) => face.map(word::help_face).unwrap_or_default(),
    }
}

#[cfg(test)]
mod tests {
    use protocol::orders_up::Tile;
    use protocol::{Board, Play, Seat};

    use super::super::situation::sample;
    use super::*;
    use crate::text::plain;

    fn alone(die: Die) -> Race {
        Race { die, readers: Seats::of(Seat::FIRST), barred: Seats::EMPTY }
    }

    fn show_the_bell(play: &mut Play) {
        let Board::OrdersUp(board) = &mut play.board else { unreachable!() };
        board.view.face = Some(Face::OrdersUp);
    }

    #[test]
    fn nobody_who_is_barred_is_told_to_ring() {
        let seats = |count| Seat::all(count).collect();
        let said = [(2, 0), (1, 1), (2, 1), (0, 1)].map(|(readers, barred)| {
            let race = Race { die: Die::Showing, readers: seats(readers), barred: seats(barred) };
            plain(sample(Stage::Bell, show_the_bell, |now| prompt(now, race)))
        });
        let expected = [
            "Order’s Up! Ring your bell!",
            "P0, hands off this time!",
            "P0, hands off! Everyone else, ring!",
            "Order’s Up!",
        ];
        assert_eq!(said, expected);
    }

    #[test]
    fn once_a_race_is_over_nothing_says_that_ringing_wins_a_tile() {
        for (stage, is_mine) in
            [Stage::Roll, Stage::Take].into_iter().flat_map(|it| [(it, true), (it, false)])
        {
            let coached = |play: &mut Play| {
                show_the_bell(play);
                (play.tutorial, play.actor) = (true, play.actor.filter(|_| is_mine));
            };
            let said = |now: &Situation| {
                news(now, alone(Die::Resting)) + &explain(now, Target::Die).unwrap()
            };
            assert!(!sample(stage, coached, said).contains("first to ring"));
        }
    }

    #[test]
    fn the_prompt_names_who_is_to_move() {
        assert_eq!(
            plain(sample(Stage::Roll, |_| {}, |now| prompt(now, alone(Die::Resting)))),
            "P0, roll the die."
        );
        let for_a_bot =
            sample(Stage::Roll, |play| play.actor = None, |now| prompt(now, alone(Die::Resting)));
        assert_eq!(plain(for_a_bot), "P0 is playing…");
    }

    #[test]
    fn no_word_gives_the_face_away_before_it_shows() {
        let said = |face, die, tutorial| {
            let roll = |play: &mut Play| {
                let Board::OrdersUp(board) = &mut play.board else { unreachable!() };
                (board.view.face, play.tutorial) = (Some(face), tutorial);
            };
            sample(Stage::Bell, roll, |now| {
                [prompt(now, alone(die)), news(now, alone(die))].map(plain)
            })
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
        assert_eq!(
            reason(rig::diner::PIE, Hindrance::NoSpace),
            "Pie fits none of your empty spaces."
        );
        assert!(
            reason(Tile::FREE_DESSERT, Hindrance::NoTake).starts_with("Free Dessert stands in")
        );
    }
}
