//! What lies on the counter: the two piles, the bell, and the buttons for the move in hand.

use leptos::prelude::*;
use protocol::first_served::{Action, Card, Meals, Stage};
use protocol::{Move, Piece, Request, Seat};

use super::Shared;
use super::drops::Spot;
use super::on_phones::{self, Remedy};
use super::situation::{Situation, Topic};
use super::targets::{Target, Verb};
use crate::picking::State;
use crate::play::{hurry_button, name};
use crate::text::t;
use crate::widgets::area::{Area, at};
use crate::widgets::{art, button, icon_button, id, redraw, sounds};

/// So many cards make one step of a pile's thickness.
const CARDS_A_LAYER: u8 = 16;

#[derive(Clone, Copy, PartialEq)]
enum Button {
    /// It shows the card that it is for.
    Verb {
        verb: Verb,
        state: State,
        card: Option<Card>,
        is_useless: bool,
    },
    Cancel,
    Hurry,
    Hide,
    TurnTo(Seat),
    Remedy(Remedy),
}

/// The first of `verbs` that may be tapped now.
fn offered(Situation { picker, .. }: &Situation, verbs: &[Verb]) -> Option<(Verb, State)> {
    verbs.iter().find_map(|&verb| {
        let button = Target::Button(verb);
        // A call needs no card, so a picked one does not stand in its way.
        let state = picker.state(button).or(picker.can_begin(&[button]).then_some(State::Offered));
        Some((verb, state.filter(|&state| state != State::Picked)?))
    })
}

/// The card that is picked may be played, but would do nothing.
fn is_useless(now: &Situation) -> bool {
    now.picked_card().is_some_and(|card| now.play.hindrance(Piece::Card(card)).is_some())
}

fn if_hinted(state: State) -> Option<&'static str> {
    (state == State::Hinted).then_some(id(state))
}

fn label(verb: Verb) -> String {
    match verb {
        Verb::Play => t!("verb-play"),
        Verb::Discard => t!("verb-discard"),
        Verb::Drop => t!("verb-drop"),
        Verb::Give => t!("verb-give"),
        Verb::Pass => t!("verb-pass"),
        Verb::Call => t!("verb-call"),
    }
}

fn pile(count: Memo<u8>, name: String) -> impl IntoView {
    view! {
        <span class="pack" data-layers=move || count.get().div_ceil(CARDS_A_LAYER)>
            {art("card-back")} <span class="spoken">{name}</span> <span class="count">{count}</span>
        </span>
    }
}

pub(super) fn deck(shared: Shared) -> impl IntoView {
    let state = shared.memo(|now| now.picker.state(Target::Deck));
    view! {
        <button
            class="placed deck"
            data-anchor="deck"
            data-state=move || state.get().map(id)
            disabled=move || state.get().is_none()
            on:click=move |_| shared.tap(Target::Deck)
            use:at=shared.area(|it| it.places.deck)
        >
            {pile(shared.memo(|now| now.board.view.deck), t!("deck"))}
        </button>
    }
}

/// A card that is picked goes there with a tap.
pub(super) fn discards(shared: Shared) -> impl IntoView {
    let can_play = shared.memo(|now| offered(now, &[Verb::Play]).is_some() && !is_useless(now));
    let let_go = move |(verb, state): (Verb, State)| {
        view! {
            <button class="whole next" class:lesser=can_play data-verb=id(verb) data-state=if_hinted(state) on:click=move |_| shared.tap(Target::Button(verb))>
                {art("icon-trash")} <span class="fit">{label(verb)}</span>
            </button>
        }
    };
    view! {
        <div class="placed discards" data-anchor="discards" data-drop=shared.drop_name(Spot::Discards) use:at=shared.area(|it| it.places.discards)>
            {art("icon-trash")}
            {pile(shared.memo(|now| now.board.view.discards), t!("discards"))}
            {redraw(move || shared.with(|now| offered(now, &[Verb::Discard, Verb::Drop])), move |verb| verb.map(let_go))}
        </div>
    }
}

/// Under Spot it yourself it is always ready, and must not draw the eye or the keyboard.
pub(super) fn bell(shared: Shared) -> impl IntoView {
    let look = move || {
        shared
            .with(|now| Some((offered(now, &[Verb::Call])?.1, now.board.view.stage == Stage::Call)))
    };
    let draw = move |look: Option<(State, bool)>| {
        let Some((state, is_due)) = look else { return art("bell") };
        let slap = move |_| {
            if shared.session.settings.read_untracked().sound {
                sounds::bell();
            }
            shared.tap(Target::Button(Verb::Call));
        };
        view! {
            <button class:next=is_due data-verb=id(Verb::Call) data-state=if_hinted(state) on:click=slap>
                {art("bell")} <span class="fit">{label(Verb::Call)}</span>
            </button>
        }
        .into_any()
    };
    view! { <div class="placed counter-bell" use:at=shared.area(|it| it.places.bell)>{redraw(look, draw)}</div> }
}

