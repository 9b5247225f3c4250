//! All that crosses between the table and the screen.
//!
//! The screen sends a [`Request`] and draws the [`Reply`]. No type here can hold a seed, the
//! order of a deck, or a card that its reader may not see.

mod award;
mod backup;
pub mod bell;
mod cue;
mod envelope;
pub mod first_served;
mod hindrance;
mod identity;
mod length;
mod lobby;
mod name;
mod notice;
pub mod orders_up;
mod people;
mod phones;
mod play;
mod player;
mod refusal;
mod reply;
mod request;
mod set;
mod settings;
mod setup;
mod shift;
mod sticker;
mod units;

pub use award::{Award, Feat};
pub use backup::{
    BackupFault, BackupRequest, Change, Likeness, MAX_BACKUP_BYTES, MAX_BACKUP_GAMES,
    MAX_BACKUP_PEOPLE, Offer, Question, Topic,
};
pub use cue::Cue;
pub use envelope::{Envelope, SavesRequest, ScreenRequest};
pub use hindrance::{Hindrance, Piece};
pub use identity::{Identity, Party, PersonId, Portrait, Regular};
pub use length::Length;
pub use lobby::{FinishedGame, Lobby, Record, SavedGame};
pub use name::{MAX_TITLE_LENGTH, is_stock_name, name_key, same_name, tidy_name, tidy_title};
pub use notice::{Damage, Document, Flaw, GameLabel, Notice};
pub use people::{PeopleRequest, Profile, Rivalry, Score};
pub use phones::{
    Farewell, FromPhone, Hosting, HostingRequest, Knock, Obstacle, PhoneRequest, ToPhone,
};
pub use play::{
    Advice, Board, FirstServedBoard, Handover, Hint, OrdersUpBoard, Play, ReplayPosition,
};
pub use player::{Colour, Level, MAX_HEAD_START, MAX_NAME_LENGTH, Player, Symbol};
pub use refusal::Refusal;
pub use reply::{Reply, Scene};
pub use request::{Move, Request};
pub use set::{Member, Set};
pub use settings::{Language, Layout, MAX_VOLUME, MoreSettings, Pace, Settings, Theme};
pub use setup::{GameKind, MoreOptions, Options, Setup};
pub use shift::Shift;
pub use sticker::Sticker;
pub use units::{GameId, Millis, Seat, Seats, Step};
