//! Keeps the shared screen and its phones in step.

use leptos::prelude::*;
use protocol::{HostingRequest, Obstacle, ScreenReport};
use web_sys::Event;

use crate::platform::listen;
use crate::play::draft::draft;
use crate::session::{Page, Session};

pub(super) fn attend(session: Session) {
    listen("table-changed", move |_: &Event| session.look());

    // The network may have changed while the app was away. One who has refused is not asked again.
    for change in ["visibilitychange", "online"] {
        listen(change, move |_: &Event| {
            let obstacle =
                session.scene.with_untracked(|it| Some(it.hosting.sign.as_ref()?.obstacle.clone()));
            if obstacle.is_some_and(|it| it != Some(Obstacle::Forbidden)) && !document().hidden() {
                session.send(HostingRequest::Open);
            }
        });
    }

    let draft = draft();
    let report = Memo::new(move |_| {
        let (is_on, in_lobby) = session.scene.with(|it| (it.hosting.is_on, it.lobby.is_some()));
        let is_laying =
            in_lobby && matches!(session.page.get(), Page::Setup(game) if game.has_hands());
        is_on.then(|| ScreenReport {
            laying: is_laying.then(|| draft.named().players),
            is_paused: !in_lobby && session.is_paused(),
            is_at_podium: session.is_at_podium.get(),
        })
    });
    Effect::new(move || {
        report.get().into_iter().for_each(|it| session.send(HostingRequest::Report(it)))
    });
}
