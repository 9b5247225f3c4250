//! Where the player is, besides in a game.

use protocol::kitchen::KitchenId;
use protocol::{GameId, GameKind, Player, PlayerId, Request, Shift};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Page {
    Home,
    Setup(GameKind),
    Saves,
    People,
    Shifts,
    Stickers,
    Kitchens,
    /// One that has come from another device.
    OfferedKitchen,
    Kitchen(Corner),
}

/// Of the kitchen that is being made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Corner {
    Worktop,
    Food,
    Easel,
    Counts,
    Tasting,
    Sharing,
}

impl Page {
    /// Where Back leads.
    pub(crate) fn above(self) -> Page {
        match self {
            Page::Kitchen(Corner::Worktop) | Page::OfferedKitchen => Page::Kitchens,
            Page::Kitchen(_) => Page::Kitchen(Corner::Worktop),
            _ => Page::Home,
        }
    }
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
    /// Asks who is at the screen.
    Who(Errand),
    /// A shift's regular, who tells this player about it.
    Briefing(Shift, Player),
    Diner(Player),
    Person(PlayerId),
    /// Asks before deleting this person, who has this name, for good.
    Erase(PlayerId, String),
    /// The same for a kitchen.
    EraseKitchen(KitchenId, String),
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

/// What somebody is asked who they are for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Errand {
    Page(Page),
    Diner,
    /// To be the only person at the table that is being laid.
    SitAlone,
}

/// What waits behind the gate.
#[derive(Clone, PartialEq)]
pub(crate) enum Guarded {
    Send(Request),
    Open(Box<Dialog>),
    ChooseBackup,
    UsePhones,
}
