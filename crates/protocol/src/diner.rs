//! A person's own diner.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Regular, Sticker, Thing};

/// How far across and down the room a thing is, in hundredths of the way that it can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot(pub u8, pub u8);

/// Where everything is. Later things lie over earlier ones.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decor {
    pub wall: Option<Thing>,
    pub floor: Option<Thing>,
    pub things: Vec<(Thing, Spot)>,
    pub stickers: Vec<(Sticker, Spot)>,
    pub hats: BTreeMap<Regular, Thing>,
    /// What is in the toy box.
    pub away: Vec<Thing>,
}

impl Decor {
    /// Every thing, wherever it is.
    pub fn all(&self) -> impl Iterator<Item = Thing> {
        let put = self.things.iter().map(|(thing, _)| thing).chain(self.hats.values());
        put.chain(&self.wall).chain(&self.floor).chain(&self.away).copied()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diner {
    pub decor: Decor,
    /// The finished games whose thing has yet to be chosen.
    pub presents: u32,
    /// What the next of those may be.
    pub choices: Vec<Thing>,
    /// The regulars who have been beaten.
    pub visitors: Vec<Regular>,
}