/// It lies where the hand will.
pub(super) fn deal(shared: Shared) -> AnyView {
    let menu = move || {
        let is_allowed = |&menu: &Meals| shared.board.read().actions.contains(&Action::Deal(menu));
        shared.menu_to_deal.get().filter(is_allowed)
    };
    redraw(menu, move |menu| {
        let area = shared.area(|it| {
            let hand = it.places.hand;
            Area::around(
                hand.centre(),
                (hand.width.min(380.0) * 0.8, hand.height.min(220.0) * 0.55),
            )
        });
        let deal = Move::FirstServed(Action::Deal(menu?));
        let deal = button("primary next", "card-back", t!("deal"), move || {
            shared.session.make(deal.clone())
        });
        Some(view! { <div class="placed deal" use:at=area>{deal}</div> })
    })
}

pub(super) fn verbs(shared: Shared) -> impl IntoView {
    let draw = move |buttons: Vec<Button>| {
        buttons.into_iter().map(|one| draw_button(shared, one)).collect_view()
    };
    let cover = move || {
        icon_button("icon-hide", t!("hide-cards"), true, move || {
            shared.session.send(Request::Cover)
        })
    };
    view! {
        <div class="placed verbs" use:at=shared.area(|it| it.places.verbs)>
            <div>{redraw(move || shared.with(buttons), draw)}</div>
            {redraw(move || shared.with(|now| now.can_set_aside()), move |can| can.then(|| saucer(shared)))}
            {redraw(move || shared.with(can_cover), move |can| can.then(cover))}
        </div>
    }
}

/// Where a card is set aside for a Chef's Special (F26).
fn saucer(shared: Shared) -> impl IntoView {
    let spare = Memo::new(move |_| shared.board.read().spare);
    let tap = move |_| {
        let picked = untrack(|| shared.with(|now| now.picked_card()));
        match (picked, spare.get_untracked()) {
            (None, None) => shared.reading.set(Some(Topic::Spare)),
            (picked, spare) => shared.set_aside(picked.filter(|_| picked != spare)),
        }
    };
    view! {
        <button
            class="button round saucer"
            aria-label=t!("set-aside")
            title=t!("set-aside")
            aria-pressed=move || spare.get().is_some().to_string()
            data-drop=shared.drop_name(Spot::Saucer)
            on:click=tap
        >
            <i class="art" data-art=move || spare.get().map_or("chefs-special", id) />
        </button>
    }
}

/// At a hand-over there is a larger button for it.
fn can_cover(now: &Situation) -> bool {
    now.board.holds_a_secret() && now.hand.is_some() && !now.must_hide()
}

pub(super) fn has_buttons(now: &Situation) -> bool {
    !buttons(now).is_empty()
}

fn buttons(now: &Situation) -> Vec<Button> {
    let Situation { board, picker, .. } = now;
    let verb = offered(now, &[Verb::Play, Verb::Give, Verb::Pass]);
    let has_begun =
        picker.picked.iter().any(|target| matches!(target, Target::Button(_) | Target::Meal(_)));
    let waits_for_a_bot = now.play.goes_on_in.is_some() && now.play.actor != Some(now.active());
    let handover = board.handover.filter(|_| board.view.hand.is_some());
    let handover =
        handover.map(|next| if now.must_hide() { Button::Hide } else { Button::TurnTo(next.to) });
    let (card, is_useless) = (now.picked_card(), is_useless(now));
    (verb.map(|(verb, state)| Button::Verb { verb, state, card, is_useless }).into_iter())
        .chain(has_begun.then_some(Button::Cancel))
        .chain((waits_for_a_bot && !has_begun).then_some(Button::Hurry))
        .chain(handover)
        .chain(on_phones::remedies(now).into_iter().map(Button::Remedy))
        .collect()
}

fn draw_button(shared: Shared, which: Button) -> AnyView {
    const HAND_OVER: &str = "primary next hand-over";
    let session = shared.session;
    match which {
        Button::Verb { verb, state, card, is_useless } => view! {
            <button class="button" class:primary=!is_useless class:next=!is_useless || state == State::Hinted data-verb=id(verb) data-state=if_hinted(state) on:click=move |_| shared.tap(Target::Button(verb))>
                {card.map(|card| view! { <i class="played" data-art=id(card) /> })}
                <span class="fit">{label(verb)}</span>
            </button>
        }
        .into_any(),
        Button::Cancel => {
            button("", "icon-close", t!("cancel"), move || shared.picked.set(Vec::new()))
        }
        Button::Hurry => hurry_button(),
        Button::Remedy(remedy) => on_phones::offer(session, remedy),
        Button::Hide => {
            button(HAND_OVER, "icon-hide", t!("hide-cards"), move || session.send(Request::Cover))
        }
        Button::TurnTo(seat) => {
            let label = t!("turn-to", name = name(&shared.play.read_untracked(), seat));
            button(HAND_OVER, "icon-next", label, move || session.make(Move::Lift(seat)))
        }
    }
}
