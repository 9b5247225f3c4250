//! Behaving as an app should: Back, the background, a screen that stays awake, and focus.

use leptos::prelude::*;
use protocol::Request;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, KeyboardEvent};

use super::{closest, find, host, listen, sound};
use crate::lobby::Page;
use crate::session::Session;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_wake_lock(kind: &str) -> Result<js_sys::Promise, JsValue>;

    type WakeLock;

    #[wasm_bindgen(method)]
    fn release(this: &WakeLock);
}

pub(crate) fn attend(session: Session) {
    let in_game = Memo::new(move |_| session.scene.read().play.is_some());
    let visible = RwSignal::new(true);
    let go_away = move || {
        if in_game.get_untracked() {
            session.pause();
            session.send(Request::Cover);
        }
    };
    // The Tauri app also sends `pagehide` when it is suspended or about to close.
    listen("pagehide", move |_: Event| go_away());
    listen("visibilitychange", move |_: Event| {
        visible.set(!document().hidden());
        if document().hidden() {
            go_away();
        }
    });

    listen("back", move |_: Event| session.back());
    let at_home = Memo::new(move |_| {
        !in_game.get() && !session.is_paused() && session.page.get() == Page::Home
    });
    Effect::new(move || host::catch_back(!at_home.get()));

    listen("keydown", move |event: KeyboardEvent| match event.key().as_str() {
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
        listen(name, move |_: Event| {
            let _ = find("html")
                .map(|root| root.class_list().toggle_with_force("keyboard", by_keyboard));
        });
    }
    listen("contextmenu", |event: Event| {
        if closest(event.target(), "input").is_none() {
            event.prevent_default();
        }
    });
    for gesture in ["click", "touchend", "keyup"] {
        listen(gesture, move |_: Event| sound::allow(session.settings.get_untracked().sound));
    }

    let awake = Memo::new(move |_| in_game.get() && visible.get() && !session.is_paused());
    keep_awake(awake);
}

/// The system drops the lock whenever the page is hidden, so it is taken again on return.
fn keep_awake(wanted: Memo<bool>) {
    let held = StoredValue::new_local(None::<WakeLock>);
    let hold = move |lock: Option<WakeLock>| {
        std::mem::replace(&mut *held.write_value(), lock).inspect(WakeLock::release);
    };
    Effect::new(move || {
        hold(None);
        if wanted.get()
            && let Ok(request) = request_wake_lock("screen")
        {
            spawn_local(async move {
                hold(JsFuture::from(request).await.ok().map(JsCast::unchecked_into));
                if !wanted.get_untracked() {
                    hold(None);
                }
            });
        }
    });
}

/// Moves the keyboard to the next thing to do, unless it is on something that still has a use.
pub(crate) fn guide_focus() {
    const NEXT: &str = "[data-state=hinted], [data-state=offered], .next:enabled";
    const USEFUL: &str =
        "[data-state=hinted], [data-state=offered], .next:enabled, .tools :enabled, dialog *";
    request_animation_frame(|| {
        let focused = document().active_element().map(Into::into);
        if closest(focused, USEFUL).is_none() {
            let _ = find(".desk .next:enabled").or_else(|| find(NEXT)).map(|next| next.focus());
        }
    });
}
