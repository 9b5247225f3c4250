//! The players: across the counter with their cards, or on this side of it.

use leptos::prelude::*;
use protocol::first_served::{Card, Event, HAND_SIZE, Stage};
use protocol::{Move, Seat};

use super::drops::Spot;
use super::situation::Situation;
use super::targets::Target;
use super::{Shared, mischief};
use crate::picking::State;
use crate::play::games::story;
use crate::play::{hat, is_helper};
use crate::session::Dialog;
use crate::text::{foods, t};
use crate::widgets::area::at;
use crate::widgets::{art, id, portrait, redraw};

#[derive(Clone, Copy, PartialEq)]
struct Marks {
    wins: u16,
    target: Option<u8>,
    deals: bool,
    has_phone: bool,
    is_away: bool,
    has_stand_in: bool,
    is_helper: bool,
}

/// What a tap on a player does.
#[derive(Clone, Copy, PartialEq)]
enum Tap {
    Aim(State),
    Follow,
    TurnTo,
    React,
}

pub(super) fn diners(shared: Shared) -> AnyView {
    let count = shared.play.read_untracked().players.len();
    let active = shared.memo(|now| now.active());
    view! {
        <ul class="players" aria-label=t!("players")>
            {Seat::all(count).map(|seat| diner(shared, seat, active)).collect_view()}
        </ul>
    }
    .into_any()
}

fn tap(now: &Situation, seat: Seat) -> Option<Tap> {
    let is_open = now.board.open_hand(seat).is_some();
    match now.picker.state(Target::Seat(seat)) {
        Some(state) => Some(Tap::Aim(state)),
        None if now.play.own_seat.is_some() => {
            (now.play.own_seat == Some(seat)).then_some(Tap::React)
        }
        None if !is_open || now.near() == Some(seat) => None,
        None if now.play.replay.is_some() => Some(Tap::Follow),
        None => {
            (now.play.options.open_hands && now.board.view.hand.is_some()).then_some(Tap::TurnTo)
        }
    }
}

/// The inspector stays for as long as the turn that is played in place of theirs.
fn is_inspected(now: &Situation, seat: Seat) -> bool {
    let ends_a_turn =
        |event: &&Event| matches!(event, Event::Discarded { .. } | Event::Played { .. });
    let mut this_turn = now.board.log.iter().rev().take_while(|event| !ends_a_turn(event));
    now.board.view.skipped.contains(seat) || this_turn.any(|&it| it == Event::Skipped { seat })
}

fn marks(Situation { play, board, .. }: &Situation, seat: Seat) -> Marks {
    Marks {
        wins: board.view.wins.get(seat.index()).copied().unwrap_or(0),
        target: board.view.target,
        deals: board.view.dealer == seat && board.view.stage == Stage::Deal,
        has_phone: play.own_seat.is_none() && play.phones.contains(seat),
        is_away: play.away.contains(seat),
        has_stand_in: play.players.get(seat.index()).is_some_and(|it| it.stand_in.is_some()),
        is_helper: is_helper(play, Some(seat)),
    }
}

