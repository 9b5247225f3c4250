//! The tutorials: real games against a slow bot, from seeds that make them short.

use engine::Chance;
use protocol::{Colour, GameKind, Level, Millis, Options, Player, Refusal, Seat, Setup, Symbol};

use crate::contest::Contest;
use crate::save::Save;

pub(crate) fn contest(game: GameKind) -> Result<Contest, Refusal> {
    let player = |name: &str, colour, symbol, bot| Player {
        name: name.to_owned(),
        colour,
        symbol,
        bot,
        stand_in: None,
        head_start: Millis::ZERO,
    };
    let players = vec![
        player("Rookie", Colour::Red, Symbol::Star, None),
        player("Robi", Colour::Blue, Symbol::Moon, Some(Level::Trainee)),
    ];
    // The learner moves first, so in First Served the bot deals.
    let (seed, first) = match game {
        GameKind::OrdersUp => (48391, Seat::FIRST),
        GameKind::FirstServed => (616, Seat::FIRST.left(players.len())),
    };
    let options = Options { checks: Some(1), gentle_mix_up: true, ..Options::default() };
    let setup = Setup { game, players: players.clone(), first: Some(first), options };
    let mut contest = Contest::resume(Save::new(&setup, players, Chance::seeded(seed))?);
    contest.is_tutorial = true;
    Ok(contest)
}
