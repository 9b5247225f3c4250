//! The plate on which a hand's nearest meal gathers.

use leptos::prelude::*;
use protocol::first_served::HAND_SIZE;

use super::Shared;
use super::tickets::{Mark, marks};
use crate::text::{t, word};
use crate::widgets::area::at;
use crate::widgets::id;

pub(super) fn plate(shared: Shared) -> impl IntoView {
    let (area, nearest) = (shared.area(|it| it.places.plate), shared.nearest);
    let helping = move |place: usize| {
        let mark = move || marks(nearest.get()?)[place];
        let picture = move || match mark() {
            Some(Mark::Substituted) => Some("substitute"),
            _ => Some(id(nearest.get()?.meal.recipe()[place])),
        };
        view! { <i data-art=picture data-gap=move || mark().is_none() /> }
    };
    let label = move || {
        let near = nearest.get()?;
        Some(t!("nearest-meal", meal = word::meal(near.meal), count = near.covered, of = HAND_SIZE))
    };
    view! {
        <div
            class="placed platter"
            data-long=move || { area.get().width > 1.3 * area.get().height }
            data-empty=move || nearest.get().is_none()
            role="img"
            aria-label=label
            use:at=area
        >
            <div>{(0..HAND_SIZE).map(helping).collect_view()}</div>
        </div>
    }
}
