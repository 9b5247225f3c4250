//! What keeps a kitchen from being played, with the cure.

use leptos::prelude::*;
use protocol::kitchen::limits::{CARDS, CHECKS, SPACES, TILES};
use protocol::kitchen::{Fault, Plan};

use super::editor::Editor;
use super::{all, group, marked, words};
use crate::text::{foods, word};
use crate::widgets::{art, redraw};

fn explain(plan: &Plan, fault: Fault) -> String {
    let none = String::new;
    let (piece, (least, most)) = match fault {
        Fault::ShortRecipe(meal) | Fault::SameMeal(meal) | Fault::SameRecipe(meal) => {
            (foods::food(plan.deck.meals[meal].meal), (0, 0))
        }
        Fault::ScarceCard { card, needed } => (foods::card(card), (needed.into(), 0)),
        Fault::UnfillableCheck { food, needed, .. } => (foods::food(food), (needed.into(), 0)),
        Fault::CardCount => (none(), CARDS.into_inner()),
        Fault::TileCount => (none(), TILES.into_inner()),
        Fault::CheckCount => (none(), CHECKS.into_inner()),
        Fault::UnevenCheck(_) => (none(), SPACES.into_inner()),
        Fault::EmptyCourse(_) => (none(), (0, 0)),
    };
    word::fault(fault, piece, least, most)
}

/// The first of the faults that belong beside something.
pub(super) fn beside(
    editor: Editor,
    is_about: impl Fn(Fault) -> bool + Send + Sync + 'static,
) -> AnyView {
    let is_about: Box<dyn Fn(Fault) -> bool + Send + Sync> = Box::new(is_about);
    first_of(editor, is_about)
}

fn first_of(editor: Editor, is_about: Box<dyn Fn(Fault) -> bool + Send + Sync>) -> AnyView {
    let first = move || {
        editor
            .faults
            .read()
            .iter()
            .find(|&&it| is_about(it))
            .map(|&it| explain(&editor.plan.read(), it))
    };
    redraw(first, |fault| {
        all(fault.map(|it| {
            marked(group("warning", [art("icon-warning"), words("", it)]), "role", "status")
        }))
    })
}

pub(super) fn meal_of(fault: Fault) -> Option<usize> {
    let (Fault::ShortRecipe(meal) | Fault::SameMeal(meal) | Fault::SameRecipe(meal)) = fault else {
        return None;
    };
    Some(meal)
}
