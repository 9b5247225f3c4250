//! Tests of the table, through its requests and its storage.

#![cfg(test)]

mod awards;
mod backups;
mod bell;
mod bin;
mod brisk;
mod chairs;
mod copies;
mod crashes;
mod damage;
mod disk;
mod failures;
mod frozen;
mod hands;
mod hindrances;
mod ladder;
mod limits;
mod mangling;
mod namesakes;
mod people;
#[path = "../../../../tests/support/player.rs"]
mod player;
mod records;
mod redealing;
mod replays;
mod requests;
mod rig;
#[path = "../../../../tests/support/round.rs"]
mod round;
mod saves;
mod stickers;
mod take_back;
mod three_devices;
mod viewers;
