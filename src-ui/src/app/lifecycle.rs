//! Behaving as an app should: Back, the background, the keyboard, and a screen that stays awake.

use leptos::prelude::*;
use protocol::Request;
use web_sys::{Event, KeyboardEvent};

use crate::platform::wake_lock::keep_awake;
use crate::platform::{audio, closest, find, host, listen};
use crate::session::{Page, Session};

pub(super) fn attend(session: Session) {
    let in_game = Memo::new(move |_| session.scene.read().play.is_some());
    let visible = RwSignal::new(true);
    let go_away = move || {
        if in_game.get_untracked() {
            session.pause();
            session.send(Request::Cover);
        }
    };
    // The Tauri app also sends `pagehide` when it is suspended or about to close.
    listen("pagehide", move |_: &Event| go_away());
    listen("visibilitychange", move |_: &Event| {
        visible.set(!document().hidden());
        if document().hidden() {
            go_away();
        }
    });

    listen("back", move |_: &Event| session.back());
    let at_home = Memo::new(move |_| {
        !in_game.get() && !session.is_paused() && session.page.get() == Page::Home
    });
    Effect::new(move || host::catch_back(!at_home.get()));

    listen("keydown", move |event: &KeyboardEvent| match event.key().as_str() {
        "Escape" => {
            event.prevent_default();
            session.back();
        }
        "F11" if host::can_go_full_screen() => {
            event.prevent_default();
            host::toggle_full_screen();
        }
        // A held key would press each next button in turn, a cover's too.
        "Enter" if event.repeat() => event.prevent_default(),
        _ => {}
    });
    for (name, by_keyboard) in [("keydown", true), ("pointerdown", false)] {
        listen(name, move |_: &Event| {
            let _ = find("html")
                .map(|root| root.class_list().toggle_with_force("keyboard", by_keyboard));
        });
    }
    listen("contextmenu", |event: &Event| {
        if closest(event.target(), "input").is_none() {
            event.prevent_default();
        }
    });
    for gesture in ["click", "touchend", "keyup"] {
        listen(gesture, move |_: &Event| audio::allow(session.settings.get_untracked().sound));
    }

    let awake = Memo::new(move |_| in_game.get() && visible.get() && !session.is_paused());
    keep_awake(awake);
}
