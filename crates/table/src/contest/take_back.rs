//! Undoing a mis-tap, so long as it has told nobody anything.

use protocol::first_served::{self as fs, MixUp};
use protocol::orders_up as ou;
use protocol::{Refusal, Seat, Seats};

use super::Contest;
use crate::game::Entry;

impl Contest {
    /// Whether the last move is one that somebody in `seats` made and can take back.
    pub(crate) fn can_take_back(&self, seats: Seats) -> bool {
        let mover = self.save.moves.last().and_then(Entry::seat);
        self.reversible > 0 && mover.is_some_and(|mover| seats.contains(mover))
    }

    /// Makes the moves of `seats` final.
    pub(crate) fn commit(&mut self, seats: Seats) {
        if self.can_take_back(seats) {
            self.reversible = 0;
        }
    }

    /// Returns whose move it was.
    pub(crate) fn take_back(&mut self, seats: Seats) -> Result<Option<Seat>, Refusal> {
        let (_, earlier) = (self.save.moves.split_last())
            .filter(|_| self.can_take_back(seats))
            .ok_or(Refusal::NothingToTakeBack)?;
        (self.save.position, self.history) = self.save.opening.after(earlier)?;
        self.reversible -= 1;
        Ok(self.save.moves.pop().and_then(|entry| entry.seat()))
    }

    /// How many moves can be taken back once `entry`, whose events begin at `start`, is made.
    pub(super) fn reversible_after(&self, entry: &Entry, start: usize) -> usize {
        let by_a_person = entry.seat().is_some_and(|seat| self.save.people().contains(seat));
        let same_player = self.save.moves.last().and_then(Entry::seat) == entry.seat();
        match (by_a_person && self.tells_nothing(entry, start), same_player) {
            (false, _) => 0,
            (true, false) => 1,
            (true, true) => self.reversible + 1,
        }
    }

    fn tells_nothing(&self, entry: &Entry, start: usize) -> bool {
        match entry {
            Entry::Race(_) => false,
            Entry::OrdersUp(..) => !self.history.orders_up[start..].iter().any(|event| {
                use ou::Event::*;
                matches!(event, Rolled { .. } | Served { .. } | Drew { .. } | Ended(_))
            }),
            // A new menu or a moved card is checked against other hands, and the table's silence
            // would then tell what they do not hold.
            Entry::FirstServed(_, action) => match action {
                fs::Action::Discard(_) => true,
                fs::Action::Pass(_) => self.history.len() == start,
                fs::Action::Play(mix_up) => !matches!(
                    mix_up,
                    MixUp::MenuSwap { .. } | MixUp::EightySix(_) | MixUp::Restock(Some(_))
                ),
                _ => false,
            },
        }
    }
}
