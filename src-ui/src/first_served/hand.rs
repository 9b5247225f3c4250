//! Cards in a hand.

use leptos::prelude::*;
use protocol::first_served::{Card, HAND_SIZE, Stage};

use super::targets::Target;
use super::{Shared, words};
use crate::play::{afterwards, colour, name};
use crate::text::{t, word};
use crate::widgets::{art, id};

fn face(card: Card) -> impl IntoView {
    view! { {art(card.into())} <span class="card-name fit">{word("card", card)}</span> }
}

fn kind(card: Card) -> &'static str {
    match card {
        Card::Substitute => "card substitute",
        _ if card.is_mix_up() => "card mix-up",
        _ => "card",
    }
}

pub(super) fn hand(shared: Shared) -> Option<AnyView> {
    let (hand, picker) = (shared.hand.get()?, shared.picker.read());
    if picker.offers(Target::Fan(0)) {
        return Some(fan(shared));
    }
    let menu = shared.board.read().view.menu.on;
    let mut gained = words::gained(&shared.board.read(), hand.seat);
    let cards = hand.cards.iter().enumerate().map(|(place, &card)| {
        let is_new =
            gained.iter().position(|&new| new == card).map(|index| gained.remove(index)).is_some();
        let state = picker.state(Target::Card(place));
        let meals = hand
            .nearness
            .iter()
            .filter(|near| menu.contains(near.meal) && near.held.contains(card));
        let meals = meals.map(|near| art(near.meal.into())).collect_view();
        view! {
            <button
                class=kind(card)
                data-card=id(card)
                data-state=state
                aria-pressed=(state == Some("picked")).to_string()
                on:click=move |_| shared.tap(Target::Card(place))
            >
                {face(card)}
                <span class="goes-in">{meals}</span>
                {is_new.then(|| view! { <span class="new">{t!("new-card")}</span> })}
            </button>
        }
    });
    let play = shared.play.read();
    let colour = colour(&play, hand.seat);
    let label = t!("hand-of", name = name(&play, hand.seat));
    Some(view! { <div class="hand" role="group" aria-label=label data-colour=colour data-anchor="hand"><div>{cards.collect_view()}</div></div> }.into_any())
}

/// Another player's cards, face down, to pick one from.
fn fan(shared: Shared) -> AnyView {
    let picker = shared.picker.read();
    let cards = picker.next().filter_map(|target| {
        let Target::Fan(place) = target else { return None };
        Some(view! {
            <button class="card back" aria-label=t!("face-down-card", number = place + 1) data-state=picker.state(target) on:click=move |_| shared.tap(target)>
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

pub(super) fn winning(shared: Shared) -> Option<AnyView> {
    let (play, stage) = (shared.play.read(), shared.board.read().view.stage);
    let win = stage.win()?;
    let cards = win.cards.map(|card| view! { <span class=kind(card)>{face(card)}</span> });
    let colour = colour(&play, win.seat);
    let buttons = play
        .replay
        .is_none()
        .then(|| afterwards(shared.session, &play, matches!(stage, Stage::RoundOver(_))));
    Some(
        view! {
            <div class="desk victory" data-colour=colour>
                {art(win.meal.into())}
                <h2 class="fit">{words::win(&play, win)}</h2>
                {buttons}
            </div>
            <div class="hand" data-colour=colour><div>{cards}</div></div>
        }
        .into_any(),
    )
}
