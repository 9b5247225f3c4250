use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::first_served::Meal;
use crate::{
    Colour, GameId, GameKind, Identity, Millis, Party, Player, Profile, Seats, Setup, Symbol,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Lobby {
    /// Games in progress and in the bin, last played first.
    pub saves: Vec<SavedGame>,
    /// Latest first.
    pub replays: Vec<FinishedGame>,
    pub records: Vec<Record>,
    pub last_setup: Option<Setup>,
    /// Those of `records`, and those who have yet to finish a game.
    #[serde(default)]
    pub people: Vec<Profile>,
    /// Those who can be brought back.
    #[serde(default)]
    pub removed: Vec<Profile>,
    /// The last few companies that played, the latest first.
    #[serde(default)]
    pub parties: Vec<Party>,
    /// How many games the bin holds before each new one pushes the oldest out.
    #[serde(default)]
    pub bin_size: usize,
    /// The same for the replays.
    #[serde(default)]
    pub replays_kept: usize,
    /// If anything has been played since the last backup, how many games were finished.
    #[serde(default)]
    pub not_backed_up: Option<u32>,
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
    /// By seat.
    #[serde(default)]
    pub identities: Vec<Identity>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FinishedGame {
    pub id: GameId,
    pub game: GameKind,
    pub players: Vec<Player>,
    pub winners: Seats,
    pub round: u16,
    /// In milliseconds since 1970.
    pub finished: u64,
    /// By seat.
    #[serde(default)]
    pub identities: Vec<Identity>,
}

/// A remembered person. A round of First Served counts as a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Record {
    pub name: String,
    pub colour: Colour,
    pub symbol: Symbol,
    pub games: u32,
    pub wins: u32,
    pub best_ring: Option<Millis>,
    /// The median of the latest rings.
    pub typical_ring: Option<Millis>,
    /// Where Fair bell has left this player's head start.
    pub fair_head_start: Millis,
    pub meals: BTreeMap<Meal, u32>,
}
