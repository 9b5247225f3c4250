//! The menu, as tickets on a rail, and how near the hand on the screen is to each meal.

use leptos::prelude::*;
use protocol::first_served::{Card, HAND_SIZE, Meal, Meals, Menu, Nearness, Recipe};

use super::Shared;
use super::drops::Spot;
use super::rail::Rail;
use super::targets::Target;
use crate::picking::State;
use crate::platform::fit;
use crate::text::{foods, t};
use crate::widgets::area::{Area, at};
use crate::widgets::room::px;
use crate::widgets::{art, id, redraw};

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Listing {
    On,
    EightySixed,
    SwappedOut,
    Unused,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Mark {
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
pub(super) fn marks(near: Nearness) -> [Option<Mark>; HAND_SIZE] {
    let mut substitutes = near.held.iter().flatten().count()..usize::from(near.covered);
    near.held.map(|card| match card {
        Some(_) => Some(Mark::Held),
        None => substitutes.next().map(|_| Mark::Substituted),
    })
}

#[derive(Clone, Copy)]
struct Tickets {
    menu: Memo<Menu>,
    /// The meals on the menu, and any others that may be chosen just now.
    hanging: Memo<Meals>,
    torn_off: Memo<Meals>,
    rail: Memo<Rail>,
}

pub(super) fn tickets(shared: Shared) -> AnyView {
    let (all, recipes) = shared.board.with_untracked(|it| (it.view.meals(), it.view.recipes));
    let menu = Memo::new(move |_| {
        let menu = shared.board.read().view.menu;
        Menu { on: shared.menu_to_deal.get().unwrap_or(menu.on), ..menu }
    });
    let is_wanted = move |&meal: &Meal| {
        shared.picker.read().state(Target::Meal(meal)).is_some()
            || shared.takes_a_drop(Spot::Meal(meal))
    };
    let hanging = Memo::new(move |_| match shared.board.read().view.menu.on {
        on if on.is_empty() => all,
        on => on.or(all.iter().filter(is_wanted).collect()),
    });
    let torn_off = Memo::new(move |_| menu.get().eighty_sixed.minus(hanging.get()));
    let is_choosing = Memo::new(move |_| {
        shared.menu_to_deal.read().is_some() || all.iter().any(|meal| is_wanted(&meal))
    });
    let rail = Memo::new(move |_| {
        shared.layout.read().rail(hanging.get().len(), torn_off.get().len(), is_choosing.get())
    });
    Effect::new(move || {
        rail.track();
        fit::schedule();
    });
    let tickets = Tickets { menu, hanging, torn_off, rail };
    view! {
        <i class="rail" style:margin-top=move || px(shared.layout.read().places.rail.y) style:height=move || px(rail.get().bar) />
        <ul class="menu" data-listed=move || rail.get().is_listed data-print=move || id(rail.get().print) style=("--picture", move || px(rail.get().picture)) aria-label=t!("menu")>
            {recipes.into_iter().map(|recipe| ticket(shared, tickets, recipe)).collect_view()}
        </ul>
        {all.iter().map(|meal| stub(tickets, meal)).collect_view()}
    }
    .into_any()
}

fn place_among(meals: Meals, meal: Meal) -> usize {
    meals.iter().filter(|&other| other < meal).count()
}

fn stub(Tickets { torn_off, rail, .. }: Tickets, meal: Meal) -> impl IntoView {
    let area = Memo::new(move |_| rail.get().stub(place_among(torn_off.get(), meal)));
    let label = format!("{}: {}", foods::food(meal), t!("listing-eighty-sixed"));
    view! {
        <span class="placed stub" class:gone=move || !torn_off.get().contains(meal) role="img" aria-label=label use:at=area>
            {art(meal.into())}
        </span>
    }
}

fn ticket(
    shared: Shared,
    Tickets { menu, hanging, rail, .. }: Tickets,
    Recipe { meal, cards }: Recipe,
) -> impl IntoView {
    let hangs = Memo::new(move |_| hanging.get().contains(meal));
    // One that is torn off falls from where it hung.
    let area = Memo::new(move |last: Option<&Area>| {
        let area = rail.get().ticket(place_among(hanging.get(), meal));
        last.filter(|_| !hangs.get()).copied().unwrap_or(area)
    });
    let listing = Memo::new(move |_| listing(meal, menu.get()));
    let nearness = Memo::new(move |_| {
        let hand = shared.hand.read();
        let near = hand.as_ref()?.nearness.iter().find(|near| near.meal == meal);
        near.copied().filter(|_| hangs.get())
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
    let ingredients = cards
        .into_iter()
        .enumerate()
        .map(|(place, card)| ingredient(card, Memo::new(move |_| marks(nearness.get()?)[place])));
    let choice =
        move || (shared.menu_to_deal.get(), shared.picker.read().state(Target::Meal(meal)));
    let is_nearest = Memo::new(move |_| shared.nearest.get().is_some_and(|near| near.meal == meal));
    view! {
        <li
            class="placed meal"
            class:gone=move || !hangs.get()
            data-nearest=is_nearest
            data-listing=move || id(listing.get())
            data-drop=shared.drop_name(Spot::Meal(meal))
            use:at=area
        >
            <div class="ticket">
                {art(meal.into())}
                <b class="meal-name fit">{foods::food(meal)}</b>
                <span class="spoken">{status}</span>
                {ingredients.collect_view()}
            </div>
            {redraw(choice, move |(draft, state)| meal_button(shared, meal, draft, state))}
        </li>
    }
}

fn ingredient(card: Card, mark: Memo<Option<Mark>>) -> impl IntoView {
    let label = Memo::new(move |_| match mark.get() {
        Some(Mark::Held) => t!("ingredient-held", card = foods::card(card)),
        Some(Mark::Substituted) => t!("ingredient-substituted", card = foods::card(card)),
        None => foods::card(card),
    });
    view! {
        <span class="ingredient" data-art=id(card) data-mark=move || mark.get().map(id) role="img" aria-label=label title=foods::card(card)>
            <i />
        </span>
    }
}

fn meal_button(shared: Shared, meal: Meal, draft: Option<Meals>, state: Option<State>) -> AnyView {
    match (draft, state) {
        (Some(draft), _) => {
            let is_on = draft.contains(meal);
            let toggled = if is_on { draft.without(meal) } else { draft.with(meal) };
            let toggle = move |_| shared.draft.set(Some(toggled));
            view! { <button class="whole" aria-label=foods::food(meal) aria-pressed=is_on.to_string() on:click=toggle>
                <span class="tick">{art(if is_on { "icon-tick" } else { "icon-plus" })}</span>
            </button> }.into_any()
        }
        (None, Some(state)) => view! {
            <button class="whole" aria-label=foods::food(meal) data-state=id(state) on:click=move |_| shared.tap(Target::Meal(meal)) />
        }
        .into_any(),
        (None, None) => ().into_any(),
    }
}

#[test]
fn a_substitute_marks_the_first_gap() {
    let near = Nearness {
        meal: rig::diner::TACO,
        held: [Some(rig::diner::TORTILLA), None, None, Some(rig::diner::ONION), None],
        covered: 3,
    };
    assert_eq!(
        marks(near),
        [Some(Mark::Held), Some(Mark::Substituted), None, Some(Mark::Held), None]
    );
}
