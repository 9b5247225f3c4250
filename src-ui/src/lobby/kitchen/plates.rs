//! First Served's side of the kitchen: five tickets, and the plate of the one that is chosen.

use leptos::prelude::*;
use protocol::first_served::{HAND_SIZE, MEALS};

use super::editor::{Editor, Subject};
use super::tasting::{Finding, badge};
use super::{all, faults, group, marked, pantry, thing, words};
use crate::text::{foods, t};
use crate::widgets::{art, icon_button, id, redraw};

pub(super) fn menu(editor: Editor, finding: Memo<Finding>) -> AnyView {
    let ticket = move |place: usize| {
        let face = redraw(
            move || {
                editor
                    .plan
                    .with(|it| (it.deck.meals[place], foods::food(it.deck.meals[place].meal)))
            },
            |(it, name)| {
                let recipe = group("recipe", it.recipe.iter().map(|&food| art(id(food))));
                all([art(id(it.meal)), words("order-name name fit", name), recipe])
            },
        );
        let flags = move || {
            let ease = finding.with(|it| {
                if let Finding::Verdict(it) = it {
                    it.meals.get(place).map(|it| it.0)
                } else {
                    None
                }
            });
            (ease, editor.faults.read().iter().any(|&it| faults::meal_of(it) == Some(place)))
        };
        let flags = redraw(flags, |(ease, is_faulty)| {
            all(ease
                .and_then(badge)
                .into_iter()
                .chain(is_faulty.then(|| group("flag", [art("icon-warning")]))))
        });
        let choose = move |_| {
            editor.meal.set(place);
            editor.subject.set(Subject::Plate(None));
        };
        view! {
            <button class="order" aria-pressed=move || (editor.meal.get() == place).to_string() data-drop=format!("meal {place}") on:click=choose>
                {face} {flags}
            </button>
        }
        .into_any()
    };
    group("order-rail", (0..MEALS).map(ticket))
}

pub(super) fn plate(editor: Editor) -> AnyView {
    let meal = Memo::new(move |_| editor.plan.read().deck.meals[editor.meal.get()]);
    let middle = redraw(
        move || editor.plan.with(|_| (meal.get().meal, foods::food(meal.get().meal))),
        move |(food, name)| {
            let content = all([art(id(food)), group("flag", [art("icon-pencil")])]);
            marked(
                thing("the-meal", t!("edit", name = name), content, move || {
                    editor.go_to_change(Subject::Meal)
                }),
                "data-drop",
                "the-meal",
            )
        },
    );
    let helping = move |place: usize| {
        let is_chosen = move || editor.subject.get() == Subject::Plate(Some(place));
        let tap =
            move |_| editor.subject.set(Subject::Plate((!untrack(is_chosen)).then_some(place)));
        let food = Memo::new(move |_| meal.get().recipe.get(place).copied());
        view! {
            <button
                class="helping"
                aria-label=move || editor.plan.with(|_| food.get().map_or_else(|| t!("empty-place"), foods::food))
                aria-pressed=move || is_chosen().to_string()
                data-drop=format!("place {place}")
                data-drag=move || food.get().map(|_| format!("place {place}"))
                on:click=tap
            >
                {redraw(move || food.get(), |food| art(food.map_or("icon-plus", id)))}
            </button>
        }
        .into_any()
    };
    let chosen = move || {
        if let Subject::Plate(place) = editor.subject.get() {
            place.zip(editor.food())
        } else {
            None
        }
    };
    let tools = redraw(chosen, move |chosen| {
        let Some((place, food)) = chosen else { return words("plate-advice", t!("plate-advice")) };
        let take_off = move || pantry::take_off(editor, place);
        all([
            icon_button("icon-pencil", t!("edit", name = foods::food(food)), true, move || {
                editor.go_to_change(Subject::Plate(Some(place)))
            }),
            icon_button("icon-trash", t!("take-off", name = foods::food(food)), true, take_off),
        ])
    });
    let plate = marked(
        group("big-plate", (0..HAND_SIZE).map(helping).chain([middle])),
        "data-drop",
        "plate",
    );
    let fault =
        faults::beside(editor, move |fault| faults::meal_of(fault) == Some(editor.meal.get()));
    group("worktop", [group("plate-room", [plate]), group("plate-tools", [fault, tools])])
}
