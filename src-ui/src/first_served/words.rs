//! What the table says.

use protocol::first_served::{Action, Card, Event, Meal, Stage};
use protocol::{FirstServedBoard, Handover, Move, Piece, Play, Seat, Seats};

use super::situation::Situation;
use super::targets::{Target, Verb};
use crate::play::games::first_served::describe;
use crate::play::{advice, latest, name, names};
use crate::text::{self, t, word};

#[derive(PartialEq)]
pub(super) struct Note {
    pub(super) art: &'static str,
    pub(super) text: String,
}

/// The cards that have come to `seat` since its last choice.
pub(super) fn gained(board: &FirstServedBoard, seat: Seat) -> Vec<Card> {
    let gain = |event: &Event| match *event {
        Event::Drew { seat: to, card }
        | Event::Took { seat: to, card, .. }
        | Event::Gave { to, card, .. }
        | Event::Passed { to, card, .. } => card.filter(|_| to == seat),
        _ => None,
    };
    latest(&board.log, board.since_choice).iter().filter_map(gain).collect()
}

/// Whose move it is, and what to do.
pub(super) fn prompt(now: &Situation) -> String {
    let Situation { play, board, picker, .. } = now;
    if let Some(at) = play.replay {
        return t!("replay-position", frame = at.frame, last = at.last);
    }
    let (view, who) = (&board.view, name(play, now.active()));
    match (view.stage, picker.picked.as_slice()) {
        (Stage::RoundOver(_), _) => t!("prompt-round-over", name = who, round = view.round),
        (Stage::MatchOver(_), _) => t!("prompt-match-over", name = who),
        (_, [Target::Button(Verb::Call), ..]) => match picker.next().next() {
            Some(Target::Seat(_)) => t!("prompt-name-caller"),
            _ => t!("prompt-name-meal"),
        },
        _ if now.must_hide() => t!("prompt-hide", name = who, next = wanted(now)),
        _ if board.handover.is_some() && view.hand.is_some() => {
            t!("prompt-looking", name = who, other = now.hand.map(|hand| name(play, hand.seat)))
        }
        _ if board.handover.is_some() && sharers(play) == 1 => t!("prompt-lift", name = who),
        _ if board.handover.is_some() => t!("prompt-hand-over", name = who),
        _ if play.actor != Some(now.active()) => waiting(play, board, now.active()),
        (Stage::Deal, _) => {
            t!("prompt-deal", name = who, count = now.smallest_menu().unwrap_or_default().len())
        }
        (Stage::Draw, _) => t!("prompt-draw-card", name = who),
        (Stage::Discard, [.., Target::Meal(_)]) => t!("prompt-meal-on", name = who),
        (Stage::Discard, &[played, _]) => match now.card(played) {
            Some(Card::Restock) => t!("prompt-meal-back", name = who),
            Some(Card::IngredientSwap | Card::HealthInspection) => t!("prompt-player", name = who),
            _ => t!("prompt-meal-off", name = who),
        },
        (Stage::Discard, _) => t!("prompt-discard", name = who),
        (Stage::Pick(other), _) => t!("prompt-pick", name = who, other = name(play, other)),
        (Stage::Give(other), _) => t!("prompt-give", name = who, other = name(play, other)),
        (Stage::Drop, _) => t!("prompt-drop", name = who),
        (Stage::Pass, _) => t!("prompt-pass", name = who),
        (Stage::Call, _) => t!("prompt-call", name = who),
    }
}

/// What goes on while the move is not this screen's to make.
fn waiting(play: &Play, board: &FirstServedBoard, active: Seat) -> String {
    let choosing = board.view.awaited.and(people(play));
    match board.view.stage {
        _ if choosing.and(play.away).contains(active) => {
            t!("phone-away", name = name(play, active))
        }
        Stage::Pass if !choosing.is_empty() => t!("prompt-waiting", names = names(play, choosing)),
        _ => t!("prompt-bot", name = name(play, active)),
    }
}

fn people(play: &Play) -> Seats {
    let seats = Seat::all(play.players.len()).zip(&play.players);
    seats.filter(|(_, player)| player.played_by().is_none()).map(|(seat, _)| seat).collect()
}

fn sharers(play: &Play) -> usize {
    people(play).minus(play.phones).len()
}

