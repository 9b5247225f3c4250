//! The Kitchen Mix Ups (F5, F7 to F13).

use protocol::Seat;
use protocol::first_served::{Card, Event, MixUp};
use rand::seq::SliceRandom;

use super::{FirstServed, Happening, Phase};
use crate::Rules;

impl FirstServed {
    pub(super) fn play(&mut self, mix_up: MixUp, events: &mut Vec<Happening>) {
        self.discard(self.turn, mix_up.card());
        events.push(Happening(Event::Played { seat: self.turn, mix_up }));
        let menu = &mut self.menu;
        match mix_up {
            MixUp::IngredientSwap(from) => return self.phase = Phase::Pick { from },
            MixUp::PlateDrop => return self.phase = Phase::Drop,
            MixUp::ChefsSpecial => return self.phase = Phase::Pass { picks: Default::default() },
            MixUp::MenuSwap { off, on: Some(on) } => {
                menu.on = menu.on.without(off).with(on);
                menu.swapped_out = menu.swapped_out.with(off);
            }
            MixUp::MenuSwap { off, on: None } | MixUp::EightySix(off) => {
                menu.on = menu.on.without(off);
                menu.eighty_sixed = menu.eighty_sixed.with(off);
            }
            MixUp::Restock(Some(meal)) => {
                menu.on = menu.on.with(meal);
                menu.eighty_sixed = menu.eighty_sixed.without(meal);
            }
            MixUp::Restock(None) => {}
            MixUp::HealthInspection(target) => self.skipped = self.skipped.with(target),
        }
        self.resolved(events);
    }

    /// The fan is shuffled, so that a place in it tells nothing (F10).
    pub(super) fn pick(&mut self, from: Seat, place: u8, events: &mut Vec<Happening>) {
        let mut fan = self.hand(from).cards().to_vec();
        fan.shuffle(&mut self.chance);
        let card = fan[usize::from(place)];
        self.hand_over(from, self.turn, card);
        events.push(Happening(Event::Took { seat: self.turn, from, card: Some(card) }));
        self.phase = Phase::Give { to: from };
    }

    pub(super) fn give(&mut self, to: Seat, card: Card, events: &mut Vec<Happening>) {
        self.hand_over(self.turn, to, card);
        events.push(Happening(Event::Gave { seat: self.turn, to, card: Some(card) }));
        self.resolved(events);
    }

    /// F11
    pub(super) fn drop_two(&mut self, seat: Seat, cards: [Card; 2], events: &mut Vec<Happening>) {
        cards.into_iter().for_each(|card| self.discard(seat, card));
        events.push(Happening(Event::Dropped { seat, cards: Some(cards) }));
        self.draw(seat, events);
        self.draw(seat, events);
        self.resolved(events);
    }

    /// F12
    pub(super) fn pass(
        &mut self,
        mut picks: [Option<Card>; Seat::LIMIT],
        picker: Seat,
        card: Card,
        events: &mut Vec<Happening>,
    ) {
        picks[picker.index()] = Some(card);
        self.phase = Phase::Pass { picks };
        if !self.awaited().is_empty() {
            return;
        }
        for (seat, card) in Seat::all(self.players()).zip(picks.into_iter().flatten()) {
            let to = seat.left(self.players());
            self.hand_over(seat, to, card);
            events.push(Happening(Event::Passed { seat, to, card: Some(card) }));
        }
        self.resolved(events);
    }

    fn hand_over(&mut self, from: Seat, to: Seat, card: Card) {
        self.hand_mut(from).remove(card);
        self.hand_mut(to).add(card);
    }

    /// F16
    fn resolved(&mut self, events: &mut Vec<Happening>) {
        match self.call_from(self.turn.leftwards(self.players())) {
            Some(call) => self.phase = call,
            None => self.next_turn(events),
        }
    }
}
