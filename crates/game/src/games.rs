//! From a set-up or a position to the game that it is of.

use engine::{Chance, FirstServed, OrdersUp};
use protocol::kitchen::Kitchen;
use protocol::{GameKind, Refusal, Seat, Setup, helpers};

use crate::first_served::Cards;
use crate::game::Game;
use crate::orders_up::Tiles;
use crate::position::{Entry, Position};

impl Position {
    pub(crate) fn new(
        setup: &Setup,
        kitchen: &Kitchen,
        chance: Chance,
    ) -> Result<Position, Refusal> {
        let (players, first, options) = (setup.players.len(), setup.first, setup.options);
        let helpers = helpers(&setup.players);
        match setup.game {
            GameKind::OrdersUp => {
                OrdersUp::new(kitchen.tiles.clone(), players, helpers, first, options, chance)
                    .map(Position::OrdersUp)
            }
            GameKind::FirstServed => {
                FirstServed::new(kitchen.deck.clone(), players, helpers, first, options, chance)
                    .map(Position::FirstServed)
            }
        }
    }

    pub(crate) fn game(&self) -> Box<dyn Game> {
        match self.clone() {
            Position::OrdersUp(rules) => Box::new(Tiles::new(rules)),
            Position::FirstServed(rules) => Box::new(Cards::new(rules)),
        }
    }

    /// The game that `moves` lead to from here.
    pub(crate) fn after(&self, moves: &[Entry]) -> Result<Box<dyn Game>, Refusal> {
        let mut game = self.game();
        moves.iter().try_for_each(|entry| game.perform(entry))?;
        Ok(game)
    }
}

/// A seed that makes a game for two short, and the roller or dealer with whom the first seat is the
/// first to move.
pub(crate) fn lesson(game: GameKind) -> (Chance, Seat) {
    match game {
        GameKind::OrdersUp => (Chance::seeded(48391), Seat::FIRST),
        GameKind::FirstServed => (Chance::seeded(616), Seat::nth(1, 2)),
    }
}
