//! The foods, recipes, deck, tiles, checks and die that the games are played with.
//!
//! A [`Plan`] may be half made, and comes from the editor or from a [`file`]. [`Kitchen::new`] is
//! the only way from there to pieces that the engine will take.
//!
//! ```
//! use protocol::kitchen::{BuiltIn, Fault, Kitchen};
//!
//! let mut plan = BuiltIn::Diner.plan().clone();
//! plan.tiles.checks.truncate(3);
//! assert_eq!(Kitchen::new(&plan).err(), Some(vec![Fault::CheckCount]));
//! ```

mod built_in;
mod counts;
mod deck;
mod edits;
mod fault;
pub mod file;
mod plan;
mod requests;
mod tasting;
mod tiles;

use std::sync::Arc;

pub use crate::food::{Food, Label, Labels, Picture, PictureId};
pub use crate::limits::kitchen as limits;
pub use crate::mistake::{Mistake, Slip};
pub use crate::units::KitchenId;
pub use built_in::BuiltIn;
pub use deck::{Deck, DeckPlan, MealPlan};
pub use fault::Fault;
pub use plan::Plan;
pub use requests::{Delivery, KitchenRequest, Listing, Opened, Parcel};
pub use tasting::{Balancing, Ease, Tally, Trial};
pub use tiles::{TilePlan, TileSet};

/// More than the index of any card or tile.
pub const KINDS: usize = 256;

/// Pieces with which any table can play either game to its end.
#[derive(Clone, Debug)]
pub struct Kitchen {
    pub deck: Arc<Deck>,
    pub tiles: Arc<TileSet>,
}

impl Kitchen {
    /// # Errors
    /// Every [`Fault`] that keeps it from being played.
    pub fn new(plan: &Plan) -> Result<Kitchen, Vec<Fault>> {
        match (Deck::new(plan.deck.clone()), TileSet::new(plan.tiles.clone())) {
            (Ok(deck), Ok(tiles)) => Ok(Kitchen { deck: deck.into(), tiles: tiles.into() }),
            (deck, tiles) => Err(deck.err().into_iter().chain(tiles.err()).flatten().collect()),
        }
    }
}
