//! One match of either game: as it is saved, as it is played, and as it is replayed.
//!
//! Only `position` and `games` know that there are two games. All else asks a [`Game`].

mod deeds;
pub mod fair_bell;
mod first_served;
mod game;
mod games;
mod grip;
mod r#match;
mod orders_up;
mod players;
mod position;
mod replay;
mod save;

pub use deeds::{LIGHTNING, those};
pub use engine::Chance;
pub use engine::orders_up::Race;
pub use game::{Game, Progress, Roll, Sight, Turn};
pub use r#match::Match;
pub use players::{are_sound, check_players};
pub use position::{Entry, Gesture};
pub use replay::{Frame, Replay, Summary};
pub use save::{IDS_PER_GAME, Save, TitleNews};
