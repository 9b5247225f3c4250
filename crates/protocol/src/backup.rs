//! What the screen is told of a backup. The file itself goes between the host and the table.

use serde::{Deserialize, Serialize};

use crate::{GameId, Likeness, PlayerId, SavedGame};

/// The answer to an [`Offer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BackupRequest {
    /// Answers one of its questions, and so changes the offer.
    Answer {
        topic: Topic,
        yes: bool,
    },
    Restore,
    Decline,
}

/// What restoring a backup would do, with its questions answered as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Offer {
    /// When the backup was made, in milliseconds since 1970.
    pub made: u64,
    /// Those who are new here, as they will be called.
    pub people: Vec<String>,
    /// Those who are new here, and had been removed there.
    pub removed: Vec<String>,
    /// Those who are known here, and gain results.
    pub gainers: Vec<String>,
    /// Finished games, counted once in each person's record.
    pub results: u32,
    pub stickers: u32,
    /// Somebody gains a ring's time, a head start or a shift, or there is one more last table.
    pub details: bool,
    /// Games in progress that are new here.
    pub saves: u32,
    /// Those that are new here, and go to the bin.
    pub binned: u32,
    /// Those that have only gone further there, and take the place of the one here.
    pub further: u32,
    /// Those that have gone another way there, and are kept beside the one here.
    pub forked: u32,
    /// Those that are left out, having since been played to their end.
    pub finished: u32,
    pub replays: u32,
    /// Those that are new here, or have been changed there.
    pub kitchens: u32,
    /// Those that a game or kitchen here lacks.
    pub pictures: u32,
    pub settings: bool,
    pub questions: Vec<Question>,
}

impl Offer {
    /// Whether the backup holds nothing that is not here already.
    pub fn is_known(&self) -> bool {
        *self == Offer { made: self.made, finished: self.finished, ..Offer::default() }
    }
}

/// A part of a restore that can be declined.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub topic: Topic,
    pub change: Change,
    pub yes: bool,
}

/// Names a question, whatever the answers to the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    Merge(PlayerId, PlayerId),
    Person(PlayerId),
    Game(GameId),
    Title(GameId),
    Replays,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Merge {
        from: Candidate,
        into: Candidate,
    },
    /// Somebody who was removed or deleted here.
    PersonBack(Candidate),
    /// A game that is in the bin here, or was deleted for good.
    GameBack(SavedGame),
    Title {
        game: SavedGame,
        title: String,
    },
    /// Replays that were deleted here, or dropped off the list.
    ReplaysBack(u32),
}

/// Enough to tell a person from their namesake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    pub likeness: Likeness,
    pub games: u32,
    /// They are known on this device, and not only in the backup.
    pub is_here: bool,
}
