//! Who plays a game, and what comes of it.

use engine::Chance;
use protocol::first_served::Meal;
use protocol::orders_up::Face;
use protocol::{Millis, Regular, Seat, Seats};

/// A game that passes this many turns counts as unfinished.
pub(crate) const TURN_LIMIT: u32 = 5000;

/// Whoever sits at the table.
pub trait Players {
    fn count(&self) -> usize;

    fn helpers(&self) -> Seats {
        Seats::EMPTY
    }

    fn press(&mut self, seat: Seat, face: Face, may_ring: bool) -> Option<Millis>;

    /// One of `actions`. `bot` says which a regular would take.
    fn choose<A: Copy>(
        &mut self,
        seat: Seat,
        actions: &[A],
        bot: impl FnOnce(Regular, &mut Chance) -> Option<A>,
    ) -> Option<A>;
}

/// How one game went.
#[derive(Default)]
pub struct Played {
    /// Empty if the game was stopped.
    pub winners: Seats,
    pub meal: Option<Meal>,
    pub kitchen_closed: bool,
    pub turns: u32,
    pub actions: u64,
}
