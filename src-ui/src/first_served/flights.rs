//! Which pictures travel for each event, and between which places.

use protocol::first_served::{Card, Event};
use protocol::{FirstServedBoard, Seat};

use crate::widgets::flights::Flight;
use crate::widgets::id;

pub(super) fn card_anchor(card: Card) -> String {
    format!("card-{}", id(card))
}

/// Hidden cards travel face down, so that nothing of a hand is still in the air once it is covered.
pub(crate) fn flights(board: &FirstServedBoard, events: &[Event]) -> Vec<Flight> {
    let holder = board.view.hand.as_ref().map(|hand| hand.seat);
    let at = |seat: Seat| {
        if Some(seat) == holder { "hand".to_owned() } else { format!("seat-{}", seat.index()) }
    };
    let back = |from, to| Flight { art: "card-back".to_owned(), from, to };
    let (deck, discards) = (|| "deck".to_owned(), || "discards".to_owned());
    let route = |event: &Event| match *event {
        Event::Dealt { .. } => {
            Seat::all(board.view.hand_sizes.len()).map(|seat| back(deck(), at(seat))).collect()
        }
        Event::Drew { seat, card: Some(card) } if Some(seat) == holder => {
            vec![back(deck(), card_anchor(card))]
        }
        Event::Drew { seat, .. } => vec![back(deck(), at(seat))],
        Event::Discarded { seat, .. } => vec![back(at(seat), discards())],
        Event::Dropped { seat, .. } => vec![back(at(seat), discards()), back(at(seat), discards())],
        Event::Took { seat, from, .. } => vec![back(at(from), at(seat))],
        Event::Reshuffled => vec![back(discards(), deck())],
        // What else moves, a skit moves.
        _ => Vec::new(),
    };
    events.iter().flat_map(route).collect()
}
