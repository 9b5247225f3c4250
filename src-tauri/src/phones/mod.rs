//! Carries phones to the table over the local network.

mod door;
mod hub;
mod line;
pub(crate) mod network;
mod page;
mod premises;
mod server;
#[cfg(test)]
mod tests;

pub(crate) use hub::{Hub, now};
pub(crate) use premises::{Surroundings, open};
