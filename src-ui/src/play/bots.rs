use leptos::prelude::*;
use protocol::{Move, Play, Request};

use crate::platform::timer::Timer;
use crate::session::Session;

/// Lets each bot move when the table asks, unless play is paused or a person `holds_them_up`.
pub(crate) fn wake_bots(session: Session, play: Memo<Play>, holds_them_up: Signal<bool>) {
    let timer = Timer::new();
    let due = Memo::new(move |_| {
        let (play, must_wait) = (play.read(), session.is_paused() || holds_them_up.get());
        play.wake_in.filter(|_| !must_wait).map(|pause| (play.step, pause))
    });
    Effect::new(move || match due.get() {
        Some((step, pause)) => {
            timer.start(pause.0.into(), move || {
                session.send(Request::Move { step, r#move: Move::Wake })
            });
        }
        None => timer.stop(),
    });
}
