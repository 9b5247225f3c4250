use serde::{Deserialize, Serialize};

use crate::first_served::Card;
use crate::orders_up::{CheckId, Space, Tile};
use crate::word;

/// Something on the table that a player may try to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Piece {
    Pile(Tile),
    Stack(u8),
    Space(Space),
    Check(CheckId),
    Card(Card),
}

/// Why the rules make a piece of no use now.
#[apply(word!)]
pub enum Hindrance {
    NoTake,
    NoSpace,
    NoDraw,
    StackEmpty,
    SpaceEmpty,
    SpaceTaken,
    /// The space asks for another dish than the tile in hand. It may suit some other tile.
    OtherDish,
    CheckFinished,
    CheckProtected,
    /// It is a little helper's.
    CheckKept,
    /// A little helper needs it for their nearest meal.
    CardNeeded,
    LastMeal,
    AllInspected,
    /// The card may be played, but to no effect.
    NothingToRestock,
}
