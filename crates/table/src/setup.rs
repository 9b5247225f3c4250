//! Checks what people type at set-up.

use protocol::{Flaw, MAX_HEAD_START, Millis, Player, Refusal, Setup, same_name, tidy_name};

/// Trims the names, fills in blank ones, and checks that the players can share a table.
pub(crate) fn tidy(mut setup: Setup) -> Result<Setup, Refusal> {
    setup.game.check_player_count(setup.players.len())?;
    for player in &mut setup.players {
        player.name = tidy_name(&player.name)?;
        player.stand_in = None;
    }
    for index in 0..setup.players.len() {
        if setup.players[index].name.is_empty() {
            let free = (index + 1..)
                .map(|number| format!("Player {number}"))
                .find(|name| !setup.players.iter().any(|player| same_name(&player.name, name)));
            setup.players[index].name = free.unwrap_or_default();
        }
    }
    check_players(&setup.players, same_name)?;
    Ok(setup)
}

/// A stored table may hold two spellings that only look alike, and must still open.
pub(crate) fn check_stored(players: &[Player]) -> Result<(), Flaw> {
    let same_letters = |one: &str, other: &str| one.to_lowercase() == other.to_lowercase();
    Flaw::Players.unless(check_players(players, same_letters).is_ok())
}

fn check_players(players: &[Player], clash: fn(&str, &str) -> bool) -> Result<(), Refusal> {
    for (index, player) in players.iter().enumerate() {
        tidy_name(&player.name)?;
        if !(Millis::ZERO..=MAX_HEAD_START).contains(&player.head_start) {
            return Err(Refusal::HeadStart);
        }
        for other in &players[..index] {
            if clash(&player.name, &other.name) {
                return Err(Refusal::SameName(player.name.clone()));
            }
            if player.colour == other.colour || player.symbol == other.symbol {
                return Err(Refusal::SameLook);
            }
        }
    }
    players.iter().find(|player| player.played_by().is_none()).map(drop).ok_or(Refusal::NoPerson)
}
