//! What tells phones the way in.

use protocol::{Obstacle, Sign};
use qrcode::{Color, EcLevel, QrCode};

use crate::phone_book::Entrance;

pub(crate) fn paint(entrance: &Entrance, addresses: Result<Vec<String>, Obstacle>) -> Sign {
    let code = entrance.code.clone();
    let addresses = match addresses {
        Ok(addresses) => addresses,
        Err(obstacle) => return Sign { code, obstacle: Some(obstacle), ..Sign::default() },
    };
    let chosen = addresses.iter().find(|&one| *one == entrance.address).or(addresses.first());
    let Some(address) = chosen.cloned() else { return paint(entrance, Err(Obstacle::NoNetwork)) };
    let link = format!("{address}#{}", entrance.fragment());
    Sign { code, qr: rows(&link), link, address, addresses, obstacle: None }
}

/// A screen has no smudges to correct for, and fewer squares scan from further away.
fn rows(link: &str) -> Vec<String> {
    let Ok(qr) = QrCode::with_error_correction_level(link, EcLevel::L) else { return Vec::new() };
    let row = |row: &[Color]| row.iter().map(|colour| colour.select('#', ' ')).collect();
    qr.to_colors().chunks(qr.width()).map(row).collect()
}
