use std::fmt;
use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

use crate::{Member, Set};

/// A place at the table, counted clockwise from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Seat(u8);

pub type Seats = Set<Seat>;

impl Seat {
    /// The size of the largest table.
    pub const LIMIT: usize = 8;
    pub const FIRST: Seat = Seat(0);

    /// The seat `index` places from the first, going round a table of `players`.
    ///
    /// ```
    /// # use protocol::Seat;
    /// assert_eq!(Seat::nth(5, 4).index(), 1);
    /// ```
    pub fn nth(index: usize, players: usize) -> Seat {
        Seat((index % players.clamp(1, Self::LIMIT)) as u8)
    }

    pub fn all(players: usize) -> impl DoubleEndedIterator<Item = Seat> + Clone {
        (0..players.min(Self::LIMIT) as u8).map(Seat)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The next seat clockwise.
    pub fn left(self, players: usize) -> Seat {
        if self.index() + 1 < players.min(Self::LIMIT) { Seat(self.0 + 1) } else { Seat::FIRST }
    }

    /// Every seat once, clockwise from this one.
    pub fn leftwards(self, players: usize) -> impl Iterator<Item = Seat> {
        std::iter::successors(Some(self), move |seat| Some(seat.left(players))).take(players)
    }
}

impl TryFrom<u8> for Seat {
    type Error = String;

    fn try_from(index: u8) -> Result<Seat, String> {
        Seat::from_bit(index).ok_or_else(|| format!("seat {index} is out of range"))
    }
}

impl Member for Seat {
    fn bit(self) -> u8 {
        self.0
    }

    fn from_bit(bit: u8) -> Option<Seat> {
        (usize::from(bit) < Seat::LIMIT).then_some(Seat(bit))
    }
}

/// A span of time. In a race it counts from the frame that showed the face, so a press during
/// the tumble is negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Millis(pub i32);

impl Millis {
    pub const ZERO: Millis = Millis(0);
}

impl Add for Millis {
    type Output = Millis;

    fn add(self, other: Millis) -> Millis {
        Millis(self.0.saturating_add(other.0))
    }
}

impl Sub for Millis {
    type Output = Millis;

    fn sub(self, other: Millis) -> Millis {
        Millis(self.0.saturating_sub(other.0))
    }
}

/// Numbers what is on the screen. A move names the step that it answers, so that a double tap
/// or a stale request is refused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step(pub u32);

/// The first few are the built-in kitchens', and the default is the Diner's.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct KitchenId(pub u64);

/// Names a saved game or a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub u64);

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
