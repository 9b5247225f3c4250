//! Carrying a card: along the fan, or to make a move.

use leptos::prelude::*;
use protocol::Move;
use web_sys::KeyboardEvent;

use super::Shared;
use super::drops::{Carried, Spot};
use super::situation::Topic;
use super::targets::Target;
use crate::picking::Tapped;
use crate::platform::drag::{self, Drag};
use crate::platform::find;

pub(super) fn attend(shared: Shared) {
    let hand = || Some(Spot::Hand.name());
    drag::attend(move |drag| match drag {
        Drag::Began(place) => shared.carried.set(take_up(shared, place.parse().ok())),
        Drag::Moved(by, over) => {
            let Some(carried) = shared.carried.get_untracked() else { return };
            let count = shared.order.read_untracked().len();
            let along = shared.fan.get_untracked().nearest(carried.from, count, by);
            let to = if over == hand() { along } else { carried.from };
            if to != carried.to {
                shared.carried.set(Some(Carried { to, ..carried }));
            }
        }
        // A flick is not aimed, and the discards lie in its way.
        Drag::Flicked(on) if on == hand() || on == Some(Spot::Discards.name()) => {
            let_go(shared, Some(Spot::Counter.name()))
        }
        Drag::Flicked(on) | Drag::Dropped(on) => let_go(shared, on),
    });
}

fn take_up(shared: Shared, place: Option<usize>) -> Option<Carried> {
    let place = place?;
    let from = shared.order.read_untracked().iter().position(|&other| other == place)?;
    let card = untrack(|| shared.with(|now| now.card(Target::Card(place))));
    shared.reading.set(card.filter(|card| card.is_mix_up()).map(Topic::Card));
    Some(Carried { place, from, to: from })
}

fn let_go(shared: Shared, on: Option<String>) {
    let mut drops = shared.drops.get_untracked().into_iter();
    let drop = drops.find(|(spot, _)| Some(spot.name()) == on);
    let Some(Carried { place, from, to }) = shared.carried.write().take() else { return };
    shared.reading.set(None);
    match drop {
        Some((Spot::Hand, _)) => arrange(shared, from, to),
        Some((Spot::Saucer, _)) => {
            shared.set_aside(untrack(|| shared.with(|now| now.card(Target::Card(place)))));
        }
        Some((_, taps)) => match shared.picker.with_untracked(|it| it.follow_through(taps)) {
            Tapped::Chose(action) => {
                shared.thrown.set(Some(place));
                shared.choose(action);
            }
            Tapped::Picked(picked) => shared.picked.set(picked),
            Tapped::NotOffered => {}
        },
        None => {}
    }
}

fn arrange(shared: Shared, from: usize, to: usize) {
    let (mut order, hand) = (shared.order.get_untracked(), shared.hand.get_untracked());
    let Some(hand) = hand.filter(|_| from != to && from.max(to) < order.len()) else { return };
    let moved = order.remove(from);
    order.insert(to, moved);
    let cards = Vec::from_iter(order.iter().filter_map(|&place| hand.cards.get(place).copied()));
    shared.arranged.set(Some(cards.clone()));
    shared.session.make(Move::Arrange(cards));
}

/// Shift and an arrow key move the card at `place` along the fan.
pub(super) fn nudge(shared: Shared, place: usize, event: &KeyboardEvent) {
    let step = match event.key().as_str() {
        "ArrowLeft" => -1,
        "ArrowRight" => 1,
        _ => return,
    };
    let from = shared.order.read_untracked().iter().position(|&other| other == place);
    let is_own = shared.play.read_untracked().actor.is_some();
    if let Some(from) = from.filter(|_| event.shift_key() && is_own) {
        arrange(shared, from, from.saturating_add_signed(step));
        // A node that has moved has lost the focus.
        let card = format!("[data-drag='{place}']");
        request_animation_frame(move || drop(find(&card).map(|card| card.focus())));
    }
}
