//! Things travel from where they were to where they go. The game itself never waits for them.

use std::time::Duration;

use leptos::prelude::*;
use web_sys::{Element, HtmlElement};

use super::find;

/// As long as the `fly` animation in the style sheet.
const FLIGHT_MS: u64 = 450;
const STAGGER_MS: u64 = 70;
/// A flyer's size in the style sheet, and the most that it grows to.
const FLYER: f64 = 100.0;
const LARGEST: f64 = 130.0;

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
    let flyer: HtmlElement =
        wasm_bindgen::JsCast::unchecked_into(document().create_element("div").ok()?);
    // `art` is always one of our own names, never a player's text.
    flyer.set_inner_html(&format!("<svg class='art'><use href='#art-{art}'/></svg>"));
    let shortest_turn = (to.degrees - from.degrees + 180.0).rem_euclid(360.0) - 180.0;
    let to = Pose { degrees: from.degrees + shortest_turn, ..to };
    let style = HtmlElement::style(&flyer);
    for (end, Pose { x, y, size, degrees }) in [("--from", from), ("--to", to)] {
        let transform =
            format!("translate({x}px, {y}px) rotate({degrees}deg) scale({})", size / FLYER);
        style.set_property(end, &transform).ok()?;
    }
    style.set_property("animation-delay", &format!("{delay}ms")).ok()?;
    find("#flights")?.append_child(&flyer).ok()?;

    // A lone piece is not seen at its new place until it gets there.
    let piece = format!("[data-anchor='{anchor}']:not(:has(.count)) > .art > [href='#art-{art}']");
    let piece = document().query_selector(&piece).ok().flatten();
    let _ = piece.as_ref().map(|piece| piece.set_attribute("opacity", "0"));
    let land = move || {
        flyer.remove();
        let _ = piece.map(|piece| piece.remove_attribute("opacity"));
    };
    set_timeout(land, Duration::from_millis(delay + FLIGHT_MS));
    Some(())
}
