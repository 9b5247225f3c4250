//! What people do with their cards between moves, and the passes that follow from it.

use protocol::first_served::{Action, Card};
use protocol::{Refusal, Seat};

use super::Match;
use crate::grip::Grip;
use crate::position::{Entry, Gesture};

impl Match {
    pub fn grip(&self, seat: Seat) -> Grip {
        self.save.grips.get(seat.index()).cloned().unwrap_or_default()
    }

    pub fn arrange(&mut self, seat: Seat, cards: &[Card]) -> Result<(), Refusal> {
        let hand = self.game.turn().and(self.game.hand(seat)).ok_or(Refusal::Illegal)?;
        self.grip_mut(seat).arrange(cards, &hand.cards).then_some(()).ok_or(Refusal::Stale)
    }

    /// It is done on the seat's own turn, between the draw and the discard.
    pub fn can_set_aside(&self, seat: Seat) -> bool {
        self.game.moves(seat).iter().any(|entry| entry.gesture() == Gesture::Discard)
    }

    pub fn set_aside(&mut self, seat: Seat, card: Option<Card>) -> Result<(), Refusal> {
        let (turn, hand) = (self.game.turn().zip(self.game.hand(seat)))
            .filter(|(_, hand)| card.is_none_or(|card| hand.cards.contains(&card)))
            .filter(|_| self.can_set_aside(seat))
            .ok_or(Refusal::Illegal)?;
        self.grip_mut(seat).set_aside(card, &hand.cards, turn.menu);
        Ok(())
    }

    /// A person's pass for which they need not be asked (F26, F27).
    pub fn standing_pass(&self) -> Option<Entry> {
        self.awaited_people().iter().find_map(|seat| {
            let is_pass = |entry: &Entry| entry.gesture() == Gesture::Pass;
            let passes = Some(self.game.moves(seat)).filter(|moves| moves.iter().any(is_pass))?;
            let spare =
                self.grip(seat).spare().map(|it| Entry::FirstServed(seat, Action::Pass(it)));
            let chefs_choice = || Entry::of(Some(seat), &self.chefs_choice(seat)?.r#move);
            (spare.filter(|spare| passes.contains(spare)))
                .or_else(|| self.save.options.quick_pass.then(chefs_choice)?)
        })
    }

    pub(super) fn follow_grips(&mut self) {
        let Some(turn) = self.game.turn() else { return self.save.grips.clear() };
        for (seat, grip) in Seat::all(self.save.players.len()).zip(&mut self.save.grips) {
            self.game.hand(seat).inspect(|hand| grip.follow(&hand.cards, turn.menu));
        }
    }

    fn grip_mut(&mut self, seat: Seat) -> &mut Grip {
        self.save.grips.resize(self.save.players.len(), Grip::default());
        &mut self.save.grips[seat.index()]
    }
}
