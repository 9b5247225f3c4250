//! The near player's cards, in a fan.

use leptos::prelude::*;
use protocol::first_served::{Card, Event, HAND_SIZE, Meals};
use protocol::{Hindrance, Piece, Seat};
use web_sys::KeyboardEvent;

use super::Shared;
use super::dragging;
use super::drops::Spot;
use super::fan::{Fan, Slot};
use super::flights::card_anchor;
use super::situation::Situation;
use super::targets::Target;
use crate::picking::State;
use crate::play::{colour, name};
use crate::text::{foods, t};
use crate::widgets::area::at;
use crate::widgets::room::px;
use crate::widgets::{Mood, art, id, keyed, portrait, redraw};

#[derive(Clone, Copy, PartialEq)]
struct Look {
    card: Card,
    /// How many of its kind come before it. With the card, this names it while others come and go.
    twin: usize,
    /// In the sorted hand.
    place: usize,
    /// In the fan, with the number of cards there.
    index: (usize, usize),
    state: Option<State>,
    badges: Badges,
    is_movable: bool,
    /// A little helper is not offered it.
    is_kept: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Badges {
    goes_in: Meals,
    is_new: bool,
    is_passing: bool,
    is_spare: bool,
}

/// The cards that have come to `seat` since its last choice.
fn gained(now: &Situation, seat: Seat) -> Vec<Card> {
    let gain = |event: &Event| match *event {
        Event::Drew { seat: to, card }
        | Event::Took { seat: to, card, .. }
        | Event::Gave { to, card, .. }
        | Event::Passed { to, card, .. } => card.filter(|_| to == seat),
        _ => None,
    };
    now.news().iter().filter_map(gain).collect()
}

fn looks(now: &Situation, order: &[usize]) -> Vec<Look> {
    let Some(hand) = now.hand.filter(|_| now.robbed().is_none()) else { return Vec::new() };
    let gained = gained(now, hand.seat);
    let look = |(index, &place): (usize, &usize)| {
        let card = *hand.cards.get(place)?;
        let count = |cards: &[Card]| cards.iter().filter(|&&other| other == card).count();
        let meals = hand.nearness.iter().filter(|near| near.uses(card)).map(|near| near.meal);
        let twin = count(&hand.cards[..place]);
        let badges = Badges {
            goes_in: now.board.view.menu.on.and(meals.collect()),
            is_new: count(&hand.cards[place..]) <= count(&gained),
            is_passing: twin == 0 && now.board.passing == Some(card),
            is_spare: count(&hand.cards[place..]) == 1 && now.board.spare == Some(card),
        };
        Some(Look {
            card,
            twin,
            place,
            index: (index, order.len()),
            state: now.picker.state(Target::Card(place)),
            badges,
            is_movable: now.play.actor == Some(hand.seat),
            is_kept: now.play.hindrance(Piece::Card(card)) == Some(Hindrance::CardNeeded),
        })
    };
    order.iter().enumerate().filter_map(look).collect()
}

fn face(card: Card) -> impl IntoView {
    view! { {art(card.into())} <span class="card-name fit">{foods::card(card)}</span> }
}

fn kind(card: Card) -> &'static str {
    match card {
        Card::SUBSTITUTE => "card substitute",
        _ if card.is_mix_up() => "card mix-up",
        _ => "card",
    }
}

pub(super) fn hand(shared: Shared) -> AnyView {
    let looks = shared.memo(move |now| looks(now, &shared.order.read()));
    let owner = shared.memo(|now| now.hand.map(|hand| name(now.play, hand.seat)));
    let robbed = shared.memo(|now| now.robbed());
    view! {
        <div
            class="placed hand"
            data-carrying=move || shared.carried.read().is_some()
            role="group"
            aria-label=move || owner.get().map(|name| t!("hand-of", name = name))
            data-colour=shared.memo(|now| colour(now.play, now.near()?))
            data-drop=shared.drop_name(Spot::Hand)
            style=("--width", move || px(shared.fan.get().card.0))
            style=("--height", move || px(shared.fan.get().card.1))
            use:at=shared.area(|it| it.places.hand)
        >
            {keyed(looks, |look| (look.card, look.twin), move |look| card(shared, look))}
            {move || robbed.get().map(|seat| face_down(shared, seat))}
            // Cards leave from here, unless one has been picked or carried.
            <i class="hand-middle" data-anchor="hand" />
        </div>
    }
    .into_any()
}

