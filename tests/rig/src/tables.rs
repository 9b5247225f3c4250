//! Tables as the set-up lays them.

use std::sync::atomic::{AtomicU64, Ordering};

use protocol::Regular::{Bruna, Dot, Fizz, Jive, Mo, Pip, Robi};
use protocol::*;
use strum::VariantArray;

pub fn seat(index: usize) -> Seat {
    Seat::nth(index, Seat::LIMIT)
}

/// Somebody whose name has just been typed, with the face and colour of that seat.
pub fn newcomer(name: &str, seat: usize) -> Player {
    static MADE: AtomicU64 = AtomicU64::new(1 << 51);
    let id = PlayerId(MADE.fetch_add(1000, Ordering::Relaxed));
    Player::new(id, Role::Newcomer(Portrait::VARIANTS[seat]), name.into(), Colour::VARIANTS[seat])
}

/// People come first, and then the regulars, the cooks first.
pub fn setup(game: GameKind, people: usize, bots: usize) -> Setup {
    let bots = [Dot, Pip, Fizz, Robi, Mo, Jive, Bruna].into_iter().take(bots).zip(people..);
    let bots = bots.map(|(bot, seat)| Player { colour: Colour::VARIANTS[seat], ..bot.player() });
    let players = (0..people).map(|seat| newcomer(&format!("P{seat}"), seat)).chain(bots).collect();
    Setup { game, players, first: Some(Seat::FIRST), options: Options::default() }
}

/// One short game or round for these people.
pub fn party(game: GameKind, names: &[&str]) -> Setup {
    Setup {
        players: names.iter().enumerate().map(|(seat, name)| newcomer(name, seat)).collect(),
        options: Options { checks: Some(1), target: Some(1), ..Options::default() },
        ..setup(game, 0, 0)
    }
}

pub fn start(game: GameKind, names: &[&str]) -> Request {
    Request::Start(party(game, names))
}
