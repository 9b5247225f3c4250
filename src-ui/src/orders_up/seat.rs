//! One player's place: name, checks and bell zone.

use leptos::prelude::*;
use protocol::orders_up::{Event, Stage};
use protocol::{Millis, Player, Seat};

use super::bell::Die;
use super::check::{checks, looks};
use super::layout::TARGET;
use super::{Shared, placed, px, words};
use crate::text::{t, word};
use crate::widgets::{art, id, name_tag};

pub(super) fn seat(shared: Shared, seat: Seat) -> AnyView {
    let layout = Memo::new(move |_| {
        shared.layout.read().seats.get(seat.index()).copied().unwrap_or_default()
    });
    let player = Memo::new(move |_| shared.play.read().players.get(seat.index()).cloned());
    let is_active = move || match shared.board.read().view.stage {
        Stage::Over(outcome) => outcome.winners.contains(seat),
        Stage::Bell => false,
        _ => shared.active() == seat,
    };
    let looks = Memo::new(move |_| looks(shared, seat));
    let own_checks = move || {
        let grid = layout.get().checks;
        checks(shared, looks.get(), grid, grid.unit >= TARGET)
    };
    let content = view! {
        <section
            class="seat"
            data-arrangement=move || id(layout.get().arrangement)
            class:active=is_active
            data-colour=move || player.get().map(|player| id(player.colour))
            aria-label=move || player.get().map(|player| player.name)
            style=("--bell", move || px(layout.get().bell))
        >
            {move || player.get().as_ref().map(name_tag)}
            {own_checks}
            {zone(shared, seat, player)}
        </section>
    };
    placed("seat-place", move || layout.get().place, content)
}

fn zone(shared: Shared, seat: Seat, player: Memo<Option<Player>>) -> impl IntoView {
    let bell = shared.bell;
    let is_bot = move || player.read().as_ref().is_some_and(|player| player.played_by().is_some());
    let on_break = Memo::new(move |_| shared.board.read().view.on_break.contains(seat));
    let result = Memo::new(move |_| {
        let board = shared.board.read();
        let events = words::since_roll(&board.log);
        let won = events
            .iter()
            .any(|event| matches!(event, Event::RaceWon(verdict) if verdict.winner == seat));
        events.iter().find_map(|event| match *event {
            Event::Rang(ring) if ring.seat == seat => Some((ring, won)),
            _ => None,
        })
    });
    let is_foul =
        Memo::new(move |_| bell.die.get() != Die::Resting && bell.fouls.get().contains(seat));
    let outcome = move || match result.get()? {
        (ring, _) if ring.mistake.is_some() => Some("wrong"),
        (_, won) => Some(if won { "won" } else { "lost" }),
    };
    let caption = move || {
        let head_start = player.read().as_ref().map_or(Millis::ZERO, |player| player.head_start);
        match result.get() {
            Some((ring, _)) => ring
                .mistake
                .map_or_else(|| t!("ms", ms = ring.at.0), |mistake| word("mistake", mistake)),
            None if is_foul.get() => t!("mistake-wrong-face"),
            None if on_break.get() => t!("on-break"),
            None if head_start > Millis::ZERO => t!("head-start-short", ms = head_start.0),
            None => String::new(),
        }
    };
    view! {
        <button
            class="zone"
            class:live=move || bell.die.get() != Die::Resting
            class:lit=move || bell.die.get() != Die::Resting && bell.lit.get().contains(seat)
            class:foul=is_foul
            data-zone=seat.index()
            data-outcome=outcome
            disabled=move || is_bot() || shared.play.read().replay.is_some()
        >
            <span class="spoken">{move || t!("zone-label", name = player.get().map(|player| player.name))}</span>
            {move || art(if on_break.get() { "face-break" } else { "bell" })}
            <span class="caption fit">{caption}</span>
            {move || (!is_bot()).then(|| view! { <kbd>{bell.zones.key(seat)}</kbd> })}
        </button>
    }
}
