//! What is read aloud. The whole room hears it, so it is made only of what the whole table knows.

use leptos::prelude::*;
use protocol::first_served::{Card, Event, Stage};
use protocol::{GameKind, Step};

use super::situation::{Situation, Topic};
use super::{Shared, notes, words};
use crate::picking::Picker;
use crate::play::games::first_served::describe;
use crate::play::{self, latest, name};
use crate::session::{Dialog, voice};
use crate::text::{self, foods, t, word};
use crate::widgets::{icon_button, redraw};

pub(super) fn narrate(shared: Shared) {
    // A later scene of the same step has no fresh events, and must not begin the words again.
    let news = Memo::new(move |last: Option<&(Step, String)>| {
        let step = shared.play.read().step;
        last.filter(|last| last.0 == step).cloned().unwrap_or_else(|| (step, shared.with(news)))
    });
    play::narrate(shared.session, shared.play, move || {
        shared.with(|now| match open_card(now, shared.reading.get()) {
            Some(card) => notes::help(card, &now.board.view),
            None => [news.get().1, instruction(now)].join(" ").trim().to_owned(),
        })
    });
}

/// A phone's second tool. Where it reads aloud, this is how its player asks for hidden cards.
pub(super) fn tool(shared: Shared) -> Option<AnyView> {
    shared.play.read_untracked().own_seat?;
    let (session, say) = (shared.session, voice().speaker());
    let draw = move |reads_aloud| match reads_aloud {
        true => icon_button("icon-speak", t!("say-my-cards"), true, move || {
            say(&untrack(|| own_cards(shared)))
        }),
        false => icon_button("icon-rules", t!("rules"), true, move || {
            session.open(Dialog::Rules(GameKind::FirstServed))
        }),
    };
    Some(redraw(move || session.settings.read().read_aloud, draw))
}

/// The card that is picked and what it does, or else all of them from the left.
fn own_cards(shared: Shared) -> String {
    shared.with(|now| match (shared.reading.get(), now.picked_card()) {
        (Some(Topic::Card(card)), _) | (_, Some(card)) => notes::help(card, &now.board.view),
        _ => text::list(
            shared
                .order
                .get()
                .into_iter()
                .filter_map(|place| Some(foods::card(*now.hand?.cards.get(place)?)))
                .collect(),
        ),
    })
}

/// The card that is being looked at, if its hand lies open.
fn open_card(now: &Situation, reading: Option<Topic>) -> Option<Card> {
    let seat = now.hand?.seat;
    let Topic::Card(card) = reading.or(now.picked_card().map(Topic::Card))? else { return None };
    now.board.open_hand(seat).map(|_| card)
}

/// A Mix Up is explained once it has been played, face up.
fn news(now: &Situation) -> String {
    let told = |&event: &Event| match event {
        Event::Played { mix_up, .. } => {
            Some([describe(now.play, event)?, word::help_card(mix_up.card())].join(" "))
        }
        _ => None,
    };
    latest(&now.board.log, now.play.fresh).iter().rev().find_map(told).unwrap_or_default()
}

/// The prompt as it is before any card is picked, since its next words would give that card away.
fn instruction(now: &Situation) -> String {
    let Situation { play, board, .. } = *now;
    let is_asked = play.actor == Some(now.active()) && board.handover.is_none();
    let draws = board
        .log
        .iter()
        .filter(|it| matches!(*it, Event::Drew { seat, .. } if Some(*seat) == play.actor));
    match (board.view.stage, draws.count()) {
        _ if play.goes_on_in.is_some() => String::new(),
        (Stage::Call, _) if is_asked => t!("say-call", name = name(play, now.active())),
        (Stage::Discard, 1) if is_asked && play.is_first_try => {
            [t!("coach-meal-goal"), t!("coach-discard")].join(" ")
        }
        (Stage::Discard, 2) if is_asked && play.is_first_try => t!("say-mix-ups"),
        _ => {
            let picker = &Picker { paths: Vec::new(), picked: Vec::new(), hinted: None };
            words::prompt(&Situation { picker, ..*now })
        }
    }
}

#[test]
fn what_is_said_does_not_change_with_the_hand_or_with_what_is_picked() {
    use super::targets::{Target, Verb};
    let said = |card, tutorial| {
        let deal = |play: &mut protocol::Play| {
            let protocol::Board::FirstServed(board) = &mut play.board else { unreachable!() };
            board.view.hand.as_mut().unwrap().cards = vec![card; 6];
            (play.tutorial, play.is_first_try) = (tutorial, tutorial);
        };
        let is_discarding = |board: &protocol::FirstServedBoard| {
            board.view.stage == Stage::Discard && !board.actions.is_empty()
        };
        super::situation::sample(is_discarding, deal, |now| {
            let picked = vec![Target::Card(0), Target::Button(Verb::Play)];
            let now = &Situation { picker: &Picker { picked, ..now.picker.clone() }, ..*now };
            (open_card(now, Some(Topic::Card(card))), instruction(now))
        })
    };
    for tutorial in [false, true] {
        let [plain, others @ ..] =
            [rig::diner::BUN, Card::SUBSTITUTE, Card::RESTOCK].map(|it| said(it, tutorial));
        assert!(plain.0.is_none() && !plain.1.is_empty());
        assert_eq!(others, [plain.clone(), plain]);
    }
}
