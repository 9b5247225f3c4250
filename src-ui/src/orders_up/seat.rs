//! One player's place: name, checks and bell zone.

use leptos::prelude::*;
use protocol::bell::Ring;
use protocol::orders_up::{Event, Stage, Tile};
use protocol::{Millis, Player, Seat};

use super::bell::Die;
use super::check::checks;
use super::situation::Situation;
use super::{Shared, placed};
use crate::play::name_tag;
use crate::text::{seconds, t, word};
use crate::widgets::room::px;
use crate::widgets::{NameTag, art, id, redraw};

/// How a seat's ring was judged.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Outcome {
    Won,
    Lost,
    Wrong,
}

/// What the bell is doing to one zone.
#[derive(Clone, Copy, PartialEq)]
struct Glow {
    is_live: bool,
    is_lit: bool,
    is_foul: bool,
}

pub(super) fn seat(shared: Shared, seat: Seat) -> AnyView {
    let layout = Memo::new(move |_| shared.layout.read().seat);
    let place = Memo::new(move |_| shared.seat(seat).1);
    let player = Memo::new(move |_| shared.play.read().players.get(seat.index()).cloned());
    let is_active = shared.memo(move |now| match now.board.view.stage {
        Stage::Over(outcome) => outcome.winners.contains(seat),
        Stage::Bell => false,
        _ => now.active() == seat,
    });
    let last_dish = shared.memo(move |now| last_dish(now, seat));
    let grid = Memo::new(move |_| layout.get().checks);
    let content = view! {
        <section
            class="seat"
            data-arrangement=move || id(layout.get().arrangement)
            class:active=is_active
            class:nearly=move || last_dish.get().is_some()
            data-colour=move || player.get().map(|player| id(player.colour))
            aria-label=move || player.get().map(|player| player.name)
            style=("--heading", move || px(layout.get().heading))
            style=("--bell", move || px(layout.get().bell))
        >
            {redraw(move || name_tag(&shared.play.read(), seat), |tag| tag.map(NameTag::draw))}
            {checks(shared, grid, move |_, check| check.owner == seat)}
            {zone(shared, seat, player)}
            {move || last_dish.get().map(pennant)}
        </section>
    };
    placed("seat-place", move || place.get(), content)
}

/// The dish that would win the game for `seat`, if one would.
fn last_dish(now: &Situation, seat: Seat) -> Option<Tile> {
    let view = &now.board.view;
    let mut spaces = view.checks_of(seat).flat_map(|check| check.spaces());
    let (_, dish, _) = spaces.find(|(_, _, tile)| tile.is_none())?;
    (view.empty_spaces_of(seat) == 1).then_some(dish)
}

fn pennant(dish: Tile) -> impl IntoView {
    let label = t!("one-tile-away", dish = word::tile(dish));
    view! { <span class="pennant" role="img" aria-label=label>{art(dish.into())} {art("trophy")}</span> }
}

fn result(now: &Situation, seat: Seat) -> Option<(Ring, Outcome)> {
    let events = now.since_roll();
    let ring = events.iter().find_map(|event| match *event {
        Event::Rang(ring) if ring.seat == seat => Some(ring),
        _ => None,
    })?;
    let won = events
        .iter()
        .any(|event| matches!(event, Event::RaceWon(verdict) if verdict.winner == seat));
    let outcome = match ring.mistake {
        Some(_) => Outcome::Wrong,
        None if won => Outcome::Won,
        None => Outcome::Lost,
    };
    Some((ring, outcome))
}

fn zone(shared: Shared, seat: Seat, player: Memo<Option<Player>>) -> impl IntoView {
    let bell = shared.bell;
    let is_bot = move || player.read().as_ref().is_some_and(|player| player.played_by().is_some());
    let is_replay = shared.play.read_untracked().replay.is_some();
    let on_break = Memo::new(move |_| shared.board.read().view.on_break.contains(seat));
    let result = shared.memo(move |now| result(now, seat));
    let glow = Memo::new(move |_| {
        let is_live = bell.die.get() != Die::Resting;
        Glow {
            is_live,
            is_lit: is_live && bell.lit.get().contains(seat),
            is_foul: is_live && bell.fouls.get().contains(seat),
        }
    });
    let caption = move || {
        let in_person = player.get().filter(|player| player.stand_in.is_none());
        let head_start = in_person.map_or(Millis::ZERO, |player| player.head_start);
        match result.get() {
            Some((ring, _)) => ring.mistake.map_or_else(|| seconds(ring.at), word::mistake),
            None if glow.get().is_foul => t!("mistake-wrong-face"),
            None if on_break.get() => t!("on-break"),
            None if head_start > Millis::ZERO => t!("head-start-short", time = seconds(head_start)),
            None => String::new(),
        }
    };
    view! {
        <button
            class="zone"
            class:live=move || glow.get().is_live
            class:barred=move || bell.barred.get().contains(seat)
            class:lit=move || glow.get().is_lit
            class:foul=move || glow.get().is_foul
            data-zone=seat.index()
            data-outcome=move || result.get().map(|(_, outcome)| id(outcome))
            disabled=move || is_bot() || is_replay
        >
            <span class="spoken">{move || t!("zone-label", name = player.get().map(|player| player.name))}</span>
            {move || art(if on_break.get() { "face-break" } else { "bell" })}
            <span class="caption fit">{caption}</span>
            {move || (!is_bot()).then(|| view! { <kbd>{bell.zones.key(seat)}</kbd> })}
        </button>
    }
}
