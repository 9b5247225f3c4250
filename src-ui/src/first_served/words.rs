//! What the table says.

use leptos::prelude::*;
use protocol::first_served::{Action, Card, Event, MixUp, Stage, Win};
use protocol::{FirstServedBoard, Move, Play, Seat};

use super::Shared;
use super::targets::{Target, Verb};
use crate::play::{advice, latest, name};
use crate::text::{t, word};

/// More would not be read; the log has the rest.
const MOST_NOTES: usize = 5;

pub(super) struct Note {
    pub(super) art: &'static str,
    pub(super) text: String,
}

/// `None` for what the table need not be told.
pub(crate) fn describe(play: &Play, event: Event) -> Option<String> {
    let who = |seat| name(play, seat);
    let (card_name, meal_name) = (|card| word("card", card), |meal| word("meal", meal));
    let moved = |id: &str, seat, other: Option<Seat>, card: Option<Card>| {
        let id = if card.is_some() { id.to_owned() } else { format!("{id}-unseen") };
        let (other, card) =
            (other.map(who).unwrap_or_default(), card.map(card_name).unwrap_or_default());
        t!(id, name = who(seat), other = other, card = card)
    };
    Some(match event {
        Event::Dealt { dealer, .. } => t!("log-dealt", name = who(dealer)),
        Event::Drew { seat, card } => moved("log-drew-card", seat, None, card),
        Event::Discarded { seat, card } => moved("log-discarded", seat, None, card),
        Event::Took { seat, from, card } => moved("log-stole", seat, Some(from), card),
        Event::Gave { seat, to, card } => moved("log-gave", seat, Some(to), card),
        Event::Passed { seat, to, card } => moved("log-passed", seat, Some(to), Some(card?)),
        Event::Dropped { seat, cards: Some([first, second]) } => {
            t!(
                "log-dropped",
                name = who(seat),
                first = card_name(first),
                second = card_name(second)
            )
        }
        Event::Dropped { seat, cards: None } => t!("log-dropped-unseen", name = who(seat)),
        Event::Played { seat, mix_up } => match mix_up {
            MixUp::MenuSwap { off, on: Some(on) } => {
                t!("log-menu-swap", name = who(seat), off = meal_name(off), on = meal_name(on))
            }
            MixUp::MenuSwap { off: meal, on: None } | MixUp::EightySix(meal) => {
                t!("log-eighty-six", name = who(seat), meal = meal_name(meal))
            }
            MixUp::Restock(Some(meal)) => {
                t!("log-restock", name = who(seat), meal = meal_name(meal))
            }
            MixUp::IngredientSwap(other) | MixUp::HealthInspection(other) => {
                t!(
                    "log-played-on",
                    name = who(seat),
                    card = card_name(mix_up.card()),
                    other = who(other)
                )
            }
            _ => t!("log-played", name = who(seat), card = card_name(mix_up.card())),
        },
        Event::Reshuffled => t!("log-reshuffled"),
        Event::Skipped { seat } => t!("log-skipped", name = who(seat)),
        Event::CalledWrong { seat, meal } => {
            t!("log-called-wrong", name = who(seat), meal = meal_name(meal))
        }
        Event::Won(won) => win(play, won),
    })
}

pub(super) fn win(play: &Play, win: Win) -> String {
    t!("wins-round", name = name(play, win.seat), meal = word("meal", win.meal))
}

/// The cards that have come to `seat` since its last move.
pub(super) fn gained(board: &FirstServedBoard, seat: Seat) -> Vec<Card> {
    let gain = |event: &Event| match *event {
        Event::Drew { seat: to, card }
        | Event::Took { seat: to, card, .. }
        | Event::Gave { to, card, .. }
        | Event::Passed { to, card, .. } => card.filter(|_| to == seat),
        _ => None,
    };
    latest(&board.log, board.news).iter().filter_map(gain).collect()
}

