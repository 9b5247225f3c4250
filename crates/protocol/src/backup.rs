//! What the screen is told of a backup. The file itself goes between the host and the table.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

pub const MAX_BACKUP_BYTES: usize = 64 * 1024 * 1024;

/// The answer to an [`Offer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BackupRequest {
    Restore,
    Decline,
}

/// What restoring a backup would add.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Offer {
    /// When the backup was made, in milliseconds since 1970.
    pub made: u64,
    /// The names of those who are not known here.
    pub people: Vec<String>,
    /// Finished games, counted once in each person's record.
    pub results: u32,
    pub stickers: u32,
    /// Those that are new here, or have gone further there.
    pub saves: u32,
    pub replays: u32,
    pub settings: bool,
    /// It holds nothing that is not here already.
    pub is_known: bool,
}

/// Why a backup was not made, or not restored.
#[derive(
    Clone,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumIter,
    IntoStaticStr,
    thiserror::Error,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum BackupFault {
    #[default]
    #[error("the file is not a backup of Short Order")]
    NoBackup,
    #[error("the backup is cut short")]
    CutShort,
    #[error("the backup is damaged: {0}")]
    Damaged(String),
    #[error("the backup is from a newer version")]
    Newer,
    #[error("a backup may be at most {} MiB", MAX_BACKUP_BYTES >> 20)]
    TooLarge,
    #[error("there is no room for what the backup holds")]
    NoRoom,
    #[error("a game is on the table")]
    InPlay,
    #[error("the app's own files cannot be used just now: {0}")]
    Storage(String),
    #[error("the file could not be read or written: {0}")]
    File(String),
}
