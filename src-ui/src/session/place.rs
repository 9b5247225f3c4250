//! Where the player is, besides in a game.

use protocol::{GameId, GameKind, Player, PlayerId, Request};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Page {
    Home,
    Setup(GameKind),
    Saves,
    People,
    Ladder,
    Stickers,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Dialog {
    Pause,
    Seats,
    /// Who plays the next round or game.
    Chairs,
    Phones,
    /// Says what outside helpers learn, before phones are first turned on.
    PhonesConsent,
    NewLink,
    Redeal,
    /// A player at the table that is being laid.
    Seat(PlayerId),
    HouseRules,
    Person(PlayerId),
    /// Asks before deleting this person, who has this name, for good.
    Erase(PlayerId, String),
    Gate(Guarded),
    /// What a backup would do.
    Offer,
    /// Holds the file's name.
    BackedUp(String),
    Restored,
    NoVoice,
    EmptyBin,
    /// Asks before deleting this replay, or with `None` all of them.
    DeleteReplays(Option<GameId>),
    Trouble,
    Log,
    Rules(GameKind),
    Settings,
    Device,
    About,
    WarmUp(Vec<Player>),
    /// This and the next two are a phone's own.
    Stools,
    Newcomer,
    Reactions,
}

/// What waits behind the gate.
#[derive(Clone, PartialEq)]
pub(crate) enum Guarded {
    Send(Request),
    Open(Box<Dialog>),
    ChooseBackup,
    UsePhones,
}
