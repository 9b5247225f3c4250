//! Carrying a card: along the fan, or to where it stands for some taps.

use leptos::prelude::*;
use protocol::first_served::{Action, Meal, MixUp, Stage};
use protocol::{Move, Seat};
use web_sys::KeyboardEvent;

use super::notes::Topic;
use super::situation::Situation;
use super::targets::{Target, Verb};
use super::{Shared, counter};
use crate::picking::Tapped;
use crate::platform::drag::{self, Drag};
use crate::platform::find;

/// Where a card can be let go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Spot {
    Hand,
    Saucer,
    Discards,
    Seat(Seat),
    Meal(Meal),
    /// Anywhere else.
    Counter,
}

impl Spot {
    /// Its `data-drop`.
    pub(super) fn name(self) -> String {
        match self {
            Spot::Hand => "hand".to_owned(),
            Spot::Saucer => "saucer".to_owned(),
            Spot::Discards => "discards".to_owned(),
            Spot::Seat(seat) => format!("seat-{}", seat.index()),
            Spot::Meal(meal) => <&str>::from(meal).to_owned(),
            Spot::Counter => "counter".to_owned(),
        }
    }
}

/// Each with the taps that it stands for. Of two for one spot, the first counts.
pub(super) type Drops = Vec<(Spot, Vec<Target>)>;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Carried {
    /// In the sorted hand.
    pub(super) place: usize,
    /// Its slot in the fan, and the one that it is over.
    from: usize,
    to: usize,
}

impl Carried {
    /// The other cards make room for it.
    pub(super) fn slot_of(self, index: usize) -> usize {
        match index {
            _ if self.from < index && index <= self.to => index - 1,
            _ if self.to <= index && index < self.from => index + 1,
            _ => index,
        }
    }
}

/// For the card at `place` in the hand.
pub(super) fn drops(now: &Situation, place: usize) -> Drops {
    let (card, players) = (Target::Card(place), now.play.players.len());
    let Some(holder) = now.play.actor else { return Vec::new() };
    let saucer = counter::can_set_aside(now).then_some(Spot::Saucer);
    let mut drops =
        Vec::from_iter(saucer.into_iter().chain([Spot::Hand]).map(|it| (it, Vec::new())));
    if now.board.view.stage == Stage::Drop && now.picker.can_begin(&[card]) {
        // The first card waits, picked, for the second.
        let other = now.picker.picked.iter().copied().rfind(|&other| other != card);
        let taps = other.map_or(vec![card], |other| vec![other, card, Target::Button(Verb::Drop)]);
        drops.extend([Spot::Discards, Spot::Counter].map(|spot| (spot, taps.clone())));
        return drops;
    }
    let play = vec![card, Target::Button(Verb::Play)];
    drops.extend(now.picker.can_begin(&play).then_some((Spot::Counter, play)));
    let left = Spot::Seat(holder.left(players));
    for (path, action) in now.picker.paths.iter().filter(|(path, _)| path.first() == Some(&card)) {
        let (spots, taps) = match (*action, &path[..], now.board.view.stage) {
            (_, &[_, Target::Seat(seat), ..], _) => (vec![Spot::Seat(seat)], &path[..2]),
            (_, &[_, Target::Meal(meal), ..], _) => (vec![Spot::Meal(meal)], &path[..2]),
            (Action::Discard(_), ..) => (vec![Spot::Discards, Spot::Counter], &path[..]),
            (Action::Give(_), _, Stage::Give(to)) => {
                (vec![Spot::Seat(to), Spot::Counter], &path[..])
            }
            (Action::Pass(_) | Action::Play(MixUp::PlateDrop), ..) => {
                (vec![left, Spot::Counter], &path[..])
            }
            _ => (Vec::new(), &path[..]),
        };
        drops.extend(spots.into_iter().map(|spot| (spot, taps.to_vec())));
    }
    drops
}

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

#[test]
fn on_the_counter_a_mix_up_is_played_and_any_other_card_is_discarded() {
    use protocol::first_served::Card;
    let verbs = |card: Card| {
        let hold = |play: &mut protocol::Play| {
            let protocol::Board::FirstServed(board) = &mut play.board else { unreachable!() };
            board.view.hand.as_mut().unwrap().cards = vec![card];
            board.actions = vec![Action::Discard(card), Action::Play(MixUp::PlateDrop)];
        };
        let drops = super::situation::sample(|it| it.can_set_aside, hold, |now| drops(now, 0));
        [Spot::Counter, Spot::Discards]
            .map(|spot| drops.iter().find(|it| it.0 == spot).unwrap().1[1])
    };
    assert_eq!(verbs(Card::PlateDrop), [Verb::Play, Verb::Discard].map(Target::Button));
    assert_eq!(verbs(Card::Rice), [Verb::Discard; 2].map(Target::Button));
}
