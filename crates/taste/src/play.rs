//! Whole games on the real engine, with nobody watching.

use engine::{Chance, OrdersUp};
use protocol::first_served::Meal;
use protocol::kitchen::Kitchen;
use protocol::orders_up::Face;
use protocol::{GameKind, Millis, Options, Refusal, Regular, Seat, Seats};

use crate::{first_served, orders_up};

/// A game that passes this many turns counts as unfinished.
pub(crate) const TURN_LIMIT: u32 = 5000;

/// Whoever sits at the table.
pub trait Players {
    fn count(&self) -> usize;

    fn press(&mut self, seat: Seat, face: Face, may_ring: bool) -> Option<Millis>;

    /// One of `actions`. `bot` says which a regular would take.
    fn choose<A: Copy>(
        &mut self,
        seat: Seat,
        actions: &[A],
        bot: impl FnOnce(Regular, &mut Chance) -> Option<A>,
    ) -> Option<A>;
}

/// What is played.
pub struct Rules {
    pub kitchen: Kitchen,
    pub game: GameKind,
    pub options: Options,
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

impl Rules {
    /// Plays one game, in which `first` moves first.
    ///
    /// # Errors
    /// The engine's, if the table or the options are none that the game allows.
    pub fn play(
        &self,
        players: &mut impl Players,
        first: Seat,
        chance: Chance,
    ) -> Result<Played, Refusal> {
        let Rules { kitchen: Kitchen { deck, tiles }, game, options } = self;
        match game {
            GameKind::OrdersUp => {
                let game =
                    OrdersUp::new(tiles.clone(), players.count(), Some(first), *options, chance)?;
                orders_up::play(players, game)
            }
            GameKind::FirstServed => first_served::play(deck, players, first, *options, chance),
        }
    }
}
