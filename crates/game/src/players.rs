//! Whether players can share a table.

use protocol::{Flaw, MAX_HEAD_START, Millis, Player, Refusal, tidy_name};

pub fn check_players(players: &[Player]) -> Result<(), Refusal> {
    for (index, player) in players.iter().enumerate() {
        tidy_name(&player.name)?;
        if !(Millis::ZERO..=MAX_HEAD_START).contains(&player.head_start) {
            return Err(Refusal::HeadStart);
        }
        if players[..index].iter().any(|other| other.id == player.id) {
            return Err(Refusal::SameName(player.name.clone()));
        }
        if players[..index].iter().any(|other| other.colour == player.colour) {
            return Err(Refusal::SameColour);
        }
    }
    players.iter().find(|player| player.played_by().is_none()).map(drop).ok_or(Refusal::NoPerson)
}

/// The same, for those in a file.
pub fn are_sound(players: &[Player]) -> Result<(), Flaw> {
    Flaw::Players.unless(check_players(players).is_ok())
}