/// Whose move it is, and what to do.
pub(super) fn prompt(shared: Shared) -> String {
    let (play, board, picker) = (shared.play.read(), shared.board.read(), shared.picker.read());
    let (view, active) = (&board.view, shared.active());
    if let Some(at) = play.replay {
        return t!("replay-position", frame = at.frame, last = at.last);
    }
    let played = picker.picked.first().and_then(|&target| shared.card(target));
    let id = match (view.stage, picker.picked.as_slice()) {
        (Stage::RoundOver(_), _) => "prompt-round-over",
        (Stage::MatchOver(_), _) => "prompt-match-over",
        (_, [Target::Button(Verb::Call)]) => return t!("prompt-name-meal"),
        _ if shared.must_hide() => {
            let next = board.handover.map(|handover| name(&play, handover.to));
            return t!("prompt-hide", name = name(&play, active), other = next);
        }
        _ if board.handover.is_some() => "prompt-hand-over",
        _ if play.actor != Some(active) => "prompt-bot",
        (Stage::Deal, _) => "prompt-deal",
        (Stage::Draw, _) => "prompt-draw-card",
        (Stage::Discard, [_, _]) => match played {
            Some(Card::Restock) => "prompt-meal-back",
            Some(Card::IngredientSwap | Card::HealthInspection) => "prompt-player",
            _ => "prompt-meal-off",
        },
        (Stage::Discard, [_, _, _]) => "prompt-meal-on",
        (Stage::Discard, _) => "prompt-discard",
        (Stage::Pick(other), _) => {
            return t!("prompt-pick", name = name(&play, active), other = name(&play, other));
        }
        (Stage::Give(other), _) => {
            return t!("prompt-give", name = name(&play, active), other = name(&play, other));
        }
        (Stage::Drop, _) => "prompt-drop",
        (Stage::Pass, _) => "prompt-pass",
        (Stage::Call, _) => "prompt-call",
    };
    let sizes = board.actions.iter().filter_map(|action| match action {
        Action::Deal(menu) => Some(menu.len()),
        _ => None,
    });
    t!(id, name = name(&play, active), count = sizes.min().unwrap_or(0), round = view.round)
}

/// What the notepad says: about the card in hand, or else the news.
pub(super) fn notes(shared: Shared) -> Vec<Note> {
    let (play, board, picker) = (shared.play.read(), shared.board.read(), shared.picker.read());
    let mut notes = Vec::new();
    if board.uncovered_before
        || board.handover.is_some_and(|h| h.uncovered_before && board.view.hand.is_none())
    {
        notes.push(Note { art: "icon-eye", text: t!("uncovered-before") });
    }
    if play.tutorial && picker.picked.is_empty() {
        notes.push(Note { art: "icon-learn", text: coach(&play, &board) });
    } else if let Some(hint) = play.hint.as_ref().filter(|_| !play.tutorial) {
        notes.push(Note { art: "icon-hint", text: advice(hint) });
    }
    let picked = picker.picked.iter().rev().find_map(|&target| shared.card(target));
    match shared.reading.get().or(picked) {
        Some(card) => {
            notes.push(Note { art: card.into(), text: help(card) });
            let can_play =
                |action: &Action| matches!(action, Action::Play(mix_up) if mix_up.card() == card);
            let discarding = board.actions.contains(&Action::Discard(card));
            if discarding && card.is_mix_up() && !board.actions.iter().any(can_play) {
                let id = if card == Card::HealthInspection {
                    "why-all-inspected"
                } else {
                    "why-last-meal"
                };
                notes.push(Note { art: "icon-warning", text: t!(id) });
            } else if discarding && card == Card::Restock && board.view.menu.eighty_sixed.is_empty()
            {
                notes.push(Note { art: "icon-warning", text: t!("why-nothing-to-restock") });
            }
        }
        None => notes.extend(news(&play, &board)),
    }
    notes
}

fn help(card: Card) -> String {
    if card >= Card::Substitute {
        return word("help-card", card);
    }
    let meals =
        protocol::first_served::Meal::all().iter().filter(|meal| meal.recipe().contains(&card));
    let meals = crate::text::list(meals.map(|meal| word("meal", meal)).collect());
    t!("help-ingredient", card = word("card", card), meals = meals)
}

/// The reader's own cards come first in the running, then Mix Ups, then plain turns.
fn news(play: &Play, board: &FirstServedBoard) -> Vec<Note> {
    let reader = board.view.hand.as_ref().map(|hand| hand.seat);
    let recent =
        if reader.is_some() || play.replay.is_some() { board.news } else { play.players.len() * 2 };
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
    let events = latest(&board.log, recent).iter().copied().enumerate().rev();
    let mut ranked: Vec<_> =
        events.filter_map(|(order, event)| Some((rank(event)?, order, event))).collect();
    ranked.sort_by_key(|&((rank, _), ..)| rank);
    let own = ranked.iter().filter(|((rank, _), ..)| *rank == 0).count();
    ranked.truncate(if play.tutorial { own.max(1) } else { own.max(MOST_NOTES) });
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
    let is_first_draw = !board.log.iter().any(|event| matches!(event, Event::Drew { .. }));
    let has_substitute =
        board.view.hand.as_ref().is_some_and(|hand| hand.cards.contains(&Card::Substitute));
    t!(match board.view.stage {
        Stage::Deal => "coach-meal-goal",
        Stage::Draw if is_first_draw => "coach-meal-goal",
        Stage::Draw if is_my_move && has_substitute => "coach-substitute",
        Stage::Draw if is_my_move => "coach-draw-card",
        Stage::Discard if will_play => "coach-mix-up",
        Stage::Discard if is_my_move => "coach-discard",
        Stage::Call if is_my_move => "coach-call",
        _ if is_my_move => "coach-follow",
        _ => "coach-bot",
    })
}
