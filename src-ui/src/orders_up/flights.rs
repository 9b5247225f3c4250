//! Which pictures travel for each event, and between which places.

use protocol::orders_up::{CheckId, Event, Space, Tile};

use crate::widgets::flights::Flight;
use crate::widgets::id;

pub(super) fn space_anchor(space: Space) -> String {
    format!("space-{}-{}", space.check.0, space.index)
}

pub(super) fn check_anchor(check: CheckId) -> String {
    format!("check-{}", check.0)
}

pub(super) fn pile_anchor(tile: Tile) -> String {
    format!("pile-{}", id(tile))
}

pub(super) fn stack_anchor(stack: u8) -> String {
    format!("stack-{stack}")
}

pub(crate) fn flights(events: &[Event]) -> Vec<Flight> {
    let flight = |tile: Tile, from, to| Flight { art: id(tile).to_owned(), from, to };
    let mut drawn_from = "die".to_owned();
    let mut flights = Vec::new();
    for &event in events {
        match event {
            Event::Served { tile, stack: from }
            | Event::Drew { tile, stack: from, fits: false, .. } => {
                flights.push(flight(tile, stack_anchor(from), pile_anchor(tile)));
            }
            Event::Drew { stack: from, .. } => drawn_from = stack_anchor(from),
            Event::Placed { tile, to, .. } => {
                flights.push(flight(tile, drawn_from.clone(), space_anchor(to)))
            }
            Event::Took { tile, to, .. } => {
                flights.push(flight(tile, pile_anchor(tile), space_anchor(to)))
            }
            Event::MovedWild { wild, from, to, .. } => {
                flights.push(flight(wild, space_anchor(from), space_anchor(to)));
            }
            Event::GaveBack { tile, from, .. } => {
                flights.push(flight(tile, space_anchor(from), pile_anchor(tile)))
            }
            Event::Traded { gave, got, .. } => flights.extend([gave, got].map(|check| {
                let anchor = check_anchor(check);
                Flight { art: "guest-check".to_owned(), from: anchor.clone(), to: anchor }
            })),
            _ => {}
        }
    }
    flights
}
