//! The inside of a kitchen: its menu on the wall, the worktop, the pantry and the chef.

use leptos::prelude::*;
use protocol::GameKind;
use protocol::kitchen::Fault;
use protocol::orders_up::Course;

use super::editor::{Editor, Subject};
use super::{all, courses, faults, header, marked, pantry, picture, plates, tasting, thing, words};
use crate::session::{Corner, Page};
use crate::text::{foods, t};
use crate::widgets::{art, button, icon_button, id, redraw};

pub(super) fn worktop(editor: Editor) -> AnyView {
    let (session, finding) = (editor.session, tasting::taste(editor));
    let inside = move |game| match game {
        GameKind::FirstServed => {
            editor.subject.set(Subject::Plate(None));
            all([
                plates::menu(editor, finding),
                plates::plate(editor),
                pantry::pantry(editor, false),
            ])
        }
        GameKind::OrdersUp => {
            let course = untrack(|| editor.food())
                .and_then(|it| editor.plan.read_untracked().tiles.course(it));
            editor.subject.set(Subject::Course(course.unwrap_or(Course::Entree)));
            all([courses::courses(editor), pantry::pantry(editor, true)])
        }
    };
    let sign = redraw(
        move || (editor.id.get(), editor.plan.read().sign.clone()),
        move |(id, sign)| {
            let name = foods::kitchen(id, &sign);
            let content =
                all([picture(&sign), words("name fit", name.clone()), art("icon-pencil")]);
            thing("kitchen-sign", t!("edit", name = name), content, move || {
                editor.go_to_change(Subject::Sign)
            })
        },
    );
    let play = move || {
        editor.to_play.set_value(Some(editor.id.get_untracked()));
        session.page.set(Page::Setup(editor.game.get_untracked()));
    };
    let play = redraw(
        move || editor.faults.read().is_empty(),
        move |can_play| {
            let play = button("primary play", "icon-play", t!("play"), play);
            if can_play { play } else { marked(play, "disabled", "") }
        },
    );
    let is_of_counts =
        move |fault| faults::meal_of(fault).is_none() && !matches!(fault, Fault::EmptyCourse(_));
    view! {
        <div class="page kitchen" data-making=move || id(editor.game.get())>
            <header>
                {icon_button("icon-back", t!("back"), true, move || session.page.set(Page::Kitchens))}
                <h1 tabindex="-1">{sign}</h1>
                {header::games(editor)}
                {header::undoing(editor)}
            </header>
            <div class="kitchen-floor">{redraw(move || editor.game.get(), move |game| untrack(|| inside(game)))}</div>
            {faults::beside(editor, is_of_counts)}
            <footer class="pass">
                {tasting::chef(editor, finding)}
                {tasting::balance(editor, finding)}
                {button("boxed", "game-box", t!("copy-our-box"), move || editor.go(Corner::Counts))}
                {icon_button("icon-share", t!("share"), true, move || editor.go(Corner::Sharing))}
                {play}
            </footer>
        </div>
    }
    .into_any()
}
