//! Checks what people type at set-up.

use protocol::{MAX_HEAD_START, MAX_NAME_LENGTH, Millis, Player, Refusal, Setup};
use unicode_segmentation::UnicodeSegmentation;

/// Room for twenty of the longest characters in use, but not for endless accents.
const MAX_NAME_BYTES: usize = 40 * MAX_NAME_LENGTH;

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
    check_players(&setup.players)?;
    Ok(setup)
}

pub(crate) fn check_players(players: &[Player]) -> Result<(), Refusal> {
    for (index, player) in players.iter().enumerate() {
        tidy_name(&player.name)?;
        if !(Millis::ZERO..=MAX_HEAD_START).contains(&player.head_start) {
            return Err(Refusal::HeadStart);
        }
        for other in &players[..index] {
            if same_name(&player.name, &other.name) {
                return Err(Refusal::SameName(player.name.clone()));
            }
            if player.colour == other.colour || player.symbol == other.symbol {
                return Err(Refusal::SameLook);
            }
        }
    }
    players.iter().find(|player| player.played_by().is_none()).map(drop).ok_or(Refusal::NoPerson)
}

pub(crate) fn tidy_name(name: &str) -> Result<String, Refusal> {
    let mut name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.chars().any(|letter| letter.is_control() || overrides_direction(letter)) {
        return Err(Refusal::NameUnprintable);
    }
    if name.len() > MAX_NAME_BYTES || name.graphemes(true).count() > MAX_NAME_LENGTH {
        return Err(Refusal::NameTooLong);
    }
    if name.chars().all(is_invisible) {
        name.clear();
    }
    Ok(name)
}

pub(crate) fn same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// These would turn round the sentence that the name stands in.
fn overrides_direction(letter: char) -> bool {
    matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_invisible(letter: char) -> bool {
    matches!(letter, ' ' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{3164}' | '\u{feff}')
}
