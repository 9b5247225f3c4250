//! What tells phones the way in.

use protocol::{Obstacle, Sign};
use table::qr_rows;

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
    Sign { code, qr: qr_rows(&link), link, address, addresses, obstacle: None }
}
