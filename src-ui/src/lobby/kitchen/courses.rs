//! Order's Up!'s side of the kitchen: a board with a row of tiles for each course.

use leptos::prelude::*;
use protocol::kitchen::Fault;
use protocol::orders_up::Course;
use strum::VariantArray;

use super::editor::{Editor, Subject};
use super::{all, faults, group, marked, thing, words};
use crate::text::{foods, t, word};
use crate::widgets::{art, id, redraw};

/// Enough to show that the checks follow the dishes.
const CHECKS_SHOWN: usize = 4;

pub(super) fn courses(editor: Editor) -> AnyView {
    let checks = redraw(
        move || Vec::from_iter(editor.plan.read().tiles.checks.iter().take(CHECKS_SHOWN).copied()),
        |checks| {
            all(checks
                .into_iter()
                .map(|check| group("slip", check.into_iter().map(|it| art(id(it))))))
        },
    );
    let rows = Course::VARIANTS.iter().map(|&it| course(editor, it));
    group(
        "worktop board",
        [group("courses", rows), marked(group("spike", [checks]), "aria-hidden", true)],
    )
}

fn course(editor: Editor, course: Course) -> AnyView {
    let dishes = move || {
        Vec::from_iter(editor.plan.read().tiles.dishes_of(course).map(|it| (it, foods::food(it))))
    };
    let dishes = redraw(dishes, move |dishes| {
        all(dishes.into_iter().map(|(food, name)| {
            let tile = thing("dish-tile", t!("edit", name = name), art(id(food)), move || {
                editor.go_to_change(Subject::Dish(food))
            });
            let place = format!("dish {}", id(food));
            marked(marked(tile, "data-drop", &place), "data-drag", place)
        }))
    });
    let is_chosen = move || editor.subject.get() == Subject::Course(course);
    view! {
        <div class="course" data-drop=format!("course {}", id(course))>
            {words("course-name", word::course(course))}
            {dishes}
            <button class="dish-tile more" aria-label=t!("add-to", course = word::course(course)) aria-pressed=move || is_chosen().to_string() on:click=move |_| editor.subject.set(Subject::Course(course))>
                {art("icon-plus")}
            </button>
            {faults::beside(editor, move |fault| fault == Fault::EmptyCourse(course))}
        </div>
    }
    .into_any()
}
