//! Requests by subject. [`Request`] keeps its shape, so whatever is newer is here.

use serde::{Deserialize, Serialize};

use crate::{
    BackupRequest, GameId, HostingRequest, Identity, MoreOptions, MoreSettings, Move,
    PeopleRequest, Player, Request, Seat, Setup, Shift, Step, first_served,
};

/// Anything that the shared screen may ask.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Envelope {
    Screen(ScreenRequest),
    Saves(SavesRequest),
    Phones(HostingRequest),
    People(PeopleRequest),
    Backup(BackupRequest),
    #[serde(untagged)]
    Table(Request),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ScreenRequest {
    /// Asks for the scene, and unlike [`Request::Hello`] covers nothing.
    Look,
    /// Chooses a language by its tag, or with `None` follows the system.
    Language(Option<String>),
    /// Changes the settings that [`Request::Settings`] has no field for.
    Settings(MoreSettings),
    /// Calls a meal for `seat`. Where hands lie open, the caller need not be the one on the screen.
    Call { step: Step, seat: Seat, meal: first_served::Meal },
    /// Goes back to the match that the replay was opened from, or else to the lobby.
    CloseReplay,
    /// As [`Request::Start`], with more options.
    Start {
        #[serde(flatten)]
        setup: Setup,
        #[serde(flatten)]
        more: MoreOptions,
        /// By seat. A player who has none is [assumed](Identity::assumed) one.
        #[serde(default)]
        identities: Vec<Identity>,
    },
    /// Starts a shift of the ladder for this player.
    Shift { shift: Shift, player: Player, identity: Identity },
    /// As [`Request::Move`], with what follows by itself: a lifted cover draws, a finished turn
    /// covers, and [`Move::Wake`] plays a bot's whole turn or a person's only choice.
    Move { step: Step, r#move: Move },
    /// Goes on to the next round of First Served with these players. Wins stay with their owners.
    Reseat {
        step: Step,
        players: Vec<Player>,
        #[serde(default)]
        identities: Vec<Identity>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SavesRequest {
    /// Removes the games in the bin for good.
    EmptyBin,
    /// Removes a replay for good. Its result stays in the records.
    DeleteReplay(GameId),
    DeleteAllReplays,
}

impl From<Request> for Envelope {
    fn from(request: Request) -> Envelope {
        Envelope::Table(request)
    }
}

impl From<ScreenRequest> for Envelope {
    fn from(request: ScreenRequest) -> Envelope {
        Envelope::Screen(request)
    }
}

impl From<SavesRequest> for Envelope {
    fn from(request: SavesRequest) -> Envelope {
        Envelope::Saves(request)
    }
}

impl From<HostingRequest> for Envelope {
    fn from(request: HostingRequest) -> Envelope {
        Envelope::Phones(request)
    }
}

impl From<PeopleRequest> for Envelope {
    fn from(request: PeopleRequest) -> Envelope {
        Envelope::People(request)
    }
}

impl From<BackupRequest> for Envelope {
    fn from(request: BackupRequest) -> Envelope {
        Envelope::Backup(request)
    }
}
