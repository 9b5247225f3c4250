//! The middle of the table: tools, die, stacks and Serving Area.

use leptos::prelude::*;
use protocol::orders_up::{Check, Face, Stage, Tile};

use super::bell::Die;
use super::check::{can_tap, checks};
use super::flights::{pile_anchor, stack_anchor};
use super::middle::{CloseUp, Panel, Shown};
use super::situation::Situation;
use super::spot::Spot;
use super::targets::Target;
use super::{Shared, finish, placed, skits};
use crate::picking::State;
use crate::play::tools;
use crate::text::{foods, t, word};
use crate::widgets::room::px;
use crate::widgets::{art, art_name, icon_button, id, redraw};

#[derive(Clone, Copy, PartialEq)]
enum OnDie {
    Nothing,
    Face(Face),
    /// A drawn tile waits there to be placed.
    Tile(Tile),
}

pub(super) fn panel(shared: Shared, now: &Situation) -> Panel {
    let settings = &shared.layout.read().settings;
    let can_tap_spaces = settings.get(now.active().index()).is_some_and(|it| can_tap(it.grid).0);
    let can_tap_checks = settings.iter().all(|it| can_tap(it.grid).1);
    if now.picker.offers(Target::CheckPlease) {
        Panel::CheckPlease
    } else if now.is_choosing_space() && !can_tap_spaces {
        Panel::CloseUp(Shown::Spaces)
    } else if now.is_choosing_check() && !can_tap_checks {
        Panel::CloseUp(Shown::Checks)
    } else {
        Panel::Serving
    }
}

fn is_in_close_up(now: &Situation, check: &Check, shown: Shown) -> bool {
    match shown {
        Shown::Spaces => check.owner == now.active(),
        Shown::Checks => now.picker.offers(Target::Check(check.id)),
    }
}

pub(super) fn counter(shared: Shared, spot: Memo<Option<Spot>>) -> impl IntoView {
    let middle = Memo::new(move |_| shared.layout.read().middle);
    let facing = shared.memo(move |now| shared.active_seat(now).1.degrees);
    let panel = shared.memo(move |now| panel(shared, now));
    let close_up = shared.memo(move |now| {
        let Panel::CloseUp(shown) = panel.get() else { return None };
        let checks = now.board.view.checks.iter().filter(|check| is_in_close_up(now, check, shown));
        Some(middle.get().close_up(checks.count(), facing.get(), shown))
    });
    let content = move || match panel.get() {
        Panel::Serving => serving(shared),
        Panel::CloseUp(shown) => enlarged(shared, shown, close_up),
        Panel::CheckPlease => check_please(shared),
    };
    let shape = move || match close_up.get().map(|it| it.tool_columns) {
        Some(Some(_)) => "close-up-beside",
        Some(None) => "close-up-under",
        None => id(middle.get().shape),
    };
    let lanes = move || shared.with(|now| finish::lanes(now, &shared.bell.late.read()));
    let spot = Memo::new(move |_| spot.get().filter(|&spot| spot != Spot::Strips));
    let pictures = move || {
        view! {
            <div class="spot" data-spot=move || spot.get().map(id)>
                {redraw(lanes, move |lanes| finish::draw(&shared.play.read_untracked(), lanes))}
                {skits::stage(shared)}
            </div>
        }
    };
    let tool_columns =
        move || close_up.get().and_then(|it| it.tool_columns).unwrap_or(1).to_string();
    let in_hand = move || {
        let in_hand = |now: &Situation| (now.tile_in_hand(), !now.picker.picked.is_empty());
        close_up.read().is_some().then(|| shared.with(in_hand))
    };
    view! {
        <div
            class="counter"
            data-shape=shape
            data-facing=facing
            style=("--depth", move || px(shared.layout.read().counter.height))
            style=("--die", move || px(middle.get().die))
            style=("--stack", move || px(middle.get().stack))
            style=("--slack", move || px(middle.get().slack))
            style=("--between", move || px(middle.get().gap))
        >
            <div class="controls" style=("--across", tool_columns)>
                {tools(shared.session, shared.play, move || shared.put_down(), None)}
                {redraw(in_hand, move |held| held.map(|(tile, is_picked)| held_up(shared, tile, is_picked)))}
            </div>
            {die(shared)}
            {stacks(shared)}
            <div class="panel">{content}</div>
            <Show when=move || spot.get().is_some()>{pictures()}</Show>
        </div>
    }
}

