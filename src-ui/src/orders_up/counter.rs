//! The middle of the table: tools, die, stacks and Serving Area.

use leptos::prelude::*;
use protocol::Seat;
use protocol::orders_up::{Face, Outcome, Stage, Tile};

use super::bell::Die;
use super::check::checks;
use super::flights::{pile_anchor, stack_anchor};
use super::layout::{Grid, Place, TARGET};
use super::targets::Target;
use super::{Shared, placed, px};
use crate::picking::State;
use crate::platform::size_of;
use crate::play::{afterwards, colour, log, tools};
use crate::text::{t, word};
use crate::widgets::{art, art_name, button, id};

/// Room is kept for this many piles, so that the first few do not change size as they come and go.
const USUAL_PILES: usize = 8;
const LARGEST_PILE: f64 = 120.0;

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Serving,
    /// The acting player's checks, enlarged because they are too small to tap at their seat.
    CloseUp(Seat),
    CheckPlease,
    Over(Outcome),
}

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Shape {
    Wide,
    Tall,
}

#[derive(Clone, Copy, PartialEq)]
enum OnDie {
    Nothing,
    Face(Face),
    /// A drawn tile waits there to be placed.
    Tile(Tile),
}

pub(super) fn counter(shared: Shared) -> impl IntoView {
    let node = NodeRef::new();
    let room = size_of(node);
    let facing = shared.memo(move |now| shared.active_seat(now).place.degrees);
    let panel = shared.memo(move |now| match now.board.view.stage {
        Stage::Over(outcome) if now.play.replay.is_none() => Panel::Over(outcome),
        _ if now.picker.offers(Target::CheckPlease) => Panel::CheckPlease,
        _ if shared.active_seat(now).checks.unit < TARGET && now.is_choosing_space() => {
            Panel::CloseUp(now.active())
        }
        _ => Panel::Serving,
    });
    let content = move || match panel.get() {
        Panel::Serving => serving(shared, room),
        Panel::CloseUp(seat) => close_up(shared, seat, room, facing),
        Panel::CheckPlease => check_please(shared),
        Panel::Over(outcome) => victory(shared, outcome),
    };
    let shape = move || {
        let Place { width, height, .. } = shared.layout.read().counter;
        id(if width > 2.6 * height { Shape::Wide } else { Shape::Tall })
    };
    view! {
        <div
            class="counter"
            class:taken-over=move || matches!(panel.get(), Panel::Over(_) | Panel::CloseUp(_))
            class:won=move || matches!(panel.get(), Panel::Over(_))
            data-shape=shape
            data-facing=facing
            style=("--depth", move || px(shared.layout.read().counter.height))
        >
            {tools(shared.session, shared.play)}
            {die(shared)}
            {stacks(shared)}
            <div class="panel" node_ref=node>{content}</div>
        </div>
    }
}

/// The face is not in the page until the tumble ends, so nothing about the tumble depends on it.
fn die(shared: Shared) -> impl IntoView {
    let on_die = shared.memo(move |now| match (now.board.view.stage, shared.bell.die.get()) {
        (Stage::Place(tile), _) => OnDie::Tile(tile),
        (Stage::Bell, Die::Resting | Die::Tumbling) => OnDie::Nothing,
        _ => now.face().map_or(OnDie::Nothing, OnDie::Face),
    });
    let picture = move || match on_die.get() {
        OnDie::Nothing => "face-tumble".to_owned(),
        OnDie::Face(face) => art_name("face-", face),
        OnDie::Tile(tile) => id(tile).to_owned(),
    };
    let state = shared.state(Target::Die);
    let label = move || match on_die.get() {
        _ if state.get().is_some() => t!("roll"),
        OnDie::Nothing => t!("die"),
        OnDie::Face(face) => word::face(face),
        OnDie::Tile(tile) => word::tile(tile),
    };
    view! {
        <button
            class="die"
            class:tumbling=move || shared.bell.die.get() == Die::Tumbling
            data-anchor="die"
            data-shows=picture
            data-state=move || state.get().map(id)
            aria-label=label
            on:click=move |_| shared.tap(Target::Die)
        >
            <span class="cube">{move || art(&picture())}</span>
            {move || state.get().map(|_| view! { <span class="die-label fit">{t!("roll")}</span> })}
        </button>
    }
}

