//! Whole games on the real engine, with nobody watching.

use engine::{Chance, OrdersUp};
use protocol::kitchen::Kitchen;
use protocol::{GameKind, Options, Refusal, Seat};

use crate::play::{Played, Players};
use crate::{first_served, orders_up};

/// What is played.
pub struct Rules {
    pub kitchen: Kitchen,
    pub game: GameKind,
    pub options: Options,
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
                let (count, helpers) = (players.count(), players.helpers());
                let game =
                    OrdersUp::new(tiles.clone(), count, helpers, Some(first), *options, chance)?;
                orders_up::play(players, game)
            }
            GameKind::FirstServed => first_served::play(deck, players, first, *options, chance),
        }
    }
}