/// A close-up hides the tile that is being placed, so it shows here. A tap puts it back.
fn held_up(shared: Shared, tile: Option<Tile>, is_picked: bool) -> AnyView {
    let cancel = |picture| icon_button(picture, t!("cancel"), true, move || shared.put_down());
    match (tile, is_picked) {
        (Some(tile), true) => cancel(id(tile)).attr("data-held", "").into_any(),
        (Some(tile), false) => {
            view! { <span class="button round" data-held="" role="img" aria-label=foods::tile(tile)>{art(id(tile))}</span> }.into_any()
        }
        (None, true) => cancel("icon-close"),
        (None, false) => ().into_any(),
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
    let is_spent = shared.memo(move |now| match now.board.view.stage {
        _ if now.play.replay.is_some() => false,
        Stage::Bell => false,
        stage => stage == Stage::Roll || on_die.get() == OnDie::Face(Face::OrdersUp),
    });
    let label = move || match on_die.get() {
        _ if state.get().is_some() => t!("roll"),
        OnDie::Nothing => t!("die"),
        OnDie::Face(face) => word::face(face),
        OnDie::Tile(tile) => foods::tile(tile),
    };
    view! {
        <button
            class="die"
            class:tumbling=move || shared.bell.die.get() == Die::Tumbling
            class:spent=is_spent
            data-anchor="die"
            data-shows=picture
            data-state=move || state.get().map(id)
            aria-label=label
            on:click=move |_| shared.tap(Target::Die)
        >
            <span class="cube">{move || art(&picture())}</span>
            <span class="tumbler">{[(); 6].map(|()| view! { <i /> })}</span>
            {move || state.get().map(|_| view! { <span class="die-label">{art("face-tumble")} <span class="fit">{t!("roll")}</span></span> })}
        </button>
    }
}

fn stacks(shared: Shared) -> impl IntoView {
    let can_lapse = Memo::new(move |_| shared.picker.read().state(Target::Lapse));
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

fn serving(shared: Shared) -> AnyView {
    let tiles = Memo::new(move |_| {
        Vec::from_iter(shared.board.read().view.serving.iter().map(|&(tile, _)| tile))
    });
    let size = Memo::new(move |_| px(shared.layout.read().middle.pile(tiles.read().len())));
    let width =
        Memo::new(
            move |_| px(shared.layout.read().middle.width_of_piles(tiles.read().len()) + 1.0),
        );
    view! {
        <div class="serving" role="group" aria-label=t!("serving-area") style=("--pile", move || size.get()) style:width=move || width.get()>
            <For each=move || tiles.get() key=|&tile| tile.index() children=move |tile| pile(shared, tile) />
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
            && !shared.is_searching.get()
            && shared.picker.read().next().any(|next| matches!(next, Target::Pile(_)))
    };
    view! {
        <button
            class="pile"
            class:several=several
            class:wild=tile.is_wild()
            class:passed-over=is_passed_over
            aria-label=move || t!("pile-label", tile = foods::tile(tile), count = count.get())
            data-anchor=pile_anchor(tile)
            data-state=move || state.get().map(id)
            on:click=move |_| shared.tap(Target::Pile(tile))
        >
            {art(tile.into())} {move || several().then(|| view! { <span class="count">{count}</span> })}
        </button>
    }
}

fn enlarged(shared: Shared, shown: Shown, close_up: Memo<Option<CloseUp>>) -> AnyView {
    let grid = Memo::new(move |_| close_up.get().map(|it| it.grid).unwrap_or_default());
    let content = view! {
        <div class:bare=move || close_up.get().is_some_and(|it| it.is_bare)>
            {checks(shared, grid, move |now, check| is_in_close_up(now, check, shown))}
        </div>
    };
    placed("close-up", move || close_up.get().map(|it| it.place).unwrap_or_default(), content)
}

fn check_please(shared: Shared) -> AnyView {
    view! {
        <button class="button primary call" data-state=id(State::Offered) on:click=move |_| shared.tap(Target::CheckPlease)>
            {art("guest-check")} <span class="fit">{t!("check-please")}</span>
        </button>
    }
    .into_any()
}
