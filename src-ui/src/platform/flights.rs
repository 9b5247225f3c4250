//! Things travel from where they were to where they go. The game itself never waits for them.

use std::time::Duration;

use leptos::prelude::*;
use web_sys::{DomRect, HtmlElement};

use super::find;

/// As long as the `fly` animation in the style sheet.
const FLIGHT_MS: u64 = 450;
const STAGGER_MS: u64 = 70;

/// A picture that goes between two elements, named by their `data-anchor`.
pub(crate) struct Flight {
    pub(crate) art: String,
    pub(crate) from: String,
    pub(crate) to: String,
}

/// To be called before the screen changes, while the places of departure still exist.
pub(crate) fn launch(flights: Vec<Flight>) {
    let reduced = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    if flights.is_empty() || reduced.is_some_and(|query| query.matches()) {
        return;
    }
    let departures: Vec<_> = flights.iter().map(|flight| place(&flight.from)).collect();
    request_animation_frame(move || {
        let arrivals: Vec<_> = flights.iter().map(|flight| place(&flight.to)).collect();
        for (order, (flight, route)) in
            (0..).zip(flights.iter().zip(departures.iter().zip(arrivals)))
        {
            if let (Some(from), Some(to)) = route {
                fly(&flight.art, from, &to, order * STAGGER_MS);
            }
        }
    });
}

fn place(anchor: &str) -> Option<DomRect> {
    find(&format!("[data-anchor~='{anchor}']")).map(|element| element.get_bounding_client_rect())
}

fn fly(art: &str, from: &DomRect, to: &DomRect, delay: u64) -> Option<()> {
    let flyer: HtmlElement =
        wasm_bindgen::JsCast::unchecked_into(document().create_element("div").ok()?);
    // `art` is always one of our own names, never a player's text.
    flyer.set_inner_html(&format!("<svg class='art'><use href='#art-{art}'/></svg>"));
    flyer.set_attribute("data-art", art).ok()?;
    let style = HtmlElement::style(&flyer);
    for (end, rect) in [("from", from), ("to", to)] {
        let (x, y) = (rect.x() + rect.width() / 2.0, rect.y() + rect.height() / 2.0);
        let scale = rect.width().min(rect.height()).min(130.0) / 100.0;
        let transform = format!("translate({x}px, {y}px) scale({scale})");
        style.set_property(&format!("--{end}"), &transform).ok()?;
    }
    style.set_property("animation-delay", &format!("{delay}ms")).ok()?;
    find("#flights")?.append_child(&flyer).ok()?;
    set_timeout(move || flyer.remove(), Duration::from_millis(delay + FLIGHT_MS));
    Some(())
}
