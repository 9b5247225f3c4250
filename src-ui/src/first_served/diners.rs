//! Who is at the table.

use leptos::prelude::*;
use protocol::first_served::Card;
use protocol::{Move, Seat};

use super::Shared;
use super::situation::Situation;
use super::targets::Target;
use crate::picking::State;
use crate::play::name_tag;
use crate::text::{t, word};
use crate::widgets::room::px;
use crate::widgets::{NameTag, art, id, redraw};

#[derive(Clone, Copy, PartialEq)]
struct Marks {
    wins: u16,
    target: Option<u8>,
    deals: bool,
    is_skipped: bool,
    has_phone: bool,
    is_away: bool,
}

/// What a tap on a player does.
#[derive(Clone, Copy, PartialEq)]
enum Tap {
    Aim(State),
    Follow,
    TurnTo,
}

pub(super) fn players(shared: Shared) -> AnyView {
    let count = shared.play.read_untracked().players.len();
    let active = shared.memo(|now| now.active());
    view! {
        <ul class="players" aria-label=t!("players")>
            {Seat::all(count).map(|seat| player(shared, seat, active)).collect_view()}
        </ul>
    }
    .into_any()
}

fn tap(now: &Situation, seat: Seat) -> Option<Tap> {
    let is_open = now.board.open_hands.iter().any(|hand| hand.seat == seat);
    match now.picker.state(Target::Seat(seat)) {
        Some(state) => Some(Tap::Aim(state)),
        None if is_open && now.play.replay.is_some() => Some(Tap::Follow),
        None => (is_open && now.board.view.hand.is_some()).then_some(Tap::TurnTo),
    }
}

fn player(shared: Shared, seat: Seat, active: Memo<Seat>) -> AnyView {
    let player = Memo::new(move |_| shared.play.read().players.get(seat.index()).cloned());
    let marks = move || {
        let (view, play) = (&shared.board.read().view, shared.play.read());
        let wins = view.wins.get(seat.index()).copied().unwrap_or(0);
        Marks {
            wins,
            target: view.target,
            deals: view.dealer == seat,
            is_skipped: view.skipped.contains(seat),
            has_phone: play.own_seat.map_or(play.phones.contains(seat), |own| own == seat),
            is_away: play.away.contains(seat),
        }
    };
    let cards = move || {
        Some(shared.board.read().open_hands.iter().find(|hand| hand.seat == seat)?.cards.clone())
    };
    let button = move |tap: Tap| {
        let on_tap = move |_| match tap {
            Tap::Aim(_) => shared.tap(Target::Seat(seat)),
            Tap::Follow => shared.followed.set(Some(seat)),
            Tap::TurnTo => shared.session.make(Move::Lift(seat)),
        };
        let state = if let Tap::Aim(state) = tap { Some(id(state)) } else { None };
        view! { <button class="whole" aria-label=player.get().map(|player| player.name) data-state=state on:click=on_tap /> }
    };
    let place = Memo::new(move |_| shared.layout.read().ring.place(seat));
    view! {
        <li
            class="player"
            class:away=move || shared.play.read().away.contains(seat)
            class:active=move || active.get() == seat
            data-colour=move || player.read().as_ref().map(|player| id(player.colour))
            data-anchor=format!("seat-{}", seat.index())
            data-drop=shared.drop_name(Target::Seat(seat))
            style=("--x", move || px(place.get().x))
            style=("--y", move || px(place.get().y))
            style=("--length", move || px(place.get().length))
            style=("--facing", move || format!("{}deg", place.get().degrees))
        >
            {redraw(move || name_tag(&shared.play.read(), seat), |tag| tag.map(NameTag::draw))}
            {redraw(marks, draw_marks)}
            {redraw(cards, |cards| cards.map(open_hand))}
            {redraw(move || shared.with(|now| tap(now, seat)), move |tap| tap.map(button))}
        </li>
    }
    .into_any()
}

fn draw_marks(
    Marks { wins, target, deals, is_skipped, has_phone, is_away }: Marks,
) -> impl IntoView {
    let mark = |icon, label: String| {
        let title = label.clone();
        view! { <span class="mark" role="img" aria-label=label title=title>{art(icon)}</span> }
    };
    view! {
        <span class="marks">
            {tally(wins, target)}
            {deals.then(|| mark("card-back", t!("dealer")))}
            {is_skipped.then(|| mark("icon-skip", t!("misses-a-turn")))}
            {is_away.then(|| mark("icon-phone-away", t!("seat-away")))}
            {(has_phone && !is_away).then(|| mark("icon-phone", t!("seat-on-phone")))}
        </span>
    }
}

pub(super) fn tally(wins: u16, target: Option<u8>) -> impl IntoView {
    let tally = target.map_or_else(|| wins.to_string(), |target| format!("{wins}/{target}"));
    view! { <span class="mark tally" role="img" aria-label=t!("rounds-won", count = wins)>{art("trophy")} {tally}</span> }
}

fn open_hand(cards: Vec<Card>) -> impl IntoView {
    let cards = cards.into_iter().map(|card| view! { <span role="img" aria-label=word::card(card) data-card=id(card)>{art(card.into())}</span> });
    view! { <span class="open-hand">{cards.collect_view()}</span> }
}
