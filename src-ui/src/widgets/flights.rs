//! Things travel from where they were to where they go. The game itself never waits for them.

use gloo_events::EventListener;
use js_sys::JSON;
use leptos::prelude::*;
use serde_json::json;
use wasm_bindgen::prelude::*;
use web_sys::{Element, EventTarget};

use crate::platform::find;

const FLIGHT_MS: u64 = 450;
const STAGGER_MS: u64 = 70;
/// A flyer's size in the style sheet, and the most that it grows to.
const FLYER: f64 = 100.0;
const LARGEST: f64 = 130.0;

#[wasm_bindgen]
extern "C" {
    /// An element, with the method that web-sys still counts as unstable.
    type Animatable;

    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &JsValue, timing: &JsValue) -> EventTarget;
}

/// A picture that goes between two elements, named by their `data-anchor`.
pub(crate) struct Flight {
    pub(crate) art: String,
    pub(crate) from: String,
    pub(crate) to: String,
}

#[derive(Clone, Copy)]
struct Pose {
    x: f64,
    y: f64,
    size: f64,
    degrees: f64,
}

/// To be called before the screen changes, while the places of departure still exist. One that
/// comes only with the change is found after it.
pub(crate) fn launch(flights: Vec<Flight>) {
    if flights.is_empty() || prefers_stillness() {
        return;
    }
    let departures: Vec<_> = flights.iter().map(|flight| pose(&flight.from)).collect();
    request_animation_frame(move || {
        let route = |(flight, from): (&Flight, Option<Pose>)| {
            Some([from.or_else(|| pose(&flight.from))?, pose(&flight.to)?])
        };
        let routes: Vec<_> = flights.iter().zip(departures).map(route).collect();
        for (order, (flight, route)) in (0..).zip(flights.iter().zip(routes)) {
            route.and_then(|route| fly(&flight.art, &flight.to, &route, order * STAGGER_MS));
        }
    });
}

/// There and back again. It too is to be called before the screen changes.
pub(crate) fn bounce(Flight { art, from, to }: Flight) {
    let Some(there) = pose(&to).filter(|_| !prefers_stillness()) else { return };
    request_animation_frame(move || {
        pose(&from).and_then(|home| fly(&art, &from, &[home, there, home], 0));
    });
}

fn prefers_stillness() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    query.is_some_and(|query| query.matches())
}

fn pose(anchor: &str) -> Option<Pose> {
    let element = Element::from(find(&format!("[data-anchor='{anchor}']"))?);
    let rect = element.get_bounding_client_rect();
    let turns = std::iter::successors(Some(element), |inner| inner.parent_element()).filter_map(
        |element| {
            let style = window().get_computed_style(&element).ok()??;
            style.get_property_value("rotate").ok()?.strip_suffix("deg")?.parse::<f64>().ok()
        },
    );
    Some(Pose {
        x: rect.x() + rect.width() / 2.0,
        y: rect.y() + rect.height() / 2.0,
        size: rect.width().min(rect.height()).min(LARGEST),
        degrees: turns.sum(),
    })
}

/// `anchor` is where the route ends.
fn fly(art: &str, anchor: &str, route: &[Pose], delay: u64) -> Option<()> {
    let flyer = document().create_element("div").ok()?;
    flyer.set_attribute("data-art", art).ok()?;
    find("#flights")?.append_child(&flyer).ok()?;
    let start = route.first()?.degrees;
    let transforms = Vec::from_iter(route.iter().map(|&Pose { x, y, size, degrees }| {
        let degrees = start + (degrees - start + 180.0).rem_euclid(360.0) - 180.0;
        format!("translate({x}px, {y}px) rotate({degrees}deg) scale({})", size / FLYER)
    }));
    let keyframes = JSON::parse(&json!({"transform": transforms}).to_string()).ok()?;
    let duration = FLIGHT_MS * route.len() as u64 / 2;
    let timing = json!({"duration": duration, "delay": delay, "easing": "ease-in-out"});
    let flight = flyer
        .unchecked_ref::<Animatable>()
        .animate(&keyframes, &JSON::parse(&timing.to_string()).ok()?);

    // A lone piece is not seen at its new place until it gets there.
    let piece = find(&format!("[data-anchor='{anchor}']:not(.several) > [data-art='{art}']"));
    let _ = piece.as_ref().map(|piece| piece.set_attribute("data-in-flight", ""));
    let land = move |_: &_| {
        flyer.remove();
        let _ = piece.map(|piece| piece.remove_attribute("data-in-flight"));
    };
    EventListener::once(&flight, "finish", land).forget();
    Some(())
}
