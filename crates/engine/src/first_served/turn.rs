//! The deal, a plain turn, and the call.

use protocol::first_served::{Action, Card, Event, HAND_SIZE, Meal, Meals, Win};
use protocol::{Seat, Seats};
use rand::seq::SliceRandom;

use super::{FirstServed, Happening, Phase};
use crate::Rules;

impl FirstServed {
    /// `action` has passed [`Self::allows`].
    pub(super) fn carry_out(&mut self, seat: Seat, action: Action, events: &mut Vec<Happening>) {
        match (self.phase, action) {
            (_, Action::Deal(menu)) => self.deal(menu, events),
            (_, Action::Draw) => {
                self.draw(seat, events);
                self.phase = self.call_from([seat]).unwrap_or(Phase::Discard);
            }
            (_, Action::Discard(card)) => {
                self.discard(seat, card);
                events.push(Happening(Event::Discarded { seat, card: Some(card) }));
                self.next_turn(events);
            }
            (_, Action::Play(mix_up)) => self.play(mix_up, events),
            (Phase::Pick { from }, Action::Pick(place)) => self.pick(from, place, events),
            (Phase::Give { to }, Action::Give(card)) => self.give(to, card, events),
            (_, Action::Drop(first, second)) => self.drop_two(seat, [first, second], events),
            (Phase::Pass { picks }, Action::Pass(card)) => self.pass(picks, seat, card, events),
            (_, Action::Call(meal)) => self.call(seat, meal, events),
            _ => {}
        }
    }

    /// F3
    fn deal(&mut self, menu: Meals, events: &mut Vec<Happening>) {
        self.menu.on = menu;
        self.deck.shuffle(&mut self.chance);
        for _ in 0..usize::from(self.help).min(HAND_SIZE) {
            if let Some(place) = self.deck.iter().position(|&card| card == Card::SUBSTITUTE) {
                let substitute = self.deck.remove(place);
                self.hand_mut(Seat::FIRST).add(substitute);
            }
        }
        for _ in 0..HAND_SIZE {
            for seat in self.turn.leftwards(self.players()) {
                if self.hand(seat).cards().len() < HAND_SIZE
                    && let Some(card) = self.deck.pop()
                {
                    self.hand_mut(seat).add(card);
                }
            }
        }
        events.push(Happening(Event::Dealt { dealer: self.dealer, menu }));
        self.phase = self.call_from(self.turn.leftwards(self.players())).unwrap_or(Phase::Draw);
    }

    /// F4, F6
    pub(super) fn draw(&mut self, seat: Seat, events: &mut Vec<Happening>) {
        if self.deck.is_empty() {
            std::mem::swap(&mut self.deck, &mut self.discards);
            self.deck.shuffle(&mut self.chance);
            events.push(Happening(Event::Reshuffled));
        }
        if let Some(card) = self.deck.pop() {
            self.hand_mut(seat).add(card);
            events.push(Happening(Event::Drew { seat, card: Some(card) }));
        }
    }

    pub(super) fn discard(&mut self, seat: Seat, card: Card) {
        self.hand_mut(seat).remove(card);
        self.discards.push(card);
    }

    /// The call that the table asks of the first of `seats` to match (F16, F17).
    pub(super) fn call_from(&self, seats: impl IntoIterator<Item = Seat>) -> Option<Phase> {
        let matches = |&seat: &Seat| {
            !self.must_spot(seat)
                && self.menu.on.iter().any(|meal| self.hand(seat).makes(&self.kitchen, meal))
        };
        seats.into_iter().find(matches).map(|seat| Phase::Call { seat })
    }

    /// F13
    pub(super) fn next_turn(&mut self, events: &mut Vec<Happening>) {
        self.turn = self.turn.left(self.players());
        while self.skipped.contains(self.turn) {
            self.skipped = self.skipped.without(self.turn);
            events.push(Happening(Event::Skipped { seat: self.turn }));
            self.turn = self.turn.left(self.players());
        }
        self.called_wrong = Seats::EMPTY;
        self.phase = Phase::Draw;
    }

    /// F15, F17
    fn call(&mut self, seat: Seat, meal: Meal, events: &mut Vec<Happening>) {
        if self.matches(seat).contains(meal) {
            let win = Win { seat, meal, cards: self.hand(seat).plate(&self.kitchen, meal) };
            self.wins[seat.index()] = self.wins[seat.index()].saturating_add(1);
            self.phase = Phase::Won(win);
            events.push(Happening(Event::Won(win)));
        } else {
            self.called_wrong = self.called_wrong.with(seat);
            events.push(Happening(Event::CalledWrong { seat, meal }));
        }
    }
}
