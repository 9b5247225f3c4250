//! Who is at the table.

use leptos::prelude::*;
use protocol::{Move, Seat};

use super::Shared;
use super::targets::Target;
use crate::text::{t, word};
use crate::widgets::{art, id, name_tag};

pub(super) fn players(shared: Shared) -> AnyView {
    let count = shared.play.read().players.len();
    view! {
        <ul class="players" class:crowded={count > 4} aria-label=t!("players")>
            {Seat::all(count).filter_map(|seat| player(shared, seat)).collect_view()}
        </ul>
    }
    .into_any()
}

fn player(shared: Shared, seat: Seat) -> Option<AnyView> {
    let (play, board) = (shared.play.read(), shared.board.read());
    let (player, view) = (play.players.get(seat.index())?, &board.view);
    let wins = view.wins.get(seat.index()).copied().unwrap_or(0);
    let open_hand = board.open_hands.iter().find(|hand| hand.seat == seat);
    let state = shared.picker.read().state(Target::Seat(seat));

    let replaying = play.replay.is_some();
    let can_turn_to = open_hand.is_some() && (replaying || view.hand.is_some());
    let on_tap = move |_| match state {
        Some(_) => shared.tap(Target::Seat(seat)),
        None if replaying => shared.followed.set(Some(seat)),
        None => shared.session.make(Move::Lift(seat)),
    };
    let button = (state.is_some() || can_turn_to)
        .then(|| view! { <button class="whole" aria-label=player.name.clone() data-state=state on:click=on_tap /> });
    let mark = |icon, label: String| {
        let title = label.clone();
        view! { <span class="mark" role="img" aria-label=label title=title>{art(icon)}</span> }
    };
    let tally = match view.target {
        Some(target) => format!("{wins}/{target}"),
        None => wins.to_string(),
    };
    let cards = open_hand.map(|hand| {
        let cards = hand.cards.iter().map(|&card| view! { <span role="img" aria-label=word("card", card)>{art(card.into())}</span> });
        view! { <span class="open-hand">{cards.collect_view()}</span> }
    });
    Some(
        view! {
            <li class="player" class:active=shared.active() == seat data-colour=id(player.colour) data-anchor=format!("seat-{}", seat.index())>
                {name_tag(player)}
                <span class="marks">
                    <span class="mark" role="img" aria-label=t!("rounds-won", count = wins)>{art("trophy")} {tally}</span>
                    {(view.dealer == seat).then(|| mark("card-back", t!("dealer")))}
                    {view.skipped.contains(seat).then(|| mark("icon-skip", t!("misses-a-turn")))}
                </span>
                {cards}
                {button}
            </li>
        }
        .into_any(),
    )
}
