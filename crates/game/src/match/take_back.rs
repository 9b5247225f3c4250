//! Undoing a mis-tap, so long as it has told nobody anything.

use protocol::{Refusal, Seat, Seats};

use super::Match;
use crate::position::Entry;

impl Match {
    /// Whether the last move is one that somebody in `seats` made and can take back.
    pub fn can_take_back(&self, seats: Seats) -> bool {
        let mover = self.save.moves.last().and_then(Entry::seat);
        self.reversible > 0 && mover.is_some_and(|mover| seats.contains(mover))
    }

    /// Makes the moves of `seats` final.
    pub fn commit(&mut self, seats: Seats) {
        if self.can_take_back(seats) {
            self.reversible = 0;
        }
    }

    /// Returns whose move it was.
    pub fn take_back(&mut self, seats: Seats) -> Result<Option<Seat>, Refusal> {
        let (_, earlier) = (self.save.moves.split_last())
            .filter(|_| self.can_take_back(seats))
            .ok_or(Refusal::NothingToTakeBack)?;
        self.game = self.save.opening.after(earlier)?;
        self.save.position = self.game.position();
        self.reversible -= 1;
        Ok(self.save.moves.pop().and_then(|entry| entry.seat()))
    }

    /// How many moves can be taken back once `entry`, whose events begin at `start`, is made.
    pub(super) fn reversible_after(&self, entry: &Entry, start: usize) -> usize {
        let by_a_person = entry.seat().is_some_and(|seat| self.save.people().contains(seat));
        let same_player = self.save.moves.last().and_then(Entry::seat) == entry.seat();
        match (by_a_person && self.game.tells_nothing(entry, start), same_player) {
            (false, _) => 0,
            (true, false) => 1,
            (true, true) => self.reversible + 1,
        }
    }
}
