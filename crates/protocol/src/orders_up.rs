//! The pieces, actions, events and view of Order's Up!

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use crate::bell::{Ring, Verdict};
use crate::food::piece;
use crate::limits::kitchen::SPACES;
use crate::{Seat, Seats, word};

/// One for each space on a check.
pub type Spaces<T> = ArrayVec<[T; *SPACES.end()]>;

/// How many checks each player is dealt unless the table chooses otherwise (O1).
pub fn usual_checks(players: usize) -> u8 {
    if players <= 3 { 2 } else { 1 }
}

/// How many checks each the table may choose (O2).
pub fn allowed_checks(players: usize) -> RangeInclusive<u8> {
    1..=usual_checks(players) + 1
}

piece! {
    /// A dish, or a wild.
    Tile, WILDS:
    FREE_ENTREE = 0 "free-entree",
    FREE_REFILLS = 1 "free-refills",
    FREE_DESSERT = 2 "free-dessert",
    SPECIAL_OF_THE_DAY = 3 "special-of-the-day",
}

impl Tile {
    pub fn is_wild(self) -> bool {
        self.food().is_none()
    }
}

#[apply(word!)]
#[derive(Default, Hash)]
pub enum Course {
    #[default]
    Entree,
    Side,
    Drink,
    Dessert,
}

impl Course {
    /// The one that pictures all of its dishes, and no others.
    pub fn wild(self) -> Option<Tile> {
        match self {
            Course::Entree => Some(Tile::FREE_ENTREE),
            Course::Side => None,
            Course::Drink => Some(Tile::FREE_REFILLS),
            Course::Dessert => Some(Tile::FREE_DESSERT),
        }
    }
}

#[apply(word!)]
#[derive(Default)]
pub enum Face {
    #[default]
    OrdersUp,
    FreeMeal,
    AddTwo,
    MixUp,
    Break,
}

/// The number printed on a guest check, which stays with it through trades.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CheckId(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Space {
    pub check: CheckId,
    pub index: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "kebab-case")]
pub enum Action {
    Roll,
    /// Puts a tile from the Serving Area on an empty space.
    Take {
        tile: Tile,
        to: Space,
    },
    /// Puts the real dish where a wild lies, and moves the wild to an empty space.
    MoveWild {
        from: Space,
        to: Space,
    },
    Draw {
        stack: u8,
    },
    /// Places a drawn tile that fits in more than one way.
    Place {
        to: Space,
    },
    /// Lets a take lapse, when the stacks are empty and only a wild could be moved.
    Lapse,
    Trade {
        mine: CheckId,
        theirs: CheckId,
    },
    /// Pays for ringing wrong.
    GiveBack {
        from: Space,
    },
    CheckPlease,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "kebab-case")]
pub enum Event {
    Served {
        tile: Tile,
        stack: u8,
    },
    /// Tells nothing of the face, which [`Event::Landed`] gives once the bell is judged.
    Rolled {
        seat: Seat,
    },
    Landed {
        seat: Seat,
        face: Face,
    },
    Rang(Ring),
    RaceWon(Verdict),
    /// Everyone who could have won the race rang wrong.
    RaceVoid,
    Took {
        seat: Seat,
        tile: Tile,
        to: Space,
    },
    MovedWild {
        seat: Seat,
        wild: Tile,
        from: Space,
        to: Space,
    },
    Drew {
        seat: Seat,
        tile: Tile,
        stack: u8,
        fits: bool,
    },
    Placed {
        seat: Seat,
        tile: Tile,
        to: Space,
    },
    Lapsed {
        seat: Seat,
    },
    Traded {
        seat: Seat,
        with: Seat,
        gave: CheckId,
        got: CheckId,
    },
    NoTrade {
        seat: Seat,
    },
    GaveBack {
        seat: Seat,
        tile: Tile,
        from: Space,
    },
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Outcome {
    pub winners: Seats,
    pub kitchen_closed: bool,
}

/// What the table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Roll,
    Bell,
    GiveBack,
    Take,
    Place(Tile),
    Trade,
    CheckPlease,
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    pub id: CheckId,
    pub owner: Seat,
    pub dishes: Spaces<Tile>,
    pub tiles: Spaces<Option<Tile>>,
}

impl Check {
    pub fn empty_spaces(&self) -> usize {
        self.tiles.iter().filter(|tile| tile.is_none()).count()
    }

    /// Each space, with the dish that it asks for and the tile that lies on it.
    pub fn spaces(self) -> impl Iterator<Item = (Space, Tile, Option<Tile>)> {
        (0..self.dishes.len().min(self.tiles.len())).map(move |index| {
            (Space { check: self.id, index: index as u8 }, self.dishes[index], self.tiles[index])
        })
    }
}

/// The same for every seat: only the order of the stacks is hidden.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct View {
    pub checks: Vec<Check>,
    /// Each kind of tile in the Serving Area, with how many there are.
    pub serving: Vec<(Tile, u8)>,
    pub stacks: [u8; 4],
    pub roller: Seat,
    pub on_break: Seats,
    /// This turn's face, once rolled.
    pub face: Option<Face>,
    pub stage: Stage,
    pub awaited: Option<Seat>,
    pub gentle_mix_up: bool,
}

impl View {
    pub fn check(&self, id: CheckId) -> Option<&Check> {
        self.checks.iter().find(|check| check.id == id)
    }

    pub fn checks_of(&self, seat: Seat) -> impl Iterator<Item = &Check> {
        self.checks.iter().filter(move |check| check.owner == seat)
    }

    pub fn empty_spaces_of(&self, seat: Seat) -> usize {
        self.checks_of(seat).map(Check::empty_spaces).sum()
    }

    pub fn dish_at(&self, space: Space) -> Option<Tile> {
        self.check(space.check)?.dishes.get(usize::from(space.index)).copied()
    }

    pub fn tile_at(&self, space: Space) -> Option<Tile> {
        *self.check(space.check)?.tiles.get(usize::from(space.index))?
    }
}