fn pose(fan: Fan, (index, count): (usize, usize), is_raised: bool) -> String {
    let Slot { x, y, degrees } = fan.slot(index, count);
    let rise = if is_raised { -6 } else { 0 };
    format!(
        "translate({}, {}) rotate({degrees}deg) translateY({rise}%)",
        px(x.round()),
        px(y.round())
    )
}

fn card(shared: Shared, look: Memo<Look>) -> impl IntoView {
    let card = look.get_untracked().card;
    let badges = |Badges { goes_in, is_new, is_passing, is_spare }| {
        let hat = |class, label| view! { <span class=class role="img" aria-label=label data-art="chefs-special" /> };
        view! {
            <span class="goes-in">{goes_in.iter().map(|meal| art(meal.into())).collect_view()}</span>
            {is_new.then(|| view! { <span class="new">{t!("new-card")}</span> })}
            {is_passing.then(|| hat("passing", t!("passing-card")))}
            {(is_spare && !is_passing).then(|| hat("spare", t!("spare-card")))}
        }
    };
    let pose = Memo::new(move |_| {
        let Look { index: (index, count), state, badges, .. } = look.get();
        let index = shared.carried.get().map_or(index, |it| it.slot_of(index));
        pose(shared.fan.get(), (index, count), state == Some(State::Picked) || badges.is_passing)
    });
    let anchor = move || {
        let Look { place, state, badges, .. } = look.get();
        let is_leaving = shared.thrown.get().map_or(state == Some(State::Picked), |it| it == place);
        if is_leaving { Some("hand".to_owned()) } else { badges.is_new.then(|| card_anchor(card)) }
    };
    view! {
        <button
            class=kind(card)
            data-card=id(card)
            data-new=move || look.get().badges.is_new
            data-kept=move || look.get().is_kept
            data-anchor=anchor
            data-drag=move || look.with(|look| look.is_movable.then_some(look.place))
            data-state=move || look.get().state.map(id)
            aria-pressed=move || (look.get().state == Some(State::Picked)).to_string()
            style:transform=move || pose.get()
            on:click=move |_| shared.tap(Target::Card(look.get_untracked().place))
            on:keydown=move |event: KeyboardEvent| dragging::nudge(shared, look.get_untracked().place, &event)
        >
            {face(card)}
            {redraw(move || look.get().badges, badges)}
        </button>
    }
}

/// Another player holds their cards out, to pick one from.
fn face_down(shared: Shared, owner: Seat) -> impl IntoView {
    const FOR_CARDS: f64 = 0.66;
    let fan = Memo::new(move |_| {
        shared
            .layout
            .with(|it| Fan::in_a_row((it.places.hand.width, it.places.hand.height * FOR_CARDS)))
    });
    let back = move |place: usize| {
        let target = Target::Fan(place as u8);
        view! {
            <button
                class="card back"
                aria-label=t!("face-down-card", number = place + 1)
                data-art="card-back"
                data-state=move || shared.picker.read().state(target).map(id)
                style:transform=move || pose(fan.get(), (place, HAND_SIZE), false)
                on:click=move |_| shared.tap(target)
            />
        }
    };
    let play = shared.play.read_untracked();
    let face = play.players.get(owner.index()).map(|it| portrait(it.role, Some(Mood::Glum)));
    view! {
        <div
            class="fan"
            data-colour=colour(&play, owner)
            style:height=format!("{}%", FOR_CARDS * 100.0)
            style=("--width", move || px(fan.get().card.0))
            style=("--height", move || px(fan.get().card.1))
        >
            <i data-art=face />
            {(0..HAND_SIZE).map(back).collect_view()}
        </div>
    }
}

pub(super) fn face_up(card: Card) -> impl IntoView {
    view! { <span class=kind(card) data-card=id(card)>{face(card)}</span> }
}

/// A Mix Up on the counter, which is in nobody's hand.
pub(super) fn played(card: Card) -> impl IntoView {
    view! { <span class=kind(card)>{face(card)}</span> }
}
