//! The family's kitchens: the street that they stand in, and the inside of the one being made.

mod choice;
mod counts;
mod courses;
mod easel;
mod editor;
mod faults;
mod food;
mod header;
mod offered;
mod painting;
mod pantry;
mod plates;
mod sharing;
mod street;
mod taster;
mod tasting;
mod worktop;

use leptos::prelude::*;
use protocol::kitchen::Label;

use crate::session::Corner;
use crate::widgets::art;
pub(super) use choice::choice;
pub(crate) use editor::Editor;
pub(super) use offered::{follow_links, offered};
pub(super) use street::street;

pub(super) fn corner(corner: Corner) -> AnyView {
    let editor = editor::editor();
    editor.show_foods();
    match corner {
        Corner::Worktop => worktop::worktop(editor),
        Corner::Food => food::food(editor),
        Corner::Easel => easel::easel(editor),
        Corner::Counts => counts::counts(editor),
        Corner::Tasting => tasting::tasting(editor),
        Corner::Sharing => sharing::sharing(editor),
    }
}

fn picture(label: &Label) -> AnyView {
    art(&label.picture.to_string())
}

fn front(name: String, sign: &Label, meals: &[Label]) -> AnyView {
    all([
        group("fascia", [picture(sign), words("name fit", name)]),
        group("awning", []),
        group("window", meals.iter().map(picture)),
    ])
}

/// The many kinds of button here differ only in these, and so share one copy of their code.
fn thing(class: &str, label: String, content: AnyView, on_tap: impl Fn() + 'static) -> AnyView {
    fn erased(class: String, label: String, content: AnyView, on_tap: Box<dyn Fn()>) -> AnyView {
        view! { <button class=class aria-label=label on:click=move |_| on_tap()>{content}</button> }
            .into_any()
    }
    erased(class.to_owned(), label, content, Box::new(on_tap))
}

/// The same for the boxes that they lie in.
fn group(class: &str, content: impl IntoIterator<Item = AnyView>) -> AnyView {
    fn erased(class: String, content: Vec<AnyView>) -> AnyView {
        view! { <div class=class>{content}</div> }.into_any()
    }
    erased(class.to_owned(), content.into_iter().collect())
}

/// And for words.
fn words(class: &str, words: String) -> AnyView {
    view! { <bdi class=class.to_owned()>{words}</bdi> }.into_any()
}

fn all(content: impl IntoIterator<Item = AnyView>) -> AnyView {
    Vec::from_iter(content).into_any()
}

fn marked(view: AnyView, name: &'static str, value: impl ToString) -> AnyView {
    view.attr(name, value.to_string()).into_any()
}
