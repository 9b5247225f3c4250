use serde::{Deserialize, Serialize};

use crate::bell::{Batch, Press};
use crate::{GameId, GameKind, Level, Seat, Settings, Setup, Step, first_served, orders_up};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    /// Asks for all that a freshly loaded page needs. Any hand is covered first.
    Hello,
    Start(Setup),
    Tutorial(GameKind),
    Resume(GameId),
    /// Closes the game or replay on the table, and goes to the lobby.
    Leave,
    Rename {
        id: GameId,
        title: String,
    },
    /// Moves a saved game to the bin.
    Delete(GameId),
    Restore(GameId),
    /// Shows a finished game or round after `frame` moves.
    Replay {
        id: GameId,
        frame: usize,
    },
    /// Removes the records of the person with this name.
    Forget(String),
    Settings(Settings),
    DismissNotices,
    /// Covers the hand on the screen. It needs no step, so that it can never come too late.
    Cover,
    /// A slap after the verdict: timed for records and head starts, but not scored.
    LateRing(Press),
    Move {
        step: Step,
        r#move: Move,
    },
}

/// A request that answers what is on the screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    OrdersUp(orders_up::Action),
    FirstServed(first_served::Action),
    Bell(Batch),
    /// Lifts the cover from this seat's hand.
    Lift(Seat),
    /// Lets a bot move, once the reply's `wake_in` has passed.
    Wake,
    TakeBack,
    Hint,
    NextRound,
    Redeal,
    /// Hands a person's seat to a bot, or with `None` gives it back.
    StandIn {
        seat: Seat,
        level: Option<Level>,
    },
}
