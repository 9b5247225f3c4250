//! A game waits, paused, while the screen is too small for it.

use leptos::prelude::*;
use web_sys::Event;

use crate::platform::timer::Timer;
use crate::platform::{find, listen};
use crate::session::Session;
use crate::text::t;
use crate::widgets::art;
use crate::widgets::room::is_too_small;

/// A screen that is being turned, or whose keyboard is going down, is small for a moment.
const PATIENCE_MS: f64 = 500.0;

pub(super) fn is_small() -> Memo<bool> {
    let measure = || {
        find("html").is_some_and(|page| {
            is_too_small((page.client_width().into(), page.client_height().into()))
        })
    };
    let (is_small, timer) = (RwSignal::new(measure()), Timer::new());
    listen("resize", move |_: &Event| {
        timer.start(if measure() { PATIENCE_MS } else { 0.0 }, move || is_small.set(measure()));
    });
    Memo::new(move |_| is_small.get())
}

pub(super) fn is_cramped(session: Session) -> Memo<bool> {
    let is_small = is_small();
    let is_cramped = Memo::new(move |_| is_small.get() && session.scene.read().play.is_some());
    Effect::new(move || {
        if is_cramped.get() {
            session.pause();
        }
    });
    is_cramped
}

pub(super) fn ask_for_room(way_out: Option<AnyView>) -> impl IntoView {
    view! {
        <div class="cramped" role="alert">
            {art("icon-fullscreen")}
            <h1>{t!("cramped")}</h1>
            <p>{t!("cramped-advice")}</p>
            {way_out}
        </div>
    }
}
