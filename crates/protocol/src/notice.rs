use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{GameKind, word};

/// Something that happened to a stored file, which the players should know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Notice {
    /// The file was set aside. If `recovered`, its last good copy is in use.
    Damaged { document: Document, file: String, damage: Damage, recovered: bool },
    /// A newer version wrote the file, and it is left alone.
    Newer { document: Document, file: String },
    /// The system would not let the file be read, and it is left alone.
    Unreadable { document: Document, file: String, cause: String },
}

impl Notice {
    pub fn file(&self) -> &str {
        let (Notice::Damaged { file, .. }
        | Notice::Newer { file, .. }
        | Notice::Unreadable { file, .. }) = self;
        file
    }
}

/// What is known of the game in a file that a notice names. One that does not open has only its time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameLabel {
    pub file: String,
    /// In milliseconds since 1970.
    pub started: Option<u64>,
    pub game: Option<GameKind>,
    pub title: String,
    pub players: Vec<String>,
}

#[apply(word!)]
pub enum Document {
    Game,
    Replay,
    Players,
    Settings,
    Kitchen,
    Picture,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Damage {
    Empty,
    TooLarge,
    TooDeep,
    /// Holds the parser's account of what is wrong, and where.
    Malformed(String),
    Illegal(Flaw),
}

/// Why a position could not have come about by the rules.
#[apply(word!)]
pub enum Flaw {
    Players,
    Seat,
    Tiles,
    Checks,
    Cards,
    HandSize,
    Menu,
    Tally,
    Phase,
    Foods,
    Picture,
}

impl Flaw {
    /// Fails with this flaw unless `sound`.
    pub fn unless(self, sound: bool) -> Result<(), Flaw> {
        if sound { Ok(()) } else { Err(self) }
    }
}
