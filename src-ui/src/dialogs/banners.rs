//! Bad news: a refused request, a damaged file, or a game that is not being saved.

use leptos::prelude::*;
use protocol::{Damage, MAX_NAME_LENGTH, Notice, Refusal, Request};

use crate::session::session;
use crate::text::{t, word};
use crate::widgets::{art, icon_button};

#[component]
pub(crate) fn Banners() -> impl IntoView {
    let session = session();
    let unsaved = Memo::new(move |_| session.scene.read().unsaved.clone());
    let notices =
        Memo::new(move |_| session.scene.read().notices.iter().map(notice).collect::<Vec<_>>());
    view! {
        <div class="banners" role="alert">
            {move || unsaved.get().map(|cause| banner(vec![t!("not-saving", cause = cause)], None))}
            {move || {
                let dismiss = icon_button("icon-close", t!("close"), true, move || session.send(Request::DismissNotices));
                Some(notices.get()).filter(|lines| !lines.is_empty()).map(|lines| banner(lines, Some(dismiss)))
            }}
            {move || {
                let dismiss = icon_button("icon-close", t!("close"), true, move || session.refusal.set(None));
                session.refusal.get().map(|reason| banner(vec![refusal(reason)], Some(dismiss)))
            }}
        </div>
    }
}

fn banner(lines: Vec<String>, dismiss: Option<AnyView>) -> impl IntoView {
    let lines = lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view();
    view! { <div class="banner">{art("icon-warning")} <div>{lines}</div> {dismiss}</div> }
}

fn refusal(reason: Refusal) -> String {
    let id = format!("refusal-{}", <&str>::from(&reason));
    match reason {
        Refusal::Malformed(text) | Refusal::SameName(text) => t!(id, text = text),
        Refusal::PlayerCount { min, max } => t!(id, min = min, max = max),
        Refusal::CheckCount { max } => t!(id, max = max),
        _ => t!(id, max = MAX_NAME_LENGTH),
    }
}

fn notice(notice: &Notice) -> String {
    match notice.clone() {
        Notice::Damaged { document, file, damage, recovered } => {
            let cause = match damage {
                Damage::Malformed(detail) => t!("damage-malformed", detail = detail),
                Damage::Illegal(flaw) => word("flaw", flaw),
                other => word("damage", other),
            };
            let id = if recovered { "notice-recovered" } else { "notice-lost" };
            t!(id, what = word("document", document), file = file, cause = cause)
        }
        Notice::Newer { document, file } => {
            t!("notice-newer", what = word("document", document), file = file)
        }
        Notice::Unreadable { document, file, cause } => {
            t!("notice-unreadable", what = word("document", document), file = file, cause = cause)
        }
    }
}
