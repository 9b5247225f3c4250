//! What was written against a released version keeps working. Add to these tests at a release,
//! and never change what is here.

#![cfg(test)]

mod conversation;
#[path = "../../../../tests/support/player.rs"]
mod player;
mod program;
mod shapes;
