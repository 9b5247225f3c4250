//! The tutorials: real games against a slow bot, from seeds that make them short.

use engine::Chance;
use protocol::{
    Colour, GameKind, Identity, Level, Millis, MoreOptions, Options, Party, Player, Portrait,
    Refusal, Regular, Seat, Setup, Symbol,
};

use crate::contest::Contest;
use crate::game::Entry;
use crate::save::Save;
use crate::{Showing, Table};

impl Table {
    /// Where the tutorial on the table stands. A tutorial is never saved, so a host that can be
    /// reloaded keeps this for [`Table::resume_tutorial`].
    pub fn tutorial_bookmark(&self) -> Option<String> {
        let Showing::Game { id: None, sitting } = &self.showing else { return None };
        let Save { position, moves, .. } = sitting.contest().save();
        serde_json::to_string(&(position.kind(), moves)).ok()
    }

    /// # Errors
    /// [`Refusal::Malformed`], or the refusal of a move that the tutorial does not allow.
    pub fn resume_tutorial(&mut self, bookmark: &str) -> Result<(), Refusal> {
        let (game, moves): (GameKind, Vec<Entry>) = serde_json::from_str(bookmark)
            .map_err(|error| Refusal::Malformed(error.to_string()))?;
        let mut contest = contest(game)?;
        moves.into_iter().try_for_each(|entry| contest.perform(entry))?;
        self.show_game(None, contest);
        Ok(())
    }
}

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
    let setup = Setup { game, players, first: Some(first), options };
    let identities = vec![Identity::Guest(Portrait::Fox), Identity::Regular(Regular::Robi)];
    let party = Party::new(setup, MoreOptions::default(), identities);
    let mut contest = Contest::resume(Save::new(&party, Chance::seeded(seed))?);
    (contest.is_tutorial, contest.is_first_try) = (true, true);
    Ok(contest)
}