fn stacks(shared: Shared) -> impl IntoView {
    let can_lapse = shared.state(Target::Lapse);
    let count = shared.board.read_untracked().view.stacks.len() as u8;
    move || match can_lapse.get() {
        Some(state) => lapse(shared, state),
        None => {
            let stacks = (0..count).map(|index| stack(shared, index)).collect_view();
            view! { <div class="stacks">{stacks}</div> }.into_any()
        }
    }
}

fn lapse(shared: Shared, state: State) -> AnyView {
    view! {
        <button class="button lapse" data-state=id(state) on:click=move |_| shared.tap(Target::Lapse)>
            <span class="fit">{t!("lapse")}</span>
        </button>
    }
    .into_any()
}

fn stack(shared: Shared, stack: u8) -> impl IntoView {
    let height = Memo::new(move |_| shared.board.read().view.stacks[usize::from(stack)]);
    let state = shared.state(Target::Stack(stack));
    view! {
        <button
            class="stack"
            class:empty=move || height.get() == 0
            aria-label=move || t!("stack-label", count = height.get())
            data-anchor=stack_anchor(stack)
            data-state=move || state.get().map(id)
            on:click=move |_| shared.tap(Target::Stack(stack))
        >
            {art("tile-back")} <span class="count">{height}</span>
        </button>
    }
}

fn serving(shared: Shared, room: ReadSignal<(f64, f64)>) -> AnyView {
    let tiles = Memo::new(move |_| {
        Vec::from_iter(shared.board.read().view.serving.iter().map(|&(tile, _)| tile))
    });
    let size = Memo::new(move |_| {
        let grid = Grid::fit(tiles.read().len().max(USUAL_PILES), (1.0, 1.0), room.get());
        px(grid.unit.min(LARGEST_PILE))
    });
    view! {
        <div class="serving" role="group" aria-label=t!("serving-area") style=("--pile", move || size.get())>
            <For each=move || tiles.get() key=|&tile| tile as u8 children=move |tile| pile(shared, tile) />
        </div>
    }
    .into_any()
}

fn pile(shared: Shared, tile: Tile) -> impl IntoView {
    let count = Memo::new(move |_| {
        shared.board.read().view.serving.iter().find(|pile| pile.0 == tile).map_or(0, |pile| pile.1)
    });
    let several = move || count.get() > 1;
    let state = shared.state(Target::Pile(tile));
    let is_passed_over = move || {
        state.get().is_none()
            && shared.picker.read().next().any(|next| matches!(next, Target::Pile(_)))
    };
    view! {
        <button
            class="pile"
            class:several=several
            class:wild=tile.is_wild()
            class:passed-over=is_passed_over
            aria-label=move || t!("pile-label", tile = word::tile(tile), count = count.get())
            data-anchor=pile_anchor(tile)
            data-state=move || state.get().map(id)
            on:click=move |_| shared.tap(Target::Pile(tile))
        >
            {art(tile.into())} {move || several().then(|| view! { <span class="count">{count}</span> })}
        </button>
    }
}

fn close_up(
    shared: Shared,
    seat: Seat,
    room: ReadSignal<(f64, f64)>,
    facing: Memo<i32>,
) -> AnyView {
    let count = shared.board.read_untracked().view.checks_of(seat).count();
    let can_cancel = Memo::new(move |_| !shared.picker.read().picked.is_empty());
    let place = move || Place::filling(room.get(), facing.get());
    let grid = Memo::new(move |_| Grid::of_close_up(count, place(), can_cancel.get()));
    let cancel =
        move || button("", "icon-close", t!("cancel"), move || shared.picked.set(Vec::new()));
    let content = view! {
        {checks(shared, seat, grid, true.into())}
        {move || can_cancel.get().then(cancel)}
    };
    placed("close-up", place, content)
}

fn check_please(shared: Shared) -> AnyView {
    view! {
        <button class="button primary call" data-state=id(State::Offered) on:click=move |_| shared.tap(Target::CheckPlease)>
            {art("guest-check")} <span class="fit">{t!("check-please")}</span>
        </button>
    }
    .into_any()
}

fn victory(shared: Shared, outcome: Outcome) -> AnyView {
    let play = shared.play.read();
    view! {
        <div class="victory" data-colour=outcome.winners.first().and_then(|winner| colour(&play, winner))>
            {art("trophy")}
            <h2 class="fit">{log::orders_up::outcome(&play, outcome)}</h2>
            {afterwards(shared.session, &play, false)}
        </div>
    }
    .into_any()
}
