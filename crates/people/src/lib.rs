//! The people who have played here: who they are, their records and their rewards.
//!
//! Everyone is known by a [`protocol::PlayerId`]. Only a name that was typed, or somebody who
//! turns up from another device, is looked for by name.

mod absorb;
mod career;
mod decor;
mod diner;
mod edits;
mod family;
mod format_1;
mod format_2;
mod labels;
mod last_tables;
mod ledger;
mod person;
mod premises;
mod profiles;
mod proposal;
mod results;
mod seating;
mod sticker_book;
mod stored;
mod tally;

pub use family::{Family, Here};
pub use format_2::NumberedRound;
pub use proposal::{Answers, Proposal};
