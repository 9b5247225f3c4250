//! Where the player is, besides in a game.

use protocol::{GameKind, Player};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Page {
    Home,
    Setup(GameKind),
    Saves,
    Records,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Dialog {
    Pause,
    Seats,
    /// Who plays the next round or game.
    Chairs,
    Phones,
    Redeal,
    /// Asks before removing the records of the person with this name.
    Forget(String),
    EmptyBin,
    Trouble,
    Log,
    Rules(GameKind),
    Settings,
    About,
    WarmUp(Vec<Player>),
}
