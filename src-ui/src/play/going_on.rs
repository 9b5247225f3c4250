//! Wakes the table for bots' turns, and for choices that have only one answer.

use leptos::prelude::*;
use protocol::{Move, Play, Request};
use web_sys::Event;

use crate::platform::timer::Timer;
use crate::platform::{closest, intercept};
use crate::session::{Session, voice};
use crate::text::t;
use crate::widgets::button;

/// Still long enough to see whose turn it was.
const HURRIED_MS: i32 = 150;
/// A tap on one of these means something else.
const HAS_ITS_OWN_USE: &str =
    ".tools, .button:not(.hurry), .whole, [data-state], [data-verb], [data-zone], .banner, dialog";

/// Nothing goes on while play is paused or a person `holds_it_up`. Any idle tap hurries it, until
/// a person has something to choose. Unless it is hurried, it lets the voice finish.
pub(crate) fn go_on(session: Session, play: Memo<Play>, holds_it_up: Signal<bool>) {
    let (timer, hurried_at) = (Timer::new(), RwSignal::new(None));
    let due = Memo::new(move |_| {
        let must_wait = session.is_paused() || session.is_cut_off.get() || holds_it_up.get();
        let play = play.read();
        play.goes_on_in.filter(|_| !must_wait).map(|pause| (play.step, pause.0))
    });
    let is_hurried = Memo::new(move |was: Option<&bool>| {
        let hurried_at = hurried_at.get();
        due.get().is_some_and(|(step, _)| was == Some(&true) || hurried_at == Some(step))
    });
    intercept("click", move |event: &Event| {
        if closest(event.target(), HAS_ITS_OWN_USE).is_none() {
            hurried_at.set(due.get_untracked().map(|(step, _)| step));
        }
    });
    let voice = voice();
    Effect::new(move || match (due.get(), is_hurried.get()) {
        (Some(_), false) if voice.is_speaking.get() => timer.stop(),
        (Some((step, pause)), is_hurried) => {
            let pause = if is_hurried { HURRIED_MS } else { pause };
            timer.start(pause.into(), move || {
                session.send(Request::Move { step, r#move: Move::Wake })
            });
        }
        (None, _) => timer.stop(),
    });
}

/// It does what any idle tap does, and is there to say so, and for the keyboard.
pub(crate) fn hurry_button() -> AnyView {
    button("hurry", "icon-hurry", t!("hurry"), || ())
}
