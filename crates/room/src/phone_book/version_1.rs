//! In the first version a token held one seat of one game, and named its player.

use protocol::GameId;
use serde::Deserialize;
use table::Table;

use super::{Entrance, PHONES_KEPT, PhoneBook};

#[derive(Deserialize)]
struct Stored {
    version: u32,
    /// The latest first.
    games: Vec<Booking>,
}

#[derive(Deserialize)]
struct Booking {
    game: GameId,
    code: String,
    port: Option<u16>,
    address: String,
    holders: Vec<Holder>,
}

#[derive(Deserialize)]
struct Holder {
    name: String,
    digest: String,
}

/// Each token becomes a phone, until its phone comes and the others of its person give way.
pub(super) fn read(bytes: &[u8], table: &Table, now: u64) -> Option<PhoneBook> {
    let Stored { games, .. } =
        serde_json::from_slice(bytes).ok().filter(|it: &Stored| it.version == 1)?;
    let Booking { code, port, address, .. } = games.first()?;
    let address = format!("http://{address}/");
    let entrance = Entrance { code: code.clone(), port: *port, address, ..Entrance::new()? };
    let mut book = PhoneBook { is_on: true, entrance: Some(entrance), ..PhoneBook::default() };
    let saves = table.lobby().saves;
    let holders =
        games.into_iter().flat_map(|it| it.holders.into_iter().map(move |one| (it.game, one)));
    for (game, Holder { name, digest }) in holders.take(PHONES_KEPT) {
        let mut players = saves.iter().filter(|save| save.id == game).flat_map(|it| &it.players);
        if let Some(player) = players.find(|player| player.name == name) {
            let phone = book.add(digest, now);
            phone.people.push(player.id);
            phone.note_game(game);
        }
    }
    Some(book)
}
