//! Guest checks.

use leptos::prelude::*;
use protocol::orders_up::{Check, Space, Spaces, Tile};

use super::Shared;
use super::flights::{check_anchor, space_anchor};
use super::situation::Situation;
use super::targets::Target;
use crate::picking::State;
use crate::play::{colour, name};
use crate::text::{foods, t};
use crate::widgets::room::{Grid, TARGET, px};
use crate::widgets::{art, id, keyed, redraw};

/// All that a check's look depends on, so that a move touches only the checks that it changes.
#[derive(Clone, Copy, PartialEq)]
struct Look {
    check: Check,
    whole: Option<State>,
    spaces: Spaces<Option<State>>,
}

pub(super) fn across(check: &Check) -> usize {
    // So few lie in one row.
    if check.dishes.len() <= 3 { check.dishes.len() } else { check.dishes.len().div_ceil(2) }
}

/// Whether a check's spaces, and whether the whole of it, are large enough to tap.
pub(super) fn can_tap(grid: Grid) -> (bool, bool) {
    (grid.unit >= TARGET, 2.0 * grid.unit >= TARGET)
}

fn look(now: &Situation, check: Check, grid: Grid) -> Look {
    let (within_reach, is_a_target) = can_tap(grid);
    // While a check or a space is being chosen, the wrong ones take a tap too, to say why not.
    let wrong_space =
        (check.owner == now.active() && now.is_choosing_space()).then_some(State::Refused);
    let space =
        |index: usize| now.state(Target::Space(Space { check: check.id, index: index as u8 }));
    Look {
        check,
        whole: now
            .picker
            .state(Target::Check(check.id))
            .or(now.is_choosing_check().then_some(State::Refused))
            .filter(|_| is_a_target),
        spaces: (0..check.dishes.len())
            .map(|index| space(index).or(wrong_space).filter(|_| within_reach))
            .collect(),
    }
}

/// The checks that `is_shown`, in rows.
pub(super) fn checks(
    shared: Shared,
    grid: Memo<Grid>,
    is_shown: impl Fn(&Situation, &Check) -> bool + Send + Sync + 'static,
) -> AnyView {
    let looks = shared.memo(move |now| {
        let shown = now.board.view.checks.iter().filter(|check| is_shown(now, check));
        Vec::from_iter(shown.map(|&check| look(now, check, grid.get())))
    });
    view! {
        <div class="checks" style=("--tile", move || px(grid.get().unit)) style=("--columns", move || grid.get().columns.to_string())>
            {keyed(looks, |look| look.check.id, move |look| check(shared, look))}
        </div>
    }
    .into_any()
}

fn check(shared: Shared, look: Memo<Look>) -> impl IntoView {
    let Check { id: check, owner: seat, .. } = look.get_untracked().check;
    let owner = Memo::new(move |_| name(&shared.play.read(), seat));
    let empty = Memo::new(move |_| look.get().check.empty_spaces());
    let label =
        move || t!("check-label", name = owner.get(), number = check.0 + 1, empty = empty.get());
    let as_a_whole = move |state: State| {
        view! { <button class="whole" aria-label=label data-state=id(state) on:click=move |_| shared.tap(Target::Check(check)) /> }
    };
    let spaces = look.get_untracked().check.spaces().enumerate().map(|(index, (at, dish, _))| {
        redraw(
            move || look.with(|look| (look.check.tiles[index], look.spaces[index])),
            move |(tile, state)| space(shared, at, dish, tile, state),
        )
    });
    view! {
        <div class="check" class:done=move || empty.get() == 0 style=("--across", across(&look.get_untracked().check).to_string()) role="group" aria-label=label data-colour=colour(&shared.play.read_untracked(), seat) data-anchor=check_anchor(check)>
            <span class="check-top" aria-hidden="true" data-number=format!("{:02}", check.0 + 1) />
            {spaces.collect_view()}
            {redraw(move || look.get().whole, move |state| state.map(as_a_whole))}
        </div>
    }
}

fn space(
    shared: Shared,
    at: Space,
    dish: Tile,
    tile: Option<Tile>,
    state: Option<State>,
) -> AnyView {
    let label = match tile {
        None => t!("space-empty", dish = foods::tile(dish)),
        Some(tile) if tile == dish => t!("space-filled", dish = foods::tile(dish)),
        Some(wild) => t!("space-wild", dish = foods::tile(dish), wild = foods::tile(wild)),
    };
    let covered_dish = tile
        .filter(|&tile| tile != dish)
        .map(|_| view! { <span class="covered">{art(dish.into())}</span> });
    let picture = view! { {art(tile.unwrap_or(dish).into())} {covered_dish} };
    let class = match tile {
        None => "space",
        Some(tile) if tile.is_wild() => "space filled wild",
        Some(_) => "space filled",
    };
    let anchor = space_anchor(at);
    let tap = move |_| shared.tap(Target::Space(at));
    match state {
        Some(state) => view! {
            <button class=class aria-label=label data-state=id(state) data-anchor=anchor on:click=tap>{picture}</button>
        }
        .into_any(),
        None => view! { <span class=class role="img" aria-label=label data-anchor=anchor>{picture}</span> }.into_any(),
    }
}
