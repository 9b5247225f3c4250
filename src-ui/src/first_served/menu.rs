//! The five meals, and how near the hand on the screen is to each.

use leptos::prelude::*;
use protocol::first_served::{HAND_SIZE, Meal};

use super::Shared;
use super::targets::Target;
use crate::text::{t, word};
use crate::widgets::art;

pub(super) fn menu(shared: Shared) -> AnyView {
    view! { <ul class="menu" aria-label=t!("menu")>{Meal::all().iter().map(|one| meal(shared, one)).collect_view()}</ul> }.into_any()
}

fn meal(shared: Shared, meal: Meal) -> impl IntoView {
    let (menu, draft) = (shared.board.read().view.menu, shared.menu_to_deal());
    let standing = match meal {
        _ if draft.unwrap_or(menu.on).contains(meal) => "on",
        _ if menu.eighty_sixed.contains(meal) => "eighty-sixed",
        _ if menu.swapped_out.contains(meal) => "swapped-out",
        _ => "unused",
    };
    let nearness = (shared.hand.read().as_ref())
        .and_then(|hand| hand.nearness.iter().find(|nearness| nearness.meal == meal).copied());
    let mut substitutes =
        nearness.map_or(0, |near| usize::from(near.covered).saturating_sub(near.held.len()));
    let ingredients = meal.recipe().map(|card| {
        let name = word("card", card);
        let (label, mark) = if nearness.is_some_and(|nearness| nearness.held.contains(card)) {
            (t!("ingredient-held", card = name), Some(("tick", "icon-tick")))
        } else if substitutes > 0 {
            substitutes -= 1;
            (t!("ingredient-substituted", card = name), Some(("tick stand-in", "substitute")))
        } else {
            (name, None)
        };
        let title = label.clone();
        view! {
            <span class="ingredient" class:held=mark.is_some() role="img" aria-label=label title=title>
                {art(card.into())} {mark.map(|(class, icon)| view! { <span class=class>{art(icon)}</span> })}
            </span>
        }
    });
    let status = match nearness {
        _ if standing != "on" => word("standing", standing),
        Some(nearness) => t!("nearness", count = nearness.covered, of = HAND_SIZE),
        None => word("standing", standing),
    };
    let button = match (draft, shared.picker.read().state(Target::Meal(meal))) {
        (Some(draft), _) => {
            let is_on = draft.contains(meal);
            let toggled = if is_on { draft.without(meal) } else { draft.with(meal) };
            let toggle = move |_| shared.draft.set(Some(toggled));
            view! { <button class="whole" aria-label=word("meal", meal) aria-pressed=is_on.to_string() on:click=toggle>
                <span class="tick">{art(if is_on { "icon-tick" } else { "icon-plus" })}</span>
            </button> }.into_any()
        }
        (None, Some(state)) => view! {
            <button class="whole" aria-label=word("meal", meal) data-state=state on:click=move |_| shared.tap(Target::Meal(meal)) />
        }
        .into_any(),
        (None, None) => ().into_any(),
    };
    let is_close =
        standing == "on" && nearness.is_some_and(|near| usize::from(near.covered) + 1 >= HAND_SIZE);
    view! {
        <li class="meal" class:close=is_close data-standing=standing>
            <div class="meal-card">
                {art(meal.into())}
                <b class="meal-name fit">{word("meal", meal)}</b>
                <span class="meal-status fit">{status}</span>
                <span class="recipe">{ingredients}</span>
            </div>
            {button}
        </li>
    }
}
