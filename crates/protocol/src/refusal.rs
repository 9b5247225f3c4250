use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::{BackupFault, MAX_HEAD_START, MAX_NAME_LENGTH, MAX_TITLE_LENGTH};

/// Why a request changed nothing.
#[derive(
    Clone, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr, thiserror::Error,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Refusal {
    #[error("the request is malformed: {0}")]
    Malformed(String),
    #[error("the game has moved on since this request was made")]
    Stale,
    #[error("no game is on the table")]
    NoGame,
    #[error("there is no such saved game or replay")]
    NotFound,
    #[error("nobody of that name has played here")]
    NoSuchPerson,
    #[error("it is not this player's move")]
    NotYourMove,
    #[error("the rules do not allow that now")]
    Illegal,
    #[error("the hand is covered")]
    Covered,
    #[error("there is no move that can be taken back")]
    NothingToTakeBack,
    #[error("there is no hint to give now")]
    NoHint,
    #[error("this game is for {min} to {max} players")]
    PlayerCount { min: usize, max: usize },
    #[error("at least one player must be a person")]
    NoPerson,
    #[error("there is no such seat at this table")]
    NoSuchSeat,
    #[error("a name may have at most {MAX_NAME_LENGTH} characters")]
    NameTooLong,
    #[error("a name may not hold control characters")]
    NameUnprintable,
    #[error("two players are called {0}")]
    SameName(String),
    #[error("two players have the same colour or symbol")]
    SameLook,
    #[error("each player may have from 1 to {max} checks")]
    CheckCount { max: u8 },
    #[error("the target must be at least one round")]
    Target,
    #[error("a head start must be from 0 to {} ms", MAX_HEAD_START.0)]
    HeadStart,
    #[error("Short Order is already open in another window")]
    OpenElsewhere,
    #[error("the game could not be read just now: {0}")]
    Unreadable(String),
    #[error("this seat is played on the shared screen")]
    NotHandedOut,
    #[error("a title may have at most {MAX_TITLE_LENGTH} characters")]
    TitleTooLong,
    #[error("phones can join only First Served, in the installed app")]
    CannotHost,
    #[error("that seat is not free")]
    SeatTaken,
    #[error("somebody else is already called {0}")]
    NameTaken(String),
    #[error("the shift before this one has not been won")]
    ShiftLocked,
    #[error(transparent)]
    Backup(#[from] BackupFault),
}
