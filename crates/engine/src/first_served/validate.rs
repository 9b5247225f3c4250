//! Whether a position read from outside is legal.

use protocol::first_served::{Card, HAND_SIZE, MEALS, Menu};
use protocol::{Flaw, GameKind, Seat, Seats};

use super::{FirstServed, Phase};
use crate::Rules;

impl FirstServed {
    pub(super) fn validate_seats(&self) -> Result<(), Flaw> {
        Flaw::Players.unless(GameKind::FirstServed.players().contains(&self.players()))?;
        let named = match self.phase {
            Phase::Pick { from: seat } | Phase::Give { to: seat } | Phase::Call { seat } => {
                Seats::of(seat)
            }
            Phase::Pass { picks } => {
                Seat::all(Seat::LIMIT).filter(|seat| picks[seat.index()].is_some()).collect()
            }
            Phase::Won(win) => Seats::of(win.seat),
            Phase::Deal | Phase::Draw | Phase::Discard | Phase::Drop => Seats::EMPTY,
        };
        let marked = self.skipped.or(self.called_wrong).or(self.helpers);
        let named = named.or(marked).with(self.dealer).with(self.turn);
        Flaw::Seat.unless(named.iter().all(|seat| seat.index() < self.players()))
    }

    pub(super) fn validate_cards(&self) -> Result<(), Flaw> {
        Flaw::HandSize.unless(Seat::all(self.players()).all(|seat| {
            let size = self.hand(seat).cards().len();
            let active = seat == self.turn;
            match self.phase {
                Phase::Deal => size == 0,
                Phase::Discard | Phase::Give { .. } if active => size == HAND_SIZE + 1,
                Phase::Give { to } if to == seat => size == HAND_SIZE - 1,
                Phase::Call { .. } | Phase::Won(_) if active => size >= HAND_SIZE,
                _ => size == HAND_SIZE,
            }
        }))?;
        let held = self.hands.iter().flat_map(|hand| hand.cards());
        let mut cards: Vec<Card> = held.chain(&self.deck).chain(&self.discards).copied().collect();
        cards.sort_unstable();
        Flaw::Cards.unless(cards == self.kitchen.cards())
    }

    pub(super) fn validate_menu(&self) -> Result<(), Flaw> {
        let Menu { on, eighty_sixed, swapped_out } = self.menu;
        let in_round = on.len() + eighty_sixed.len();
        Flaw::Menu.unless(if self.phase == Phase::Deal {
            self.menu == Menu::default()
        } else {
            !on.is_empty()
                && in_round >= self.fewest_meals()
                && self.menu.unused(self.kitchen.meals()).len() + in_round + swapped_out.len()
                    == MEALS
        })
    }

    pub(super) fn validate_tally(&self) -> Result<(), Flaw> {
        Flaw::Tally.unless(self.wins.len() == self.players() && self.target != Some(0))?;
        Flaw::Tally.unless(Seat::all(self.players()).zip(&self.wins).all(|(seat, &wins)| {
            let just_won = self.win().is_some_and(|win| win.seat == seat);
            let before = wins.checked_sub(just_won.into());
            before.is_some_and(|wins| self.target.is_none_or(|target| wins < target.into()))
        }))
    }

    pub(super) fn validate_phase(&self) -> Result<(), Flaw> {
        let follows = match self.phase {
            Phase::Deal => {
                self.discards.is_empty()
                    && self.skipped.is_empty()
                    && self.turn == self.dealer.left(self.players())
            }
            Phase::Draw | Phase::Discard => self.call_from(Seat::all(self.players())).is_none(),
            Phase::Drop => true,
            Phase::Pick { from: other } | Phase::Give { to: other } => other != self.turn,
            Phase::Pass { picks } => {
                let held =
                    |seat: Seat| picks[seat.index()].is_none_or(|c| self.hand(seat).count(c) > 0);
                !self.awaited().is_empty() && Seat::all(self.players()).all(held)
            }
            Phase::Call { seat } => self.call_from([seat]).is_some(),
            Phase::Won(win) => {
                self.matches(win.seat).contains(win.meal)
                    && self.hand(win.seat).plate(&self.kitchen, win.meal) == win.cards
            }
        };
        Flaw::Phase.unless(follows && !self.skipped.contains(self.turn))
    }
}
