//! The parts that deal with the browser or web view rather than with a game.

pub(crate) mod fit;
pub(crate) mod flights;
pub(crate) mod host;
pub(crate) mod lifecycle;
pub(crate) mod sound;
pub(crate) mod timer;
pub(crate) mod touch;
pub(crate) mod zones;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{AddEventListenerOptions, Element, Event, EventTarget, HtmlElement};

/// On the same clock as events' timestamps, in milliseconds.
pub(crate) fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub(crate) fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

fn closest(target: Option<EventTarget>, selector: &str) -> Option<HtmlElement> {
    target?.dyn_into::<Element>().ok()?.closest(selector).ok()??.dyn_into().ok()
}

/// Listens on the window for as long as the calling component lives. Unlike Leptos's own
/// listeners, it may prevent a touch's default.
fn listen<E: JsCast>(name: &'static str, handle: impl Fn(E) + 'static) {
    let listener =
        Closure::<dyn Fn(Event)>::new(move |event: Event| handle(event.unchecked_into()));
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    let _ = window().add_event_listener_with_callback_and_add_event_listener_options(
        name,
        listener.as_ref().unchecked_ref(),
        &options,
    );
    StoredValue::new_local(Listening { name, listener });
}

struct Listening {
    name: &'static str,
    listener: Closure<dyn Fn(Event)>,
}

impl Drop for Listening {
    fn drop(&mut self) {
        let _ = window()
            .remove_event_listener_with_callback(self.name, self.listener.as_ref().unchecked_ref());
    }
}

/// The size of an element, kept up to date.
pub(crate) fn size_of(node: NodeRef<leptos::html::Div>) -> ReadSignal<(f64, f64)> {
    let (size, set_size) = signal((0.0, 0.0));
    let measure = move || {
        if let Some(Some(element)) = node.try_get_untracked() {
            set_size.try_set((element.client_width().into(), element.client_height().into()));
        }
    };
    let callback = Closure::<dyn Fn()>::new(measure);
    let observer = web_sys::ResizeObserver::new(callback.as_ref().unchecked_ref()).ok();
    let kept = StoredValue::new_local((observer, callback));
    Effect::new(move || {
        if let (Some(element), Some(observer)) = (node.get(), &kept.read_value().0) {
            observer.observe(&element);
            measure();
        }
    });
    on_cleanup(move || {
        kept.with_value(|(observer, _)| observer.iter().for_each(|o| o.disconnect()))
    });
    size
}
