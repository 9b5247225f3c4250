//! The race for the bell: what the screen needs to time it, and the verdict.

mod window;

use serde::{Deserialize, Serialize};

use crate::{Millis, Seat, Seats, word};

/// Nobody reacts faster than this, so an earlier ring was a guess.
pub const FALSE_START_LIMIT: Millis = Millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Press {
    pub seat: Seat,
    pub at: Millis,
}

/// All that happened on the bell zones during one window.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub presses: Vec<Press>,
    /// When the window closed. Negative if play was paused before the face showed.
    pub until: Millis,
}

/// Sent with a roll, so that the screen can time the window without a round trip.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Plan {
    pub is_race: bool,
    pub may_ring: Seats,
    /// Their slaps are never mistakes, and count only if they are good rings (O25).
    pub helpers: Seats,
    /// One for each seat.
    pub head_starts: Vec<Millis>,
    pub bot_presses: Vec<Press>,
}

#[apply(word!)]
pub enum Mistake {
    FalseStart,
    OnBreak,
    WrongFace,
}

impl Mistake {
    /// What is wrong with a press, if anything (O14). `at` is `None` if the face never showed.
    pub fn of(at: Option<Millis>, on_break: bool, is_race: bool) -> Option<Mistake> {
        if on_break {
            Some(Mistake::OnBreak)
        } else if at.is_none_or(|at| at < FALSE_START_LIMIT) {
            Some(Mistake::FalseStart)
        } else {
            (!is_race).then_some(Mistake::WrongFace)
        }
    }
}

/// One player's first press in a window, as judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Ring {
    pub seat: Seat,
    pub at: Millis,
    pub head_start: Millis,
    pub mistake: Option<Mistake>,
}

impl Ring {
    /// The time that decides the order.
    pub fn adjusted(self) -> Millis {
        self.at - self.head_start
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Verdict {
    pub winner: Seat,
    /// All who shared the best time, the winner too. More than one is a dead heat.
    pub fastest: Seats,
    /// How far ahead of the next good ring, if there was one.
    pub margin: Option<Millis>,
}

impl Verdict {
    /// Whether it was closer than the eye can tell.
    pub fn is_photo_finish(self) -> bool {
        self.margin.is_some_and(|margin| margin <= Millis(50))
    }
}
