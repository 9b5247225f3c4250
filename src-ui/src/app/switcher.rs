//! The system photographs an app for its switcher, and may do so while the page is still visible.

use leptos::prelude::*;
use protocol::Scene;
use web_sys::{Event, KeyboardEvent};

use crate::platform::{device, listen, now};
use crate::play::games::story;
use crate::session::Session;

/// Tab takes the focus round by way of the browser's own controls, within this time of the key.
const TAB_MS: f64 = 250.0;

pub(super) fn keep_hands_out(session: Session) {
    let has_secrets = Memo::new(move |_| shows_a_secret(&session.scene.read()).is_some());
    Effect::new(move || device::keep_secret(has_secrets.get()));

    let tabbed = StoredValue::new(f64::NEG_INFINITY);
    listen("keydown", move |event: &KeyboardEvent| {
        if event.key() == "Tab" && !(event.alt_key() || event.meta_key() || event.ctrl_key()) {
            tabbed.set_value(now());
        }
    });
    listen("blur", move |_: &Event| {
        let shows_a_hand = shows_a_secret(&session.scene.read_untracked()) == Some(true);
        if shows_a_hand && now() - tabbed.get_value() > TAB_MS {
            session.pause();
        }
    });
}

fn shows_a_secret(scene: &Scene) -> Option<bool> {
    let play = scene.play.as_ref().filter(|play| play.replay.is_none())?;
    story(play).shows_a_secret(play)
}
