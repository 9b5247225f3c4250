//! The deck, the news, and the buttons for the move in hand.

use leptos::prelude::*;
use protocol::first_served::{Action, Meals};
use protocol::{Move, Request, Seat};
use strum::VariantArray;

use super::Shared;
use super::dragging::DISCARDS;
use super::on_phones::{self, Remedy};
use super::situation::Situation;
use super::targets::{Target, Verb};
use crate::picking::State;
use crate::play::{hurry_button, name};
use crate::text::t;
use crate::widgets::{art, button, icon_button, id, redraw};

#[derive(Clone, Copy, PartialEq)]
enum Button {
    Verb { verb: Verb, weight: Weight, is_hinted: bool },
    Cancel,
    Deal(Meals),
    Hurry,
    Hide,
    TurnTo(Seat),
    Remedy(Remedy),
}

#[derive(Clone, Copy, PartialEq)]
enum Weight {
    First,
    Second,
    /// Under Spot it yourself the call is always there, and must not draw the eye or the keyboard.
    Idle,
}

pub(super) fn desk(shared: Shared) -> AnyView {
    let buttons = move || shared.with(|now| buttons(now, shared.menu_to_deal.get()));
    let cover = move || {
        icon_button("cloche", t!("hide-cards"), true, move || shared.session.send(Request::Cover))
    };
    view! {
        <div class="desk" data-drop=shared.drop_name(DISCARDS)>
            {piles(shared)}
            <div class="noted">{notepad(shared)} {shared.skits.stage()}</div>
        </div>
        <div class="verbs">
            <div>{redraw(buttons, move |buttons| buttons.into_iter().map(|one| draw_button(shared, one)).collect_view())}</div>
            {redraw(move || shared.with(can_cover), move |can| can.then(cover))}
        </div>
    }
    .into_any()
}

pub(super) fn piles(shared: Shared) -> AnyView {
    let can_draw = shared.memo(|now| now.picker.state(Target::Deck));
    let deck = Memo::new(move |_| shared.board.read().view.deck);
    let discards = Memo::new(move |_| shared.board.read().view.discards);
    view! {
        <button class="deck" data-anchor="deck" data-state=move || can_draw.get().map(id) disabled=move || can_draw.get().is_none() on:click=move |_| shared.tap(Target::Deck)>
            {art("card-back")}
            <span class="spoken">{t!("deck")}</span>
            <span class="count">{deck}</span>
        </button>
        <span class="deck discards" class:empty=move || discards.get() == 0 data-anchor="discards">
            {art("card-back")}
            <span class="spoken">{t!("discards")}</span>
            <span class="count">{discards}</span>
        </span>
    }
    .into_any()
}

fn notepad(shared: Shared) -> AnyView {
    let notes = shared.notes;
    let line = move |index: usize| {
        let picture = move || notes.read().get(index).map(|note| note.art);
        let text =
            move || notes.read().get(index).map(|note| note.text.clone()).unwrap_or_default();
        view! { <p>{redraw(picture, |picture| picture.map(art))} <span>{text}</span></p> }
    };
    view! { <div class="notepad fit"><For each=move || 0..notes.read().len() key=|&index| index children=line /></div> }.into_any()
}

/// At a hand-over there is a larger button for it.
fn can_cover(now: &Situation) -> bool {
    now.board.view.hand.is_some() && now.board.open_hands.is_empty() && !now.must_hide()
}

fn buttons(now: &Situation, menu_to_deal: Option<Meals>) -> Vec<Button> {
    let Situation { board, picker, .. } = now;
    let verbs = Verb::VARIANTS.iter().filter_map(|&verb| {
        let button = Target::Button(verb);
        // A call needs no card, so a picked one does not stand in its way.
        let state = picker.state(button).or(picker.can_begin(&[button]).then_some(State::Offered));
        let state = state.filter(|&state| state != State::Picked)?;
        let weight = match verb {
            Verb::Call if board.view.spot_it_yourself => Weight::Idle,
            Verb::Discard if picker.offers(Target::Button(Verb::Play)) => Weight::Second,
            _ => Weight::First,
        };
        Some(Button::Verb { verb, weight, is_hinted: state == State::Hinted })
    });
    let has_begun =
        picker.picked.iter().any(|target| matches!(target, Target::Button(_) | Target::Meal(_)));
    let waits_for_a_bot = now.play.goes_on_in.is_some() && now.play.actor != Some(now.active());
    let deal = menu_to_deal.filter(|&menu| board.actions.contains(&Action::Deal(menu)));
    let handover = board.handover.filter(|_| board.view.hand.is_some());
    let handover =
        handover.map(|next| if now.must_hide() { Button::Hide } else { Button::TurnTo(next.to) });
    verbs
        .chain(has_begun.then_some(Button::Cancel))
        .chain(deal.map(Button::Deal))
        .chain((waits_for_a_bot && !has_begun).then_some(Button::Hurry))
        .chain(handover)
        .chain(on_phones::remedies(now).into_iter().map(Button::Remedy))
        .collect()
}

fn draw_button(shared: Shared, which: Button) -> AnyView {
    const HAND_OVER: &str = "primary next hand-over";
    let session = shared.session;
    match which {
        Button::Verb { verb, weight, is_hinted } => {
            let (icon, label) = face_of(verb);
            view! {
                <button
                    class="button"
                    class:primary=weight == Weight::First
                    class:next=weight != Weight::Idle
                    data-verb=id(verb)
                    data-state=is_hinted.then_some(id(State::Hinted))
                    on:click=move |_| shared.tap(Target::Button(verb))
                >
                    {art(icon)}
                    <span class="fit">{label}</span>
                </button>
            }
            .into_any()
        }
        Button::Cancel => {
            button("", "icon-close", t!("cancel"), move || shared.picked.set(Vec::new()))
        }
        Button::Deal(menu) => button("primary next", "icon-shuffle", t!("deal"), move || {
            session.make(Move::FirstServed(Action::Deal(menu)));
        }),
        Button::Hurry => hurry_button(),
        Button::Remedy(remedy) => on_phones::offer(session, remedy),
        Button::Hide => {
            button(HAND_OVER, "cloche", t!("hide-cards"), move || session.send(Request::Cover))
        }
        Button::TurnTo(seat) => {
            let label = t!("turn-to", name = name(&shared.play.read_untracked(), seat));
            button(HAND_OVER, "icon-next", label, move || session.make(Move::Lift(seat)))
        }
    }
}

fn face_of(verb: Verb) -> (&'static str, String) {
    match verb {
        Verb::Play => ("icon-play", t!("verb-play")),
        Verb::Discard => ("icon-trash", t!("verb-discard")),
        Verb::Drop => ("icon-trash", t!("verb-drop")),
        Verb::Give => ("icon-next", t!("verb-give")),
        Verb::Pass => ("icon-next", t!("verb-pass")),
        Verb::Call => ("bell", t!("verb-call")),
    }
}
