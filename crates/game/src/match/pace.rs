//! What needs nobody to choose, and how long the table waits before it does that.

use protocol::{Millis, Pace, Seat};

use super::Match;
use crate::position::{Entry, Gesture};

impl Match {
    /// Three bots' plain turns, after a person's, take three seconds.
    pub fn pause_before_going_on(&self, pace: Pace) -> Millis {
        const TO_WATCH: i32 = 1600;
        const TO_TAKE_BACK: i32 = 1400;
        const OTHERWISE: i32 = 800;
        let steady = match self.is_acting_out() {
            true => TO_WATCH,
            _ if self.reversible > 0 => TO_TAKE_BACK,
            _ => OTHERWISE,
        };
        Millis(match pace {
            Pace::Slow => steady * 2,
            Pace::Steady => steady,
            Pace::Quick => steady / 3,
        })
    }

    /// Whether the last move takes a moment to watch.
    pub fn is_acting_out(&self) -> bool {
        matches!(
            self.save.moves.last().map(Entry::gesture),
            Some(Gesture::Spectacle | Gesture::Pass)
        )
    }

    pub fn only_move(&self, seat: Seat) -> Option<Entry> {
        self.game.only_move(seat, self.save.options, self.is_tutorial)
    }
}
