//! All that the shared screen may ask.

use serde::{Deserialize, Serialize};

use crate::bell::Press;
use crate::kitchen::KitchenRequest;
use crate::{
    BackupRequest, GameId, GameKind, HostingRequest, Move, PeopleRequest, Player, Settings, Setup,
    Shift, Step,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    /// Asks for all that a freshly loaded page needs. Any hand is covered first.
    Hello,
    /// Asks for the scene, and covers nothing.
    Look,
    Start(Setup),
    /// Starts a shift for this player, with whatever help is on offer if they want it.
    Shift {
        shift: Shift,
        player: Player,
        #[serde(default)]
        help: bool,
    },
    Tutorial(GameKind),
    /// Opens a saved game, or a finished one at its end.
    Resume(GameId),
    /// Closes the match or replay on the table, and goes to the lobby.
    Leave,
    Move {
        step: Step,
        r#move: Move,
    },
    /// Covers the hand on the screen. It needs no step, so that it can never come too late.
    Cover,
    /// A slap after the verdict: timed for records, awards and head starts, but not scored.
    LateRing(Press),
    /// Goes on to the next round with these players. Wins stay with their owners.
    Reseat {
        step: Step,
        players: Vec<Player>,
    },
    /// Shows a finished game or round after `frame` moves.
    Replay {
        id: GameId,
        frame: usize,
    },
    /// Goes back to the match that the replay was opened from, or else to the lobby.
    CloseReplay,
    Settings(Settings),
    DismissNotices,
    Saves(SavesRequest),
    People(PeopleRequest),
    Backup(BackupRequest),
    Phones(HostingRequest),
    Kitchens(KitchenRequest),
}

/// A change to the lists of saved and finished games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SavesRequest {
    Rename {
        id: GameId,
        title: String,
    },
    /// Moves a saved game to the bin.
    Delete(GameId),
    Undelete(GameId),
    /// Removes the games in the bin for good.
    EmptyBin,
    /// Removes a replay for good, and leaves the records as they are.
    DeleteReplay(GameId),
    DeleteAllReplays,
    /// Takes a finished game out of the records. Its replay stays.
    Strike(GameId),
    Unstrike(GameId),
}

macro_rules! subjects {
    ($($subject:ident($request:ident)),*) => {$(
        impl From<$request> for Request {
            fn from(request: $request) -> Request {
                Request::$subject(request)
            }
        }
    )*};
}
subjects!(
    Saves(SavesRequest),
    People(PeopleRequest),
    Backup(BackupRequest),
    Phones(HostingRequest),
    Kitchens(KitchenRequest)
);
