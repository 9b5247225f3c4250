//! The middle of the table: tools, die, stacks and Serving Area.

use leptos::prelude::*;
use protocol::orders_up::{Outcome, Stage, Tile};

use super::bell::Die;
use super::check::{checks, looks};
use super::flights::{pile_anchor, stack_anchor};
use super::layout::{Grid, Place, TARGET};
use super::targets::Target;
use super::{Shared, placed, px, words};
use crate::platform::size_of;
use crate::play::{afterwards, colour, tools};
use crate::text::{t, word};
use crate::widgets::{art, art_name, button, id};

/// Room is kept for this many piles, so that the first few do not change size as they come and go.
const USUAL_PILES: usize = 8;
const LARGEST_PILE: f64 = 120.0;

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Serving,
    /// The acting player's checks, enlarged because they are too small to tap at their seat.
    CloseUp,
    CheckPlease,
    Over(Outcome),
}

pub(super) fn counter(shared: Shared) -> impl IntoView {
    let node = NodeRef::new();
    let room = size_of(node);
    let facing = Memo::new(move |_| {
        shared.layout.read().seats.get(shared.active().index()).map_or(0, |seat| seat.place.degrees)
    });
    let panel = Memo::new(move |_| {
        let picker = shared.picker.read();
        let tile =
            shared.layout.read().seats.get(shared.active().index()).map(|seat| seat.checks.unit);
        match shared.board.read().view.stage {
            Stage::Over(outcome) if shared.play.read().replay.is_none() => Panel::Over(outcome),
            _ if picker.offers(Target::CheckPlease) => Panel::CheckPlease,
            _ if tile < Some(TARGET) && shared.is_choosing_space() => Panel::CloseUp,
            _ => Panel::Serving,
        }
    });
    let content = move || match panel.get() {
        Panel::Serving => serving(shared, room),
        Panel::CloseUp => (move || close_up(shared, room.get(), facing.get())).into_any(),
        Panel::CheckPlease => check_please(shared),
        Panel::Over(outcome) => victory(shared, outcome),
    };
    let shape = move || {
        let Place { width, height, .. } = shared.layout.read().counter;
        if width > 2.6 * height { "wide" } else { "tall" }
    };
    view! {
        <div
            class="counter"
            class:taken-over=move || matches!(panel.get(), Panel::Over(_) | Panel::CloseUp)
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
    let shown = Memo::new(move |_| {
        let board = shared.board.read();
        match (board.view.stage, shared.bell.die.get()) {
            (Stage::Place(tile), _) => (id(tile).to_owned(), word("tile", tile)),
            (Stage::Bell, Die::Resting | Die::Tumbling) => ("face-tumble".to_owned(), t!("die")),
            _ => match words::face(&board) {
                Some(face) => (art_name("face-", face), word("face", face)),
                None => ("face-tumble".to_owned(), t!("die")),
            },
        }
    });
    let state = shared.state(Target::Die);
    view! {
        <button
            class="die"
            class:tumbling=move || shared.bell.die.get() == Die::Tumbling
            data-anchor="die"
            data-shows=move || shown.get().0
            data-state=state
            aria-label=move || if state.get().is_some() { t!("roll") } else { shown.get().1 }
            on:click=move |_| shared.tap(Target::Die)
        >
            <span class="cube">{move || art(&shown.get().0)}</span>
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

fn lapse(shared: Shared, state: &'static str) -> AnyView {
    view! {
        <button class="button lapse" data-state=state on:click=move |_| shared.tap(Target::Lapse)>
            <span class="fit">{t!("lapse")}</span>
        </button>
    }
    .into_any()
}

fn stack(shared: Shared, stack: u8) -> impl IntoView {
    let height = Memo::new(move |_| shared.board.read().view.stacks[usize::from(stack)]);
    view! {
        <button
            class="stack"
            class:empty=move || height.get() == 0
            aria-label=move || t!("stack-label", count = height.get())
            data-anchor=stack_anchor(stack)
            data-state=shared.state(Target::Stack(stack))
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
            aria-label=move || t!("pile-label", tile = word("tile", tile), count = count.get())
            data-anchor=pile_anchor(tile)
            data-state=state
            on:click=move |_| shared.tap(Target::Pile(tile))
        >
            {art(tile.into())} {move || several().then(|| view! { <span class="count">{count}</span> })}
        </button>
    }
}

fn close_up(shared: Shared, (width, height): (f64, f64), degrees: i32) -> AnyView {
    const CANCEL: (f64, f64) = (96.0, 50.0);
    let own = looks(shared, shared.active());
    let (own_width, own_height) =
        if degrees % 180 == 0 { (width, height) } else { (height, width) };
    let cancel = (!shared.picker.read().picked.is_empty())
        .then(|| button("", "icon-close", t!("cancel"), move || shared.picked.set(Vec::new())));
    // The button goes beside the checks or under them, whichever leaves them larger.
    let (across, down) = if cancel.is_some() { CANCEL } else { (0.0, 0.0) };
    let beside = Grid::of_checks(own.len(), (own_width - across, own_height));
    let under = Grid::of_checks(own.len(), (own_width, own_height - down));
    let grid = if beside.unit >= under.unit { beside } else { under };
    let place =
        Place { x: width / 2.0, y: height / 2.0, width: own_width, height: own_height, degrees };
    placed("close-up", move || place, view! { {checks(shared, own, grid, true)} {cancel} })
}

fn check_please(shared: Shared) -> AnyView {
    view! {
        <button class="button primary call" data-state="offered" on:click=move |_| shared.tap(Target::CheckPlease)>
            {art("guest-check")} <span class="fit">{t!("check-please")}</span>
        </button>
    }
    .into_any()
}

fn victory(shared: Shared, outcome: Outcome) -> AnyView {
    let play = shared.play.read();
    view! {
        <div class="victory" data-colour=colour(&play, shared.active())>
            {art("trophy")}
            <h2 class="fit">{words::outcome(&play, outcome)}</h2>
            {afterwards(shared.session, &play, false)}
        </div>
    }
    .into_any()
}
