//! Carries phones to the table over the local network.

mod hub;
mod limits;
pub(crate) mod network;
mod page;
mod premises;
mod server;
mod socket;
#[cfg(test)]
mod tests;

pub(crate) use hub::{Hub, now};
pub(crate) use premises::{Surroundings, open};
