//! Hands on phones: what the shared screen asks and is told of them, and what crosses the network.

use serde::{Deserialize, Serialize};

use crate::{Move, Play, Player, Refusal, Seat, Seats, Step, word};

/// What the shared screen may ask of an app that can host phones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HostingRequest {
    /// Listens for phones. Sent again, it looks at the network afresh and keeps every seat.
    Open,
    /// Takes every seat back, and stops listening.
    Close,
    /// Shows another of [`Hosting::addresses`].
    Address(String),
    Admit(Knock),
    TurnAway(Knock),
    /// Ends a phone's hold on its seat.
    Reclaim(Seat),
    /// Plays the seat of a phone that is away on the shared screen, until that phone returns.
    Borrow(Seat),
}

/// Names one phone's asking for one seat, so that a tap cannot answer a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knock(pub u64);

/// The shared screen's view of a table that is open to phones.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Hosting {
    pub code: String,
    /// Each with its port. The first is the likeliest.
    pub addresses: Vec<String>,
    /// The one of them to show.
    pub address: String,
    /// The address and code as a QR code, in SVG with its margin.
    pub qr: String,
    pub obstacle: Option<Obstacle>,
    /// The phones that wait for an answer, and the seats that they want.
    pub knocks: Vec<(Knock, Seat)>,
    /// The seats that phones hold, borrowed or not.
    pub held: Seats,
    /// Some phone has got through, whether or not it has a seat.
    pub is_reached: bool,
    /// Who holds which seat could not be stored, and will not outlast the app.
    pub is_unsaved: bool,
}

/// Why no phone can come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    NoNetwork,
    /// The player did not allow the app to use the local network.
    Forbidden,
    /// Holds the system's reason.
    CannotListen(String),
}

/// All that a phone may send. It has no `Debug`, so that no token can reach a log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum FromPhone {
    /// Comes first. A token that holds a seat needs no code.
    Hello {
        code: String,
        token: Option<String>,
    },
    /// Asks the shared screen for a seat.
    Ask(Seat),
    /// It is made for the seat that this phone holds, or refused.
    Move {
        step: Step,
        r#move: Move,
    },
    Ping,
}

/// All that a phone is sent. It has no `Debug` either.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ToPhone {
    /// For a phone with no seat. It has `asked` for one until the shared screen answers.
    Seats {
        players: Vec<Player>,
        free: Seats,
        asked: Option<Seat>,
    },
    /// Sent once, on being let in.
    Token(String),
    Play(Box<Play>),
    /// The seat is kept, but the table is showing a replay.
    Interval,
    Refused(Refusal),
    Pong,
    /// The last message of a connection.
    Farewell(Farewell),
}

#[apply(word!)]
pub enum Farewell {
    WrongCode,
    TooManyTries,
    TooFast,
    TurnedAway,
    Reclaimed,
    /// Another tab has the seat now.
    Replaced,
    /// The game was left. Its seats are kept.
    Closed,
}
