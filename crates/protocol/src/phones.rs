//! What passes between a phone and its table, whatever carries it.

use serde::{Deserialize, Serialize};

use crate::kitchen::PictureId;
use crate::{Move, Play, Player, PlayerId, Portrait, Refusal, Seat, Seats, Step, word};

/// A parent's and a child's.
pub const SEATS_ON_A_PHONE: usize = 2;
/// How many pictures one message may ask for.
pub const PICTURES_AT_ONCE: usize = 8;

/// All that a phone may send. It has no `Debug`, so that no token can reach a log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum FromPhone {
    /// Comes first. A phone that is known needs no code.
    Hello {
        code: String,
        /// The phone makes one for each table, and is known by it once it has been let in.
        token: String,
        /// One that version 0.1 gave it, which the other now replaces.
        former: Option<String>,
    },
    /// Asks the shared screen for a player's seat, or for a chair for one of its own.
    Ask(PlayerId),
    /// Asks for a chair for whoever has this name, or else for somebody new.
    AskAs {
        name: String,
        portrait: Portrait,
    },
    /// Gives a seat back, or stops asking for it.
    NotMe(PlayerId),
    Move {
        seat: Seat,
        step: Step,
        r#move: Move,
    },
    React(PlayerId, Reaction),
    /// Asks for those of the game's pictures that it lacks.
    Pictures(Vec<PictureId>),
    Ping,
}

/// All that a phone is sent. It has no `Debug` either.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ToPhone {
    View(Box<PhoneView>),
    Refused(Refusal),
    /// As a `data:` address.
    Picture(PictureId, String),
    Pong,
    /// The last message of a connection.
    Farewell(Farewell),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct PhoneView {
    pub doing: Doing,
    /// One for each seat that this phone holds in the game on the table.
    pub hands: Vec<Play>,
    /// Those who sit at the table, and then those who will from the next round.
    pub players: Vec<Player>,
    /// Those of `players` whose seats this phone may ask for.
    pub free: Seats,
    /// It may ask for one more chair.
    pub has_room: bool,
    /// Whose phone this is, whether or not they are among the `players`.
    pub own: Vec<Player>,
    /// Those for whom it has asked, until the shared screen answers.
    pub asked: Vec<Player>,
    pub reactions: Vec<Reacted>,
}

/// What goes on at the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Doing {
    /// Nothing that has hands.
    #[default]
    Other,
    Laying,
    Playing,
    Paused,
    Podium,
    Replay,
}

#[apply(word!)]
pub enum Reaction {
    Heart,
    Laugh,
    Shock,
    Smug,
    Tears,
    Storm,
}

/// One of the latest few. Each has a higher number than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reacted {
    pub number: u64,
    pub player: PlayerId,
    pub reaction: Reaction,
}

#[apply(word!)]
pub enum Farewell {
    WrongCode,
    TooManyTries,
    TooFast,
    TurnedAway,
    /// Another tab has the seat now.
    Replaced,
    /// Phones were turned off.
    Closed,
}
