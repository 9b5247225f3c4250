//! Guest checks.

use leptos::prelude::*;
use protocol::Seat;
use protocol::orders_up::{Check, SPACES_ON_A_CHECK, Space, Tile};

use super::flights::{check_anchor, space_anchor};
use super::layout::Grid;
use super::targets::Target;
use super::{Shared, px};
use crate::play::name;
use crate::text::{t, word};
use crate::widgets::art;

type State = Option<&'static str>;

/// All that a check's look depends on, so that a move redraws only the checks that it changes.
#[derive(Clone, PartialEq)]
pub(super) struct Look {
    check: Check,
    owner: String,
    whole: State,
    spaces: [State; SPACES_ON_A_CHECK],
}

pub(super) fn looks(shared: Shared, seat: Seat) -> Vec<Look> {
    let (board, picker) = (shared.board.read(), shared.picker.read());
    // While a check or a space is being chosen, the wrong ones take a tap too, to say why not.
    let wrong_check =
        picker.next().any(|next| matches!(next, Target::Check(_))).then_some("refused");
    let wrong_space = (seat == shared.active() && shared.is_choosing_space()).then_some("refused");
    let look = |&check: &Check| Look {
        check,
        owner: name(&shared.play.read(), seat),
        whole: picker.state(Target::Check(check.id)).or(wrong_check),
        spaces: std::array::from_fn(|index| {
            picker
                .state(Target::Space(Space { check: check.id, index: index as u8 }))
                .or(wrong_space)
        }),
    };
    board.view.checks_of(seat).map(look).collect()
}

/// Some checks in rows. Their spaces can be tapped only if `within_reach`.
pub(super) fn checks(shared: Shared, looks: Vec<Look>, grid: Grid, within_reach: bool) -> AnyView {
    view! {
        <div class="checks" style=("--tile", px(grid.unit)) style=("--columns", grid.columns.to_string())>
            {looks.into_iter().map(|look| check(shared, look, within_reach)).collect_view()}
        </div>
    }
    .into_any()
}

fn check(
    shared: Shared,
    Look { check, owner, whole, spaces }: Look,
    within_reach: bool,
) -> impl IntoView {
    let label =
        t!("check-label", name = owner, number = check.id.0 + 1, empty = check.empty_spaces());
    let as_a_whole = whole.map(|state| {
        let tap = move |_| shared.tap(Target::Check(check.id));
        view! { <button class="whole" aria-label=label.clone() data-state=state on:click=tap /> }
    });
    let spaces = (check.spaces().zip(spaces)).map(|((at, dish, tile), state)| {
        space(shared, at, dish, tile, state.filter(|_| within_reach))
    });
    view! {
        <div
            class="check"
            class:done=check.empty_spaces() == 0
            role="group"
            aria-label=label
            data-anchor=check_anchor(check.id)
        >
            <span class="check-top" aria-hidden="true" data-number=format!("{:02}", check.id.0 + 1) />
            {spaces.collect_view()}
            {as_a_whole}
        </div>
    }
}

fn space(shared: Shared, at: Space, dish: Tile, tile: Option<Tile>, state: State) -> AnyView {
    let label = match tile {
        None => t!("space-empty", dish = word("tile", dish)),
        Some(tile) if tile == dish => t!("space-filled", dish = word("tile", dish)),
        Some(wild) => t!("space-wild", dish = word("tile", dish), wild = word("tile", wild)),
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
            <button class=class aria-label=label data-state=state data-anchor=anchor on:click=tap>{picture}</button>
        }
        .into_any(),
        None => view! { <span class=class role="img" aria-label=label data-anchor=anchor>{picture}</span> }.into_any(),
    }
}
