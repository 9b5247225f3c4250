//! Shows bad news: in one line over the screen, and in full in a dialog.

use leptos::prelude::*;
use protocol::Request;

use super::trouble::{Source, Trouble, troubles};
use crate::session::{Dialog, Session, session};
use crate::text::t;
use crate::widgets::{art, button, icon_button, redraw};

fn current(session: Session) -> Vec<Trouble> {
    troubles(&session.scene.read(), session.refusal.get())
}

#[component]
pub(crate) fn Banners() -> impl IntoView {
    let session = session();
    let draw = move |troubles: Vec<Trouble>| {
        let (first, count) = (troubles.first()?.clone(), troubles.len());
        let dismiss = move || match first.source {
            Source::Refusal => session.refusal.set(None),
            _ => session.send(Request::DismissNotices),
        };
        let dismiss = (first.source != Source::Unsaved)
            .then(|| icon_button("icon-close", t!("close"), true, dismiss));
        Some(view! { <div class="banner">{summary(session, first, count)} {dismiss}</div> })
    };
    view! { <div class="banners" role="alert">{redraw(move || current(session), draw)}</div> }
}

/// The banner lies dimmed behind a dialog, and a very small screen has no room for it in play.
pub(super) fn in_pause(session: Session) -> AnyView {
    redraw(
        move || current(session),
        move |troubles| {
            let (last, count) = (troubles.last()?.clone(), troubles.len());
            Some(view! { <div class="warning">{summary(session, last, count)}</div> })
        },
    )
}

fn summary(session: Session, trouble: Trouble, count: usize) -> impl IntoView {
    view! {
        <button class="trouble" on:click=move |_| session.open(Dialog::Trouble)>
            {art("icon-warning")}
            <span class="fit">{trouble.headline} " " <span class="advice">{trouble.advice}</span></span>
            {(count > 1).then(|| view! { <b>{format!("+{}", count - 1)}</b> })}
            {art("icon-next")}
        </button>
    }
}

pub(super) fn in_full(session: Session) -> AnyView {
    let one = |Trouble { headline, advice, cause, .. }| {
        let cause = (!cause.is_empty()).then(|| {
            view! { <details class="ours"><summary>{t!("technical-cause")}</summary> <pre>{cause}</pre></details> }
        });
        view! { <li><b>{headline}</b> <p>{advice}</p> {cause}</li> }
    };
    let done = move || {
        session.send(Request::DismissNotices);
        session.back();
    };
    view! {
        <ul class="log">{redraw(move || current(session), move |all| all.into_iter().map(one).collect_view())}</ul>
        {button("primary", "icon-tick", t!("done"), done)}
    }
    .into_any()
}
