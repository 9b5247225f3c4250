//! Bad news: a refused request, a damaged file, or a game that is not being saved.

use leptos::prelude::*;
use protocol::{Damage, MAX_NAME_LENGTH, Notice, Refusal, Request, Scene};

use crate::session::session;
use crate::text::{t, word};
use crate::widgets::{art, icon_button};

#[component]
pub(crate) fn Banners() -> impl IntoView {
    let session = session();
    let unsaved = Memo::new(move |_| unsaved(&session.scene.read()));
    let notices =
        Memo::new(move |_| session.scene.read().notices.iter().map(notice).collect::<Vec<_>>());
    view! {
        <div class="banners" role="alert">
            {move || unsaved.get().map(|lines| banner(lines, None))}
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

fn unsaved(scene: &Scene) -> Option<Vec<String>> {
    let what = t!("not-saving", cause = scene.unsaved.clone()?);
    Some([what].into_iter().chain(scene.full.then(|| t!("make-room"))).collect())
}

fn refusal(reason: Refusal) -> String {
    let (text, min, max) = match reason.clone() {
        Refusal::Malformed(text) | Refusal::SameName(text) | Refusal::Unreadable(text) => {
            (text, 0, 0)
        }
        Refusal::PlayerCount { min, max } => (String::new(), min, max),
        Refusal::CheckCount { max } => (String::new(), 1, max.into()),
        _ => (String::new(), 0, MAX_NAME_LENGTH),
    };
    word::refusal(reason, text, min, max)
}

fn notice(notice: &Notice) -> String {
    match notice.clone() {
        Notice::Damaged { document, file, damage, recovered } => {
            let cause = match damage {
                Damage::Malformed(detail) => t!("damage-malformed", detail = detail),
                Damage::Illegal(flaw) => word::flaw(flaw),
                Damage::Empty => t!("damage-empty"),
                Damage::TooLarge => t!("damage-too-large"),
                Damage::TooDeep => t!("damage-too-deep"),
            };
            let what = word::document(document);
            if recovered {
                t!("notice-recovered", what = what, file = file, cause = cause)
            } else {
                t!("notice-lost", what = what, file = file, cause = cause)
            }
        }
        Notice::Newer { document, file } => {
            t!("notice-newer", what = word::document(document), file = file)
        }
        Notice::Unreadable { document, file, cause } => {
            t!("notice-unreadable", what = word::document(document), file = file, cause = cause)
        }
    }
}
