//! The five meals, and how near the hand on the screen is to each.

use leptos::prelude::*;
use protocol::first_served::{Card, HAND_SIZE, Meal, Meals, Menu, Nearness};

use super::Shared;
use super::layout::MenuShape;
use super::targets::Target;
use crate::picking::State;
use crate::text::{t, word};
use crate::widgets::{art, id, redraw};

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Listing {
    On,
    EightySixed,
    SwappedOut,
    Unused,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mark {
    Held,
    Substituted,
}

fn listing(meal: Meal, menu: Menu) -> Listing {
    match meal {
        _ if menu.on.contains(meal) => Listing::On,
        _ if menu.eighty_sixed.contains(meal) => Listing::EightySixed,
        _ if menu.swapped_out.contains(meal) => Listing::SwappedOut,
        _ => Listing::Unused,
    }
}

/// The marks add up to the meal's count: Substitutes go on the first gaps.
fn marks(near: Nearness) -> [Option<Mark>; HAND_SIZE] {
    let mut substitutes = near.held.len()..usize::from(near.covered);
    near.meal.recipe().map(|card| match near.held.contains(card) {
        true => Some(Mark::Held),
        false => substitutes.next().map(|_| Mark::Substituted),
    })
}

pub(super) fn menu(shared: Shared) -> AnyView {
    let menu = Memo::new(move |_| {
        let menu = shared.board.read().view.menu;
        Menu { on: shared.menu_to_deal.get().unwrap_or(menu.on), ..menu }
    });
    let look = Memo::new(move |_| match (shared.layout.get(), shared.faces_outwards.get()) {
        (layout, true) => (MenuShape::Across, layout.ring.menu_is_brief, layout.ring.menu_is_brief),
        (layout, false) => (layout.menu_shape, layout.menu_is_terse, false),
    });
    view! {
        <ul class="menu" class:terse=move || look.get().1 class:brief=move || look.get().2 data-shape=move || id(look.get().0) aria-label=t!("menu")>
            {Meal::all().iter().map(|one| meal(shared, menu, one)).collect_view()}
        </ul>
    }
    .into_any()
}

fn meal(shared: Shared, menu: Memo<Menu>, meal: Meal) -> impl IntoView {
    let listing = Memo::new(move |_| listing(meal, menu.get()));
    let nearness = Memo::new(move |_| {
        shared.hand.read().as_ref()?.nearness.iter().find(|near| near.meal == meal).copied()
    });
    let covered = Memo::new(move |_| {
        nearness.get().filter(|_| listing.get() == Listing::On).map(|near| near.covered)
    });
    let status = move || match (covered.get(), listing.get()) {
        (Some(count), _) => t!("nearness", count = count, of = HAND_SIZE),
        (_, Listing::On) => t!("listing-on"),
        (_, Listing::EightySixed) => t!("listing-eighty-sixed"),
        (_, Listing::SwappedOut) => t!("listing-swapped-out"),
        (_, Listing::Unused) => t!("listing-unused"),
    };
    let ingredients =
        meal.recipe().into_iter().enumerate().map(|(place, card)| {
            ingredient(card, Memo::new(move |_| marks(nearness.get()?)[place]))
        });
    let choice =
        move || (shared.menu_to_deal.get(), shared.picker.read().state(Target::Meal(meal)));
    let is_close = move || covered.get().is_some_and(|count| usize::from(count) + 1 >= HAND_SIZE);
    view! {
        <li class="meal" class:close=is_close data-listing=move || id(listing.get()) data-drop=shared.drop_name(Target::Meal(meal))>
            <div class="meal-card">
                {art(meal.into())}
                <b class="meal-name fit">{word::meal(meal)}</b>
                <span class="meal-status fit">{status}</span>
                <span class="recipe">{ingredients.collect_view()}</span>
            </div>
            {redraw(choice, move |(draft, state)| meal_button(shared, meal, draft, state))}
        </li>
    }
}

fn ingredient(card: Card, mark: Memo<Option<Mark>>) -> impl IntoView {
    let label = Memo::new(move |_| match mark.get() {
        Some(Mark::Held) => t!("ingredient-held", card = word::card(card)),
        Some(Mark::Substituted) => t!("ingredient-substituted", card = word::card(card)),
        None => word::card(card),
    });
    let badge =
        move || mark.get().map(|mark| if mark == Mark::Held { "tick" } else { "substitute" });
    view! {
        <span
            class="ingredient"
            class:held=move || mark.get().is_some()
            class:substituted=move || mark.get() == Some(Mark::Substituted)
            role="img"
            aria-label=label
            title=label
        >
            {art(card.into())} <i class="ingredient-mark" data-art=badge />
        </span>
    }
}

fn meal_button(shared: Shared, meal: Meal, draft: Option<Meals>, state: Option<State>) -> AnyView {
    match (draft, state) {
        (Some(draft), _) => {
            let is_on = draft.contains(meal);
            let toggled = if is_on { draft.without(meal) } else { draft.with(meal) };
            let toggle = move |_| shared.draft.set(Some(toggled));
            view! { <button class="whole" aria-label=word::meal(meal) aria-pressed=is_on.to_string() on:click=toggle>
                <span class="tick">{art(if is_on { "icon-tick" } else { "icon-plus" })}</span>
            </button> }.into_any()
        }
        (None, Some(state)) => view! {
            <button class="whole" aria-label=word::meal(meal) data-state=id(state) on:click=move |_| shared.tap(Target::Meal(meal)) />
        }
        .into_any(),
        (None, None) => ().into_any(),
    }
}

#[test]
fn a_substitute_marks_the_first_gap() {
    let near = Nearness {
        meal: Meal::Taco,
        held: [Card::Tortilla, Card::Onion].into_iter().collect(),
        covered: 3,
    };
    assert_eq!(
        marks(near),
        [Some(Mark::Held), Some(Mark::Substituted), None, Some(Mark::Held), None]
    );
}
