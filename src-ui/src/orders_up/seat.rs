//! One player's place: face, name, checks and bell zone.

use leptos::prelude::*;
use protocol::bell::Ring;
use protocol::orders_up::{Event, Stage, Tile};
use protocol::{Millis, Player, Seat};

use super::bell::Die;
use super::check::checks;
use super::place::{HELPERS_CHECK, LARGEST_TILE};
use super::setting::Setting;
use super::situation::Situation;
use super::{Shared, placed};
use crate::play::games::story;
use crate::play::{hat, is_helper};
use crate::text::{foods, seconds, stopwatch, t, word};
use crate::widgets::area::{Area, at};
use crate::widgets::room::{Grid, px};
use crate::widgets::{art, id, portrait};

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
    let setting = Memo::new(move |_| {
        shared.layout.read().settings.get(seat.index()).copied().unwrap_or_default()
    });
    let part = move |pick: fn(Setting) -> Area| Memo::new(move |_| pick(setting.get()));
    let place = Memo::new(move |_| shared.seat(seat).1);
    let player = Memo::new(move |_| shared.play.read().players.get(seat.index()).cloned());
    let mood = shared.memo(move |now| story(now.play).mood(now.play, seat));
    let is_active = shared.memo(move |now| match now.board.view.stage {
        Stage::Over(outcome) => outcome.winners.contains(seat),
        Stage::Bell => false,
        _ => now.active() == seat,
    });
    // A bot goes for its bell from the moment that the face shows.
    let dash = Memo::new(move |_| {
        let board = shared.board.read();
        let plan = board.bell.as_ref().filter(|_| shared.bell.die.get() == Die::Showing)?;
        let press = plan.bot_presses.iter().find(|press| press.seat == seat && plan.is_race)?;
        Some(format!("{}ms", press.at.0))
    });
    let last_dish = shared.memo(move |now| last_dish(now, seat));
    let stand_in = move || {
        let Player { stand_in, is_helper, .. } = *player.read().as_ref()?;
        stand_in.map(|_| "cast-robi").or(is_helper.then_some("little-helper")).map(art)
    };
    let grid = Memo::new(move |_| {
        let Setting { grid, checks, .. } = setting.get();
        let in_a_row = Grid::fit(1, HELPERS_CHECK, (checks.width, checks.height));
        if is_helper(&shared.play.read(), Some(seat)) {
            in_a_row.at_most(LARGEST_TILE)
        } else {
            grid
        }
    });
    let content = view! {
        <section
            class="seat"
            data-active=is_active
            data-nearly=move || last_dish.get().is_some()
            data-colour=move || player.get().map(|player| id(player.colour))
            aria-label=move || player.get().map(|player| player.name)
        >
            <div class="placed figure" data-mood=move || mood.get().map(id) data-dashing=move || dash.read().is_some() style=("--dash", move || dash.get()) use:at=part(|it| it.face)>
                <i class="head" data-art=move || player.read().as_ref().map(|it| portrait(it.role, mood.get()))>{hat(shared.play, seat)}</i>
                {stand_in}
            </div>
            <div class="placed named" data-beside=move || setting.with(|it| it.name.x > it.face.right()) style=("--plate", move || px(setting.get().name.height)) use:at=part(|it| it.name)>
                <bdi class="name fit">{move || player.get().map(|player| player.name)}</bdi>
            </div>
            <div class="placed orders" use:at=part(|it| it.checks)>
                {checks(shared, grid, move |_, check| check.owner == seat)}
            </div>
            <div class="placed" style=("--across", move || px(setting.with(|it| it.bell.width.min(it.bell.height)))) use:at=part(|it| it.bell)>
                {zone(shared, seat, player)}
                {move || last_dish.get().map(pennant)}
            </div>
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
    let label = t!("one-tile-away", dish = foods::tile(dish));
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
    let is_helper = is_helper(&shared.play.read_untracked(), Some(seat));
    let on_break = Memo::new(move |_| shared.board.read().view.on_break.contains(seat));
    let result = shared.memo(move |now| result(now, seat));
    let late = Memo::new(move |_| Some(bell.late.read().iter().find(|it| it.seat == seat)?.at));
    // A beginner is shown on the bell itself what the face means.
    let cue = move || {
        let is_shown =
            shared.play.read().is_first_try && bell.die.get() == Die::Showing && !is_bot();
        let is_race = shared.board.read().bell.as_ref().filter(|_| is_shown)?.is_race;
        (is_race || !is_helper).then_some(())?;
        Some(if is_race && !bell.barred.get().contains(seat) { "ring" } else { "stop" })
    };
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
            Some((ring, _)) => ring.mistake.map_or_else(|| stopwatch(ring.at), word::mistake),
            None if late.get().is_some() => late.get().map(stopwatch).unwrap_or_default(),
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
            class:late=move || late.get().is_some()
            class:foul=move || glow.get().is_foul
            data-cue=cue
            data-drum=move || is_helper.then(|| bell.swings.get().contains(seat).to_string())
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
