//! What the events of a round are worth.

use protocol::first_served::{Card, Event, MixUp, Win};
use protocol::{Feat, Seat, Set, Sticker};

use crate::deeds::{Deed, those};

/// Turns to a meal, and Mix Ups in a round.
const THREE: usize = 3;

pub(super) fn deeds(event: Event) -> Vec<Deed> {
    use Event::*;
    let once = |seat, feat| vec![(seat, feat, 1)];
    match event {
        Drew { seat, .. } => once(seat, Feat::CardsDrawn),
        Played { seat, mix_up: MixUp::HealthInspection(inspected) } => {
            [once(seat, Feat::MostMixUps), once(inspected, Feat::MostInspected)].concat()
        }
        Played { seat, .. } => once(seat, Feat::MostMixUps),
        Took { seat, .. } => once(seat, Feat::MostCardsTaken),
        Dropped { seat, .. } => once(seat, Feat::MostPlatesDropped),
        Won(win) => once(win.seat, Feat::MealsServed),
        _ => Vec::new(),
    }
}

/// Turns can be counted only if the events go back to the deal.
pub(super) fn is_whole(events: &[Event]) -> bool {
    matches!(events, [Event::Dealt { .. }, ..])
}

pub(super) fn stickers(seat: Seat, events: &[Event], win: Option<Win>) -> Set<Sticker> {
    let played = Vec::from_iter(events.iter().filter_map(|event| match *event {
        Event::Played { seat: by, mix_up } if by == seat => Some(mix_up),
        _ => None,
    }));
    // A turn ends with a discard or a Mix Up, unless it wins.
    let is_discard =
        |event: &&Event| matches!(event, Event::Discarded { seat: by, .. } if *by == seat);
    let turns = events.iter().filter(is_discard).count() + played.len();
    let win = win.filter(|win| win.seat == seat);
    those([
        (Sticker::Substitute, win.is_some_and(|win| win.cards.contains(&Card::SUBSTITUTE))),
        (Sticker::QuickMeal, win.is_some() && is_whole(events) && turns < THREE),
        (Sticker::Inspector, played.iter().any(|it| it.card() == Card::HEALTH_INSPECTION)),
        (Sticker::Butterfingers, played.contains(&MixUp::PlateDrop)),
        (Sticker::Mixer, played.len() >= THREE),
    ])
}
