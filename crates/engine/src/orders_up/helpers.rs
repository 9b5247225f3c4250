//! The little helpers (O25). They slap all the time, so it is a lot that decides when a slap counts.

use protocol::orders_up::Face;
use protocol::{Seat, Seats};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::OrdersUp;
use crate::Rules;

pub(super) const HELPERS_DISHES: usize = 3;
/// A helper who is due a dish has a turn at the bell on one roll in so many.
const DUE: u32 = 3;
/// Their last dish waits until somebody else is this near to winning.
const NEARLY: usize = 2;
/// It is then one roll in so many, by the number of players from two. The simulator's tests keep
/// these at a fair share of the wins.
const FOR_THE_WIN: [u32; 5] = [6, 15, 23, 34, 47];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Helpers {
    pub(super) seats: Seats,
    /// Those whose slap counts on this roll.
    pub(super) lucky: Seats,
}

impl Helpers {
    pub(super) fn unlucky(self) -> Seats {
        self.seats.minus(self.lucky)
    }
}

impl OrdersUp {
    pub(super) fn is_helper(&self, seat: Seat) -> bool {
        self.helpers.seats.contains(seat)
    }

    /// Draws the helpers' lots, and rolls.
    pub(super) fn roll(&mut self) -> Face {
        self.helpers.lucky = Seats::EMPTY;
        for seat in self.helpers.seats {
            if self.odds(seat).is_some_and(|odds| self.chance.random_ratio(1, odds)) {
                self.helpers.lucky = self.helpers.lucky.with(seat);
            }
        }
        let die = self.kitchen.die();
        loop {
            let face = die[self.chance.random_range(0..die.len())];
            if !self.is_helper(self.roller) || self.suits_a_helper(face) {
                return face;
            }
        }
    }

    /// A helper's own roll never costs them anything, nor serves them out of turn.
    fn suits_a_helper(&self, face: Face) -> bool {
        match face {
            Face::OrdersUp => !self.racers().is_empty(),
            Face::FreeMeal => self.helpers.lucky.contains(self.roller),
            Face::AddTwo => true,
            Face::MixUp | Face::Break => false,
        }
    }

    /// One in how many, if the helper is due a dish. They keep pace with the leader of the others.
    fn odds(&self, seat: Seat) -> Option<u32> {
        let mut others = Seat::all(self.players()).filter(|&it| !self.is_helper(it));
        let Some(lead) = others.clone().map(|it| self.empty_spaces(it)).min() else {
            return Some(1);
        };
        let all = self.spaces(others.next()?).count();
        // With no stacks, the kitchen may be kept open by a tile that only the helper can take.
        let is_due = |by| lead <= by || self.stacks_are_empty();
        match self.empty_spaces(seat) {
            HELPERS_DISHES => Some(DUE),
            1 => is_due(NEARLY).then(|| FOR_THE_WIN[self.players() - 2]),
            _ => is_due(all * 2 / 3).then_some(DUE),
        }
    }

    /// Brings a tile that fits to the top of `stack`, if the stacks have one.
    pub(super) fn turn_up_a_fit(&mut self, seat: Seat, stack: usize) {
        let fits = |&tile: &_| self.spaces_for(seat, tile).next().is_some();
        let mut order = (0..self.stacks.len()).map(|step| (stack + step) % self.stacks.len());
        let found = order.find_map(|from| Some((from, self.stacks[from].iter().rposition(fits)?)));
        if let Some(((from, place), top)) = found.zip(self.stacks[stack].len().checked_sub(1)) {
            let unwanted = self.stacks[stack][top];
            self.stacks[stack][top] = std::mem::replace(&mut self.stacks[from][place], unwanted);
        }
    }
}
