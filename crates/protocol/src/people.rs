//! The people who are remembered: what is shown of them, and what may be asked.

use serde::{Deserialize, Serialize};

use crate::{Colour, Identity, PersonId, Player, Portrait, Record, Set, Shift, Sticker};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PeopleRequest {
    Edit {
        id: PersonId,
        name: String,
        portrait: Portrait,
        colour: Colour,
    },
    Remove(PersonId),
    /// From now on `from`'s records count as `into`'s.
    Merge {
        from: PersonId,
        into: PersonId,
    },
    /// Undoes this person's removal, or their merging into another.
    BringBack(PersonId),
    /// Deletes somebody who has been removed, for good.
    Erase(PersonId),
}

/// A person, with the totals of all who have been merged into them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Profile {
    pub id: PersonId,
    pub portrait: Portrait,
    /// Its totals are over both games, and those played before the two were counted apart.
    pub record: Record,
    pub orders_up: Score,
    pub first_served: Score,
    /// The most often met first.
    pub rivals: Vec<Rivalry>,
    pub stickers: Set<Sticker>,
    /// Those that have been won.
    pub shifts: Set<Shift>,
    /// Those who were merged into this person, with their own names.
    pub merged: Vec<(PersonId, String)>,
}

impl Profile {
    /// With nothing yet to show but `record`.
    pub fn new(id: PersonId, portrait: Portrait, record: Record) -> Profile {
        Profile {
            id,
            portrait,
            record,
            orders_up: Score::default(),
            first_served: Score::default(),
            rivals: Vec::new(),
            stickers: Set::EMPTY,
            shifts: Set::EMPTY,
            merged: Vec::new(),
        }
    }

    pub fn identity(&self) -> Identity {
        Identity::Person(self.id, self.portrait)
    }

    pub fn player(&self) -> Player {
        Player::person(self.record.name.clone(), self.record.colour, self.record.symbol)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    pub games: u32,
    pub wins: u32,
}

impl Score {
    pub fn new(games: u32, wins: u32) -> Score {
        Score { games, wins }
    }

    pub fn plus(self, other: Score) -> Score {
        Score::new(self.games.saturating_add(other.games), self.wins.saturating_add(other.wins))
    }
}

/// Of the games that both were in and just one of the two won, how many the person did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rivalry {
    pub name: String,
    pub colour: Colour,
    pub identity: Identity,
    pub score: Score,
}

impl Rivalry {
    pub fn new(name: String, colour: Colour, identity: Identity, score: Score) -> Rivalry {
        Rivalry { name, colour, identity, score }
    }
}