/// Who is to take the screen, and what for.
pub(super) fn wanted(now: &Situation) -> String {
    let Some(Handover { to, .. }) = now.board.handover else {
        return waiting(now.play, now.board, now.active());
    };
    let (view, name) = (&now.board.view, name(now.play, to));
    match view.stage {
        _ if !view.awaited.contains(to) => t!("wanted-covered", name = name),
        Stage::Deal | Stage::Draw => t!("wanted-next", name = name),
        Stage::Discard | Stage::Pick(_) | Stage::Give(_) => t!("wanted-in-turn", name = name),
        Stage::Drop => t!("wanted-to-drop", name = name),
        Stage::Pass => t!("wanted-to-pass", name = name),
        _ => t!("wanted-to-call", name = name),
    }
}

/// Whether to warn that somebody may have had a look.
pub(super) fn was_uncovered_before(now: &Situation) -> bool {
    let was_seen = match now.board.view.hand {
        Some(_) => now.board.uncovered_before,
        None => now.board.handover.is_some_and(|handover| handover.uncovered_before),
    };
    was_seen && people(now.play).len() > 1
}

/// What the notepad says: about the card that is picked or being read, or else the news.
pub(super) fn notes(now: &Situation, reading: Option<Card>, room: usize) -> Vec<Note> {
    let Situation { play, board, picker, .. } = now;
    let mut notes = Vec::new();
    if was_uncovered_before(now) {
        notes.push(Note { art: "icon-eye", text: t!("uncovered-before") });
    }
    if play.tutorial && picker.picked.is_empty() && board.handover.is_none() {
        notes.push(Note { art: "icon-learn", text: coach(play, board) });
    } else if let Some(hint) = play.hint.as_ref().filter(|_| !play.tutorial) {
        notes.push(Note { art: "icon-hint", text: advice(hint) });
    }
    let picked = picker.picked.iter().rev().find_map(|&target| now.card(target));
    match reading.or(picked) {
        Some(card) => {
            notes.push(Note { art: card.into(), text: help(card) });
            let why = play.hindrance(Piece::Card(card));
            notes.extend(why.map(|why| Note { art: "icon-warning", text: word::why(why, "") }));
        }
        None => notes.extend(news(play, board, room.saturating_sub(notes.len()))),
    }
    notes
}

pub(super) fn help(card: Card) -> String {
    if card >= Card::Substitute {
        return word::help_card(card);
    }
    let meals = Meal::all().iter().filter(|meal| meal.recipe().contains(&card));
    let meals = text::list(meals.map(word::meal).collect());
    t!("help-ingredient", card = word::card(card), meals = meals)
}

/// The reader's own cards come first in the running, then Mix Ups, then plain turns.
fn news(play: &Play, board: &FirstServedBoard, room: usize) -> Vec<Note> {
    let reader = board.view.hand.as_ref().map(|hand| hand.seat);
    let rank = |event: Event| match event {
        Event::Took { card: Some(card), .. }
        | Event::Gave { card: Some(card), .. }
        | Event::Passed { card: Some(card), .. }
        | Event::Dropped { cards: Some([card, _]), .. } => Some((0, card.into())),
        Event::Drew { seat, card: Some(card) } if reader.is_none_or(|reader| reader == seat) => {
            Some((0, card.into()))
        }
        Event::Played { mix_up, .. } => Some((1, mix_up.card().into())),
        Event::Skipped { .. } => Some((1, "icon-skip")),
        Event::CalledWrong { .. } => Some((1, "icon-warning")),
        Event::Dealt { .. } | Event::Reshuffled => Some((2, "icon-shuffle")),
        Event::Discarded { card, .. } => Some((3, card.map_or("card-back", Into::into))),
        _ => None,
    };
    let events = latest(&board.log, board.since_choice).iter().copied().enumerate().rev();
    let mut ranked: Vec<_> =
        events.filter_map(|(order, event)| Some((rank(event)?, order, event))).collect();
    ranked.sort_by_key(|&((rank, _), ..)| rank);
    let own = ranked.iter().filter(|((rank, _), ..)| *rank == 0).count();
    ranked.truncate(own.max(if play.tutorial { room.min(1) } else { room }));
    ranked.sort_by_key(|&(_, order, _)| order);
    ranked
        .into_iter()
        .filter_map(|((_, art), _, event)| Some(Note { art, text: describe(play, event)? }))
        .collect()
}

