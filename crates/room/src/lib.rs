//! The table, shared between its screen and phones: who holds which seat, and what each is sent.
//!
//! It has no socket, clock or file. A host gives a [`Venue`] a [`Carrier`], an [`Outbox`] for each
//! phone, and with each call the time, as `now`, in milliseconds since 1970.

mod allowance;
mod carrier;
pub mod limits;
mod phone_book;
mod room;
mod sign;
mod venue;

pub use allowance::{Allowance, Allowances, Rate};
pub use carrier::{Carrier, LineId, Listening, Outbox, Peer};
pub use venue::Venue;