fn diner(shared: Shared, seat: Seat, active: Memo<Seat>) -> AnyView {
    let player = Memo::new(move |_| shared.play.read().players.get(seat.index()).cloned());
    let sits = shared.memo(move |now| now.sits(seat));
    let area = Memo::new(move |_| shared.layout.read().seat(sits.get()));
    let part =
        Memo::new(move |_| mischief::part(shared.skits.showing()?, seat, &shared.play.read()));
    let mood = Memo::new(move |_| {
        let play = shared.play.read();
        part.get().map(|part| part.mood).or_else(|| story(&play).mood(&play, seat))
    });
    let is_inspected = shared
        .memo(move |now| is_inspected(now, seat) || part.get().is_some_and(|it| it.is_inspected));
    let count =
        shared.memo(move |now| now.board.view.hand_sizes.get(seat.index()).map_or(0, |&it| it));
    let cards = move || Some(shared.board.read().open_hand(seat)?.cards.clone());
    let holding = move |cards: Option<Vec<Card>>| match cards {
        Some(cards) => open_hand(cards).into_any(),
        None => backs(count).into_any(),
    };
    let button = move |tap: Tap| {
        let on_tap = move |_| match tap {
            Tap::Aim(_) => shared.tap(Target::Seat(seat)),
            Tap::Follow => shared.followed.set(Some(seat)),
            Tap::React => shared.session.open(Dialog::Reactions),
            Tap::TurnTo => shared.session.make(Move::Lift(seat)),
        };
        let state = if let Tap::Aim(state) = tap { Some(id(state)) } else { None };
        let label =
            if tap == Tap::React { Some(t!("react")) } else { player.get().map(|it| it.name) };
        view! { <button class="whole" aria-label=label data-state=state on:click=on_tap>{(tap == Tap::React).then(|| art("say-heart"))}</button> }
    };
    let bubble = |pictures: [&str; 2]| view! { <span class="bubble">{pictures.map(art)}</span> };
    let inspector = || view! { <i class="inspector" data-art="inspector" role="img" aria-label=t!("misses-a-turn") /> };
    view! {
        <li
            class=move || format!("placed player {}", id(sits.get()))
            data-open=move || cards().is_some()
            data-active=move || active.get() == seat
            data-mood=move || mood.get().map(id)
            data-colour=move || player.read().as_ref().map(|player| id(player.colour))
            data-anchor=format!("seat-{}", seat.index())
            data-drop=shared.drop_name(Spot::Seat(seat))
            use:at=area
        >
            <i class="body" />
            <i class="head" data-art=move || player.read().as_ref().map(|it| portrait(it.role, mood.get()))>{hat(shared.play, seat)}</i>
            <bdi class="name fit">{move || player.get().map(|player| player.name)}</bdi>
            {redraw(cards, holding)}
            {redraw(move || shared.with(|now| marks(now, seat)), draw_marks)}
            {move || is_inspected.get().then(inspector)}
            {redraw(move || part.get()?.bubble, move |pictures| pictures.map(bubble))}
            {redraw(move || shared.with(|now| tap(now, seat)), move |tap| tap.map(button))}
        </li>
    }
    .into_any()
}

fn backs(count: Memo<u8>) -> impl IntoView {
    view! {
        <span class="backs" data-count=count role="img" aria-label=move || t!("cards-held", count = count.get())>
            {[(); HAND_SIZE + 1].map(|()| view! { <i /> })}
        </span>
    }
}

fn draw_marks(
    Marks { wins, target, deals, has_phone, is_away, has_stand_in, is_helper }: Marks,
) -> impl IntoView {
    let mark = |icon, label: String| {
        let title = label.clone();
        view! { <span class="mark" role="img" aria-label=label title=title>{art(icon)}</span> }
    };
    view! {
        <span class="marks">
            {tally(wins, target)}
            {deals.then(|| mark("card-back", t!("dealer")))}
            {is_away.then(|| mark("icon-phone-away", t!("seat-away")))}
            {(has_phone && !is_away).then(|| mark("icon-phone", t!("seat-on-phone")))}
            {is_helper.then(|| mark("little-helper", t!("helper")))}
            {has_stand_in.then(|| mark("cast-robi", t!("stands-in")))}
        </span>
    }
}

pub(super) fn tally(wins: u16, target: Option<u8>) -> impl IntoView {
    let tally = target.map_or_else(|| wins.to_string(), |target| format!("{wins}/{target}"));
    view! { <span class="mark tally" class:none=wins == 0 role="img" aria-label=t!("rounds-won", count = wins)>{art("trophy")} {tally}</span> }
}

fn open_hand(cards: Vec<Card>) -> impl IntoView {
    let cards = cards.into_iter().map(|card| view! { <span role="img" aria-label=foods::card(card) data-card=id(card) data-art=id(card) /> });
    view! { <span class="open-hand">{cards.collect_view()}</span> }
}
