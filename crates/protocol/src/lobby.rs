use serde::{Deserialize, Serialize};

use crate::kitchen::{Listing, Opened};
use crate::{GameId, GameKind, Player, Profile, Seats, Setup};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Lobby {
    /// Games in progress and in the bin, last played first.
    pub saves: Vec<SavedGame>,
    /// Latest first.
    pub replays: Vec<FinishedGame>,
    pub people: Vec<Profile>,
    /// Those who can be brought back.
    pub removed: Vec<Profile>,
    /// The last few companies that played, the latest first.
    pub last_tables: Vec<Setup>,
    /// How many games the bin holds before each new one pushes the oldest out.
    pub bin_size: usize,
    /// The same for the replays.
    pub replays_kept: usize,
    /// If anything has been played since the last backup, how many games were finished.
    pub not_backed_up: Option<u32>,
    /// The built-in ones, and once one has been opened the family's own, the oldest first.
    pub kitchens: Vec<Listing>,
    /// The one that was opened last.
    pub kitchen: Opened,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct SavedGame {
    pub id: GameId,
    pub game: GameKind,
    /// Empty until the game is renamed.
    pub title: String,
    pub players: Vec<Player>,
    /// For each seat, the spaces filled or the rounds won.
    pub scores: Vec<u16>,
    /// The score that wins, if there is one.
    pub goal: Option<u16>,
    pub round: u16,
    /// In milliseconds since 1970.
    pub last_played: u64,
    pub deleted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct FinishedGame {
    pub id: GameId,
    pub game: GameKind,
    pub players: Vec<Player>,
    pub winners: Seats,
    pub round: u16,
    /// In milliseconds since 1970.
    pub finished: u64,
    /// It has been taken out of the records.
    pub is_struck: bool,
}
