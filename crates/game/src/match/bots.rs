//! Bots' moves and presses, and the chef's hints.

use engine::Chance;
use protocol::bell::Press;
use protocol::{Hint, Level, Regular, Seat};

use super::Match;
use crate::position::Entry;

impl Match {
    pub fn can_hint(&self, seat: Seat) -> bool {
        self.awaited_people().contains(seat) && self.game.gives_hints()
    }

    pub fn hint(&self, seat: Seat) -> Option<Hint> {
        self.can_hint(seat).then(|| self.chefs_choice(seat))?
    }

    pub(super) fn chefs_choice(&self, seat: Seat) -> Option<Hint> {
        self.game.choose(Regular::plain(Level::Chef), seat, &mut self.generator(seat))
    }

    /// The seat of the bot that moves next. Bots wait for people who have a choice to make.
    pub fn awaited_bot(&self) -> Option<Seat> {
        self.game.awaited().first().filter(|_| self.awaited_people().is_empty())
    }

    pub fn bot_move(&self, seat: Seat) -> Option<Entry> {
        let bot = self.save.players.get(seat.index())?.played_by()?;
        Entry::of(Some(seat), &self.game.choose(bot, seat, &mut self.generator(seat))?.r#move)
    }

    pub fn bot_presses(&self) -> Vec<Press> {
        let presses = self.save.seats().filter_map(|(seat, player)| {
            let at = self.game.press(player.played_by()?, seat, &mut self.generator(seat))?;
            Some(Press { seat, at })
        });
        presses.collect()
    }

    /// It depends only on the seat and the number of moves, so a reload changes no bot's mind.
    fn generator(&self, seat: Seat) -> Chance {
        self.save.bot_chance.branch((self.save.moves.len() * Seat::LIMIT + seat.index()) as u64)
    }
}
