//! What the pages of one person share.

use leptos::prelude::*;
use protocol::Profile;

use crate::play::draft::draft;
use crate::play::who;
use crate::session::{Dialog, Errand, Page, Session};
use crate::text::t;
use crate::widgets::{art, badge, icon_button, redraw};

/// Somebody new has none yet.
pub(super) fn profile(session: Session) -> Memo<Option<Profile>> {
    Memo::new(move |_| session.profile(session.me.read().as_ref()?.id))
}

/// The ways to their diner and their `other` page, and their face, which makes way for another.
pub(super) fn doors(
    session: Session,
    picture: &'static str,
    label: String,
    other: Page,
) -> AnyView {
    let (draft, profile) = (draft(), profile(session));
    let diner = move || {
        session.me.get_untracked().into_iter().for_each(|me| session.open(Dialog::Diner(me)))
    };
    let has_present = move || profile.read().as_ref().is_some_and(|it| it.diner.presents > 0);
    let diner = redraw(has_present, move |has_present| {
        icon_button(if has_present { "present" } else { "my-diner" }, t!("my-diner"), true, diner)
    });
    let change = move |_| who::ask(session, draft, Errand::Page(session.page.get_untracked()));
    view! {
        <div class="doors">
            {diner}
            {icon_button(picture, label, true, move || session.page.set(other))}
            <button class="me" aria-label=t!("someone-else") on:click=change>
                {redraw(move || session.me.get(), |me| me.as_ref().map(badge))} {art("icon-shuffle")}
            </button>
        </div>
    }
    .into_any()
}
