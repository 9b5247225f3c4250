//! House rules that hold help back do so only until the player is stuck (O24, F17).

use leptos::prelude::*;
use protocol::Play;

use super::{ForThisStep, is_helper};
use crate::platform::timer::Timer;
use crate::session::Session;

const STUCK_MS: f64 = 6000.0;

/// Whether `applies` to the move in hand, and its player has not been at it for long.
pub(crate) fn is_unaided(
    session: Session,
    play: Memo<Play>,
    applies: impl Fn(&Play) -> bool + Send + Sync + 'static,
) -> Memo<bool> {
    let search = Memo::new(move |_| {
        let play = play.read();
        let is_alone = play.actor.is_some() && play.hint.is_none() && !is_helper(&play, play.actor);
        (is_alone && applies(&play)).then_some(play.step)
    });
    let (is_stuck, timer) = (ForThisStep::<bool>::new(play), Timer::new());
    Effect::new(move || match search.get().filter(|_| !session.is_paused()) {
        Some(_) => timer.start(STUCK_MS, move || is_stuck.set(true)),
        None => timer.stop(),
    });
    Memo::new(move |_| search.get().is_some() && !is_stuck.get())
}
