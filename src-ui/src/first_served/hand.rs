//! Cards in a hand.

use leptos::prelude::*;
use protocol::first_served::{Card, HAND_SIZE, Hand, Meals, Nearness};

use super::flights::card_anchor;
use super::situation::Situation;
use super::targets::Target;
use super::{Shared, words};
use crate::picking::State;
use crate::play::{colour, name};
use crate::text::{t, word};
use crate::widgets::{art, id, keyed, redraw};

#[derive(Clone, Copy, PartialEq)]
struct Look {
    card: Card,
    /// How many of its kind come before it. With the card, this names it while others come and go.
    twin: usize,
    place: usize,
    state: Option<State>,
    goes_in: Meals,
    is_new: bool,
    is_passing: bool,
    is_movable: bool,
}

/// The places of a hand's cards, with those that count towards the `nearest` meal first. It depends
/// on the hand and the menu alone, and so nothing moves while a choice is open.
pub(super) fn in_order(hand: &Hand, nearest: Option<Nearness>) -> Vec<usize> {
    let rank = |&place: &usize| {
        let (card, recipe) = (hand.cards[place], nearest?.meal.recipe());
        let is_spare = hand.cards[..place].contains(&card);
        let in_recipe = recipe.iter().position(|&wanted| wanted == card).filter(|_| !is_spare);
        Some(in_recipe.unwrap_or(HAND_SIZE + usize::from(card != Card::Substitute)))
    };
    let mut places = Vec::from_iter(0..hand.cards.len());
    places.sort_by_key(rank);
    places
}

fn looks(now: &Situation) -> Vec<Look> {
    let Some(hand) = now.hand else { return Vec::new() };
    let gained = words::gained(now.board, hand.seat);
    let look = |place: usize| {
        let card = hand.cards[place];
        let count = |cards: &[Card]| cards.iter().filter(|&&other| other == card).count();
        let meals =
            hand.nearness.iter().filter(|near| near.held.contains(card)).map(|near| near.meal);
        let twin = count(&hand.cards[..place]);
        let state = now.picker.state(Target::Card(place));
        Look {
            card,
            twin,
            place,
            state,
            goes_in: now.board.view.menu.on.and(meals.collect()),
            is_new: twin < count(&gained),
            is_passing: twin == 0 && now.board.passing == Some(card),
            is_movable: now.picker.can_begin(&[Target::Card(place)]),
        }
    };
    in_order(hand, hand.nearest(now.board.view.menu.on)).into_iter().map(look).collect()
}

fn face(card: Card) -> impl IntoView {
    view! { {art(card.into())} <span class="card-name fit">{word::card(card)}</span> }
}

fn kind(card: Card) -> &'static str {
    match card {
        Card::Substitute => "card substitute",
        _ if card.is_mix_up() => "card mix-up",
        _ => "card",
    }
}

pub(super) fn hand(shared: Shared) -> AnyView {
    let looks = shared.memo(looks);
    let owner = shared
        .memo(|now| now.hand.map(|hand| (name(now.play, hand.seat), colour(now.play, hand.seat))));
    view! {
        <div
            class="hand"
            role="group"
            aria-label=move || owner.get().map(|(name, _)| t!("hand-of", name = name))
            data-colour=move || owner.get().and_then(|(_, colour)| colour)
            data-anchor="hand"
        >
            <div>{keyed(looks, |look| (look.card as u8, look.twin), move |look| card(shared, look))}</div>
        </div>
    }
    .into_any()
}

fn card(shared: Shared, look: Memo<Look>) -> impl IntoView {
    let card = look.get_untracked().card;
    let badges = |(goes_in, is_new, is_passing): (Meals, bool, bool)| {
        view! {
            <span class="goes-in">{goes_in.iter().map(|meal| art(meal.into())).collect_view()}</span>
            {is_new.then(|| view! { <span class="new">{t!("new-card")}</span> })}
            {is_passing.then(|| view! { <span class="passing" role="img" aria-label=t!("passing-card")>{art("chefs-special")}</span> })}
        }
    };
    view! {
        <button
            class=kind(card)
            data-card=id(card)
            data-anchor=move || look.get().is_new.then(|| card_anchor(card))
            data-drag=move || look.with(|look| look.is_movable.then_some(look.place))
            data-state=move || look.get().state.map(id)
            aria-pressed=move || (look.get().state == Some(State::Picked)).to_string()
            on:click=move |_| shared.tap(Target::Card(look.get_untracked().place))
        >
            {face(card)}
            {redraw(move || look.with(|look| (look.goes_in, look.is_new, look.is_passing)), badges)}
        </button>
    }
}

/// Another player's cards, face down, to pick one from.
pub(super) fn fan(shared: Shared) -> AnyView {
    let picker = shared.picker.read_untracked();
    let cards = picker.next().filter_map(|target| {
        let Target::Fan(place) = target else { return None };
        let state = move || shared.picker.read().state(target).map(id);
        Some(view! {
            <button class="card back" aria-label=t!("face-down-card", number = place + 1) data-state=state on:click=move |_| shared.tap(target)>
                {art("card-back")}
            </button>
        })
    });
    view! { <div class="hand fan" data-anchor="hand"><div>{cards.collect_view()}</div></div> }
        .into_any()
}

pub(super) fn face_down() -> impl IntoView {
    let cards =
        [(); HAND_SIZE].map(|()| view! { <span class="card back">{art("card-back")}</span> });
    view! { <div class="hand" aria-hidden="true"><div>{cards}</div></div> }
}

pub(super) fn face_up(card: Card) -> impl IntoView {
    view! { <span class=kind(card) data-card=id(card)>{face(card)}</span> }
}

#[test]
fn the_nearest_meals_cards_come_first_then_substitutes_and_last_mix_ups() {
    use Card::*;
    use protocol::first_served::Meal;
    let cards = vec![Bun, Cheese, Cheese, Olives, Substitute, PlateDrop];
    let near =
        Nearness { meal: Meal::Pizza, held: [Cheese, Olives].into_iter().collect(), covered: 3 };
    let hand = Hand { seat: protocol::Seat::FIRST, cards, nearness: vec![near] };
    let sorted = |near| Vec::from_iter(in_order(&hand, near).into_iter().map(|at| hand.cards[at]));
    assert_eq!(sorted(Some(near)), [Cheese, Olives, Substitute, Bun, Cheese, PlateDrop]);
    assert_eq!(sorted(None), hand.cards);
}
