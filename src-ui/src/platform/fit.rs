//! Shrinks the text of every `.fit` element until it fits its box. Long names, German and large
//! text together leave no one size that suits every table.

use std::cell::Cell;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Event, HtmlElement, MutationObserver, MutationObserverInit};

use super::listen;

const SCALES: [&str; 8] = ["1", ".92", ".84", ".76", ".68", ".6", ".52", ".44"];
/// Words stay whole unless that would take smaller text than this step's.
const BREAK_WORDS_FROM: usize = 4;

thread_local! {
    static SCHEDULED: Cell<bool> = const { Cell::new(false) };
}

pub(crate) fn watch() {
    let callback = Closure::<dyn Fn()>::new(schedule).into_js_value();
    let changes = MutationObserverInit::new();
    changes.set_subtree(true);
    changes.set_child_list(true);
    changes.set_character_data(true);
    changes.set_attribute_filter(&js_sys::Array::of2(&"class".into(), &"open".into()));
    if let Ok(observer) = MutationObserver::new(callback.unchecked_ref()) {
        let _ = observer.observe_with_options(&document(), &changes);
    }
    listen("resize", |_: Event| schedule());
    let _ = document()
        .fonts()
        .add_event_listener_with_callback("loadingdone", callback.unchecked_ref());
}

pub(crate) fn schedule() {
    if !SCHEDULED.replace(true) {
        request_animation_frame(|| {
            SCHEDULED.set(false);
            fit_all();
        });
    }
}

/// All elements take each step together, so that a step costs one layout.
fn fit_all() {
    let Ok(nodes) = document().query_selector_all(".fit") else { return };
    let elements = (0..nodes.length()).filter_map(|index| nodes.get(index)?.dyn_into().ok());
    let changed: Vec<HtmlElement> = elements
        .filter(|element| overflows(element) || has_changed_since_shrunk(element))
        .collect();
    let mut too_large = changed.clone();
    for (step, scale) in SCALES.into_iter().enumerate() {
        let wrap = if step < BREAK_WORDS_FROM { "normal" } else { "anywhere" };
        for element in &too_large {
            let _ = HtmlElement::style(element).set_property("--fit", scale);
            let _ = HtmlElement::style(element).set_property("--wrap", wrap);
        }
        too_large.retain(overflows);
    }
    for element in changed {
        let _ = element.set_attribute("data-fitted", &signature(&element));
    }
}

fn overflows(element: &HtmlElement) -> bool {
    element.scroll_height() > element.client_height() + 1
        || element.scroll_width() > element.client_width()
}

fn has_changed_since_shrunk(element: &HtmlElement) -> bool {
    element.get_attribute("data-fitted").is_some_and(|fitted| fitted != signature(element))
}

fn signature(element: &HtmlElement) -> String {
    let length = element.text_content().map_or(0, |text| text.len());
    let (width, height) = (element.client_width(), element.client_height());
    format!("{length} {width} {height} {} {}", element.scroll_width(), element.scroll_height())
}
