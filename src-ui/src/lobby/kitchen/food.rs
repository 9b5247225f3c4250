//! One food, or the kitchen's sign, as its card will look: with a name to type and a picture to pick.

use leptos::prelude::*;
use protocol::kitchen::Label;

use super::editor::{Editor, Subject};
use super::{all, group, header, marked, pantry, picture};
use crate::lobby::page;
use crate::session::Corner;
use crate::text::{foods, t};
use crate::widgets::{button, redraw};

pub(super) fn food(editor: Editor) -> AnyView {
    let subject = editor.subject.get_untracked();
    let label = Memo::new(move |_| editor.label());
    // Undo may take away what is being changed.
    Effect::new(move || {
        if label.read().is_none() {
            editor.go(Corner::Worktop);
        }
    });
    let usual_name = move || {
        let unnamed = Label::of(label.get()?.picture);
        Some(if subject == Subject::Sign { t!("our-kitchen") } else { foods::label(&unnamed) })
    };
    // A name is tidied as it is kept, which must not eat the space that has just been typed.
    let typed = RwSignal::new(String::new());
    let name = Memo::new(move |_| label.get().map(|it| it.name).unwrap_or_default());
    let shown = move || {
        let (name, typed) = (name.get(), typed.get_untracked());
        if protocol::tidy_name(&typed).is_ok_and(|it| it == name) { typed } else { name }
    };
    let rename = move |event| {
        typed.set(event_target_value(&event));
        editor.rename(typed.get_untracked());
    };
    let field = view! { <input type="text" aria-label=t!("name") placeholder=usual_name autocomplete="off" enterkeyhint="done" prop:value=shown on:input=rename /> };
    let face = redraw(
        move || label.get().map(|it| Label::of(it.picture)),
        |label| all(label.iter().map(picture)),
    );
    let card = marked(group("big-card", [face, field.into_any()]), "data-drop", "the-food");

    let remove = redraw(
        move || {
            editor.food().filter(|&it| {
                editor.subject.get() == Subject::Dish(it)
                    && !editor.plan.read().is_last_of_its_course(it)
            })
        },
        move |dish| {
            all(dish.map(|dish| {
                button("", "icon-trash", t!("take-off-the-menu"), move || {
                    editor.change(|plan| plan.remove_dish(dish))
                })
            }))
        },
    );
    let unused = move || {
        editor.plan.with(|plan| {
            Vec::from_iter(plan.own.0.iter().map(|it| it.0).filter(|&it| !plan.uses(it)))
        })
    };
    let tidy = redraw(unused, move |unused| {
        let label = t!("throw-out", count = unused.len());
        let throw_out = (!unused.is_empty()).then_some(move || {
            editor.change(|plan| unused.iter().for_each(|&it| plan.throw_out(it)))
        });
        all(throw_out.map(|throw_out| button("", "eraser", label, throw_out)))
    });
    let done = button("primary", "icon-tick", t!("done"), move || editor.go(Corner::Worktop));
    let title = match subject {
        Subject::Sign => t!("our-kitchen"),
        Subject::Meal => t!("the-meal"),
        Subject::Plate(_) => t!("the-ingredient"),
        Subject::Course(_) | Subject::Dish(_) => t!("the-dish"),
    };
    let content = group(
        "changing",
        [group("card-room", [card]), pantry::pantry(editor, !matches!(subject, Subject::Plate(_)))],
    );
    page(title, Some(header::undoing(editor)), content, Some(all([remove, tidy, done])))
}
