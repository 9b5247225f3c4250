//! Tests of the table, through its requests and its storage.

#![cfg(test)]

mod bell;
mod damage;
mod frozen;
mod hands;
#[path = "../../../../tests/support/player.rs"]
mod player;
mod requests;
mod rig;
mod saves;
mod take_back;
