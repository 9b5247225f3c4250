//! A real table on a disk in memory, and players who send it what the screen sends.

#![allow(clippy::unwrap_used)]

pub mod diner;
mod disk;
mod kitchens;
pub mod pictures;
mod player;
mod rig;
mod round;
mod tables;

pub use disk::{Disk, Files, LISTING};
pub use engine::Chance;
pub use kitchens::{OUR_KITCHEN, random_kitchen, random_menu};
pub use player::{deck_for, endless_request, keen_request, random_request};
pub use rig::{DAY, NOW, Rig};
pub use round::Round;
pub use tables::{newcomer, party, seat, setup, start};
