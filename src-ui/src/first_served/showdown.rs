//! The end of a round: the meal is put together, and every hand turns face up (F20).

use leptos::prelude::*;
use protocol::first_served::{Card, HAND_SIZE, Hand, Meals, Nearness, Stage, View, Win};
use protocol::{FirstServedBoard, Play};

use super::diners::tally;
use super::{Shared, hand, order};
use crate::play::name_tag;
use crate::play::victory::{afterwards, confetti, onwards};
use crate::play::{colour, games};
use crate::text::{foods, t};
use crate::widgets::{Mood, NameTag, art, button, id, portrait};

pub(super) fn showdown(shared: Shared) -> Option<AnyView> {
    let (play, board) = (shared.play.get_untracked(), shared.board.get_untracked());
    let (FirstServedBoard { view, showdown, .. }, session) = (&board, shared.session);
    let win = view.stage.win()?;
    let first = match view.stage {
        Stage::MatchOver(_) => {
            button("primary next", "trophy", t!("to-the-podium"), move || shared.podium.go())
        }
        _ => onwards(session, &play),
    };
    let buttons = play.replay.is_none().then(|| afterwards(session, &play, first));
    let hands =
        win.seat.leftwards(showdown.len()).zip(0..).filter_map(|(seat, order)| {
            shown_hand(&play, view, showdown.get(seat.index())?, order)
        });
    let grid = move || shared.layout.read().showdown;
    Some(
        view! {
            <div class="showdown" class:beside=move || grid().is_beside>
                <div class="victory" data-colour=colour(&play, win.seat)>
                    <h2 class="fit">{games::first_served::win(&play, win)}</h2>
                    {feast(&play, win)}
                    {buttons}
                </div>
                <ul class="shown-hands" aria-label=t!("showdown") style=("--columns", move || grid().columns.to_string())>
                    {hands.collect_view()}
                </ul>
            </div>
            {confetti()}
        }
        .into_any(),
    )
}

fn feast(play: &Play, win: Win) -> impl IntoView + use<> {
    let cook = play.players.get(win.seat.index()).map(|it| portrait(it.role, Some(Mood::Glad)));
    let ingredients = (0..).zip(win.cards).map(|(order, card): (u8, _)| {
        view! { <span class="tossed" style=("--order", order.to_string())>{art(card.into())}</span> }
    });
    view! {
        <div class="feast">
            <i class="cook" data-art=cook />
            <div class="customer">{["customer", "customer-eating", "customer-full"].map(art)}</div>
            <div class="dish" data-art="plate">{ingredients.collect_view()} {art(win.meal.into())}</div>
            <div class="hand">{win.cards.map(hand::face_up)}</div>
        </div>
    }
}

fn shown_hand(play: &Play, view: &View, hand: &Hand, order: u8) -> Option<impl IntoView + use<>> {
    let NameTag(player, mood) = name_tag(play, hand.seat)?;
    let served = view.stage.win().filter(|win| win.seat == hand.seat).map(|win| win.meal);
    let near = hand.nearest(served.map_or(view.menu.on, Meals::of))?;
    let cards = order::in_order(hand, Some(near)).into_iter().enumerate().map(|(shown_at, place)| {
        let card: Card = hand.cards[place];
        let counts = shown_at < usize::from(near.covered);
        view! { <span class:counts=counts role="img" aria-label=foods::card(card) data-card=id(card)>{art(card.into())}</span> }
    });
    Some(view! {
        <li class="shown-hand" data-colour=id(player.colour) style=("--order", order.to_string())>
            <div>
                <i class="head" data-art=portrait(player.role, mood) />
                <bdi class="name fit">{player.name}</bdi>
                {tally(view.wins.get(hand.seat.index()).copied().unwrap_or(0), view.target)}
                <span class="shown-cards" style=("--count", hand.cards.len().to_string())>{cards.collect_view()} <i data-art="card-back" /></span>
                {how_near(near)}
            </div>
        </li>
    })
}

fn how_near(Nearness { meal, covered, .. }: Nearness) -> impl IntoView {
    let nearness = t!("nearness", count = covered, of = HAND_SIZE);
    let label = format!("{}: {nearness}", foods::food(meal));
    view! { <span class="how-near" role="img" aria-label=label>{art(meal.into())} <b>{format!("{covered}/{HAND_SIZE}")}</b></span> }
}
