//! Reading a game aloud, and the switch for that.

use leptos::prelude::*;
use protocol::Play;

use crate::session::{Dialog, Session, Voice, voice};
use crate::text::t;
use crate::widgets::art;

fn is_on(session: Session, play: &Play) -> bool {
    let is_coached = play.is_first_try && play.own_seat.is_none();
    let is_wanted = session.settings.with(|it| it.read_aloud || (is_coached && it.sound));
    is_wanted && play.replay.is_none() && !(play.is_first_try && session.is_hushed.get())
}

/// Says `words` whenever they change, cutting off the last, so that speech is never behind.
pub(crate) fn narrate(
    session: Session,
    play: Memo<Play>,
    words: impl Fn() -> String + Send + Sync + 'static,
) {
    let voice = voice();
    let say = voice.speaker();
    let due = Memo::new(move |_| {
        let may_speak = voice.exists.get() == Some(true) && !session.is_paused();
        if may_speak && is_on(session, &play.read()) { words() } else { String::new() }
    });
    Effect::new(move || say(&due.get()));
}

/// A first try is only hushed for that game, so that the next child's speaks again.
pub(super) fn speech_switch(session: Session, voice: Voice, play: Memo<Play>) -> AnyView {
    let is_missing = move || voice.exists.get() == Some(false);
    let speaks = Memo::new(move |_| !is_missing() && is_on(session, &play.read()));
    let label = move || if is_missing() { t!("no-voice") } else { t!("read-aloud") };
    let flip = move |_| {
        let wanted = !speaks.get_untracked();
        if is_missing() {
            voice.look_for_one();
            return session.open(Dialog::NoVoice);
        }
        session.is_hushed.set(!wanted);
        if !play.read_untracked().is_first_try || (wanted && !speaks.get_untracked()) {
            session.change_settings(|settings| settings.read_aloud = wanted);
        }
    };
    view! {
        <button class="button round speech" class:voiceless=is_missing aria-label=label title=label aria-pressed=move || speaks.get().to_string() on:click=flip>
            {move || art(if speaks.get() { "icon-speak" } else { "icon-speak-off" })}
        </button>
    }
    .into_any()
}
