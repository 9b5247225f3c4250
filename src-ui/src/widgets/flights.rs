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

/// To be called before the screen changes, while the places of departure still exist.
pub(crate) fn launch(flights: Vec<Flight>) {
    let reduced = || window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    if flights.is_empty() || reduced().is_some_and(|query| query.matches()) {
        return;
    }
    let departures: Vec<_> = flights.iter().map(|flight| pose(&flight.from)).collect();
    request_animation_frame(move || {
        let arrivals: Vec<_> = flights.iter().map(|flight| pose(&flight.to)).collect();
        for (order, (flight, route)) in
            (0..).zip(flights.iter().zip(departures.into_iter().zip(arrivals)))
        {
            if let (Some(from), Some(to)) = route {
                fly(flight, from, to, order * STAGGER_MS);
            }
        }
    });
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

fn fly(Flight { art, to: anchor, .. }: &Flight, from: Pose, to: Pose, delay: u64) -> Option<()> {
    let flyer = document().create_element("div").ok()?;
    flyer.set_attribute("data-art", art).ok()?;
    find("#flights")?.append_child(&flyer).ok()?;
    let shortest_turn = (to.degrees - from.degrees + 180.0).rem_euclid(360.0) - 180.0;
    let [from, to] = [from, Pose { degrees: from.degrees + shortest_turn, ..to }].map(|pose| {
        let Pose { x, y, size, degrees } = pose;
        format!("translate({x}px, {y}px) rotate({degrees}deg) scale({})", size / FLYER)
    });
    let keyframes = JSON::parse(&json!({"transform": [from, to]}).to_string()).ok()?;
    let timing = json!({"duration": FLIGHT_MS, "delay": delay, "easing": "ease-in-out"});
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