fn coach(play: &Play, board: &FirstServedBoard) -> String {
    let is_my_move = play.actor.is_some_and(|seat| board.view.awaited.contains(seat));
    let will_play = matches!(
        play.hint.as_ref().map(|hint| &hint.r#move),
        Some(Move::FirstServed(Action::Play(_)))
    );
    let draws = board.log.iter().filter(|event| matches!(event, Event::Drew { .. })).count();
    let has_substitute =
        board.view.hand.as_ref().is_some_and(|hand| hand.cards.contains(&Card::Substitute));
    match board.view.stage {
        Stage::Deal => t!("coach-meal-goal"),
        Stage::Discard if is_my_move && draws == 1 => {
            [t!("coach-meal-goal"), t!("coach-discard")].join(" ")
        }
        Stage::Discard if will_play => t!("coach-mix-up"),
        Stage::Discard if is_my_move && has_substitute => {
            [t!("coach-substitute"), t!("coach-discard")].join(" ")
        }
        Stage::Discard if is_my_move => t!("coach-discard"),
        Stage::Call if is_my_move => t!("coach-call"),
        _ if is_my_move => t!("coach-follow"),
        _ => t!("coach-bot"),
    }
}

#[cfg(test)]
mod tests {
    use protocol::{Board, Hindrance, Level};

    use super::super::situation::sample;
    use super::*;
    use crate::text::plain;

    fn is_discarding(board: &FirstServedBoard) -> bool {
        board.view.stage == Stage::Discard && !board.actions.is_empty()
    }

    #[test]
    fn the_prompt_says_to_hide_a_hand_before_it_says_to_pass_the_screen() {
        let prompt = |is_showing: bool| {
            let hand_over = |play: &mut Play| {
                let Board::FirstServed(board) = &mut play.board else { unreachable!() };
                let to = play.actor.take().unwrap().left(2);
                (board.handover, board.actions) =
                    (Some(Handover { to, uncovered_before: false }), vec![]);
                (board.view.stage, board.view.awaited) = (Stage::Draw, Seats::of(to));
                board.view.hand.take_if(|_| !is_showing);
            };
            plain(sample(is_discarding, hand_over, prompt))
        };
        assert!(prompt(true).contains(", hide your cards. P"));
        assert!(prompt(false).starts_with("Pass the screen to P"));
    }

    #[test]
    fn the_cover_says_what_its_player_is_wanted_for() {
        let said = |stage, is_awaited: bool| {
            let change = |play: &mut Play| {
                let Board::FirstServed(board) = &mut play.board else { unreachable!() };
                board.handover = Some(Handover { to: Seat::FIRST, uncovered_before: false });
                (board.view.stage, board.view.hand) = (stage, None);
                board.view.awaited = Seats::of(Seat::nth(usize::from(!is_awaited), 2));
                (play.actor, play.players[1].stand_in) = (None, Some(Level::Cook));
            };
            sample(is_discarding, change, |now| [wanted(now), prompt(now)].map(plain))
        };
        assert_eq!(
            said(Stage::Draw, false),
            ["P0’s cards are covered", "P0, lift the cover to play on."]
        );
        let titles =
            [Stage::Draw, Stage::Pass, Stage::Call].map(|stage| said(stage, true)[0].clone());
        assert_eq!(titles, ["P0 is next", "P0 has a card to pass", "P0 is needed"]);
    }

    #[test]
    fn the_dealer_is_told_the_smallest_menu_that_is_offered() {
        let dealing = sample(
            |board| board.view.stage == Stage::Deal && !board.actions.is_empty(),
            |_| {},
            prompt,
        );
        assert_eq!(plain(dealing), "P0, pick at least 3 meals for the menu, then deal.");
    }

    #[test]
    fn a_card_is_explained_with_the_tables_reason_not_to_play_it() {
        let said = |card| {
            let hinder = |play: &mut Play| {
                play.hindrances = vec![(Piece::Card(Card::EightySix), Hindrance::LastMeal)]
            };
            Vec::from_iter(
                sample(is_discarding, hinder, |now| notes(now, Some(card), 5))
                    .iter()
                    .map(|note| plain(&note.text)),
            )
        };
        assert_eq!(said(Card::Bun), ["Bun goes in Cheeseburger."]);
        assert!(said(Card::EightySix)[1].starts_with("The last meal cannot come off"));
    }
}
