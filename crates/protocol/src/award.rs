//! What each player leaves the podium with.

use serde::{Deserialize, Serialize};

use crate::{Seat, word};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Award {
    pub seat: Seat,
    /// From 1. Equal scores share a place.
    pub place: u8,
    pub feat: Feat,
    /// What the feat counts.
    pub count: u32,
}

/// Something that a player did or suffered, from the most to the least worth telling. Nobody at
/// the table has outdone a feat that is called the fastest, the quickest or the most.
#[apply(word!)]
pub enum Feat {
    /// How many tiles or rounds a winner was once behind.
    Comeback,
    /// In milliseconds, before any head start.
    FastestRing,
    MostInspected,
    /// The turns that the player took in a round that they won.
    QuickestMeal,
    MostRaces,
    OneTileAway,
    /// The rounds that ended with the player one card short of a meal.
    OneCardAway,
    MostMixUps,
    MostPlatesDropped,
    MostCardsTaken,
    MostWilds,
    MostTrades,
    MostFreeMeals,
    MostBreaks,
    MostRingsWrong,
    /// The rings of a player who never rang wrong.
    SteadyHand,
    MealsServed,
    TilesServed,
    /// How much of its nearest meal the last hand covered.
    LastHand,
    CardsDrawn,
    Rolls,
    /// For a player who was there at the end, and to whom nothing else happened.
    Company,
}
