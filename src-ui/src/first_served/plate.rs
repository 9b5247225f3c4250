//! The plate on which a hand's nearest meal gathers.

use leptos::prelude::*;
use protocol::first_served::HAND_SIZE;

use super::tickets::{Mark, marks};
use super::{Shared, counter};
use crate::text::{foods, t};
use crate::widgets::area::at;
use crate::widgets::id;

pub(super) fn plate(shared: Shared) -> impl IntoView {
    let (area, nearest) = (shared.area(|it| it.places.plate), shared.nearest);
    // On a phone it is long, and lies where a button may come.
    let is_long = Memo::new(move |_| shared.layout.read().plate_gives_way());
    let has_buttons = shared.memo(counter::has_buttons);
    let helping = move |place: usize| {
        let mark = move || marks(nearest.get()?)[place];
        let picture = move || match mark() {
            Some(Mark::Substituted) => Some("substitute"),
            _ => Some(id(shared.board.read_untracked().view.recipe(nearest.get()?.meal)?[place])),
        };
        view! { <i data-art=picture data-gap=move || mark().is_none() /> }
    };
    let label = move || {
        let near = nearest.get()?;
        Some(t!(
            "nearest-meal",
            meal = foods::food(near.meal),
            count = near.covered,
            of = HAND_SIZE
        ))
    };
    view! {
        <div
            class="placed platter"
            data-long=is_long
            data-empty=move || nearest.get().is_none() || (is_long.get() && has_buttons.get())
            role="img"
            aria-label=label
            use:at=area
        >
            <div>{(0..HAND_SIZE).map(helping).collect_view()}</div>
        </div>
    }
}
