//! Bots' moves, and the chef's hints.

use engine::{Chance, Rules};
use protocol::first_served::Stage;
use protocol::{Advice, Hint, Level, Move, Regular, Seat, Seats};

use super::Contest;
use crate::game::{Entry, Game};

impl Contest {
    pub(crate) fn hint(&self, seat: Seat) -> Option<Hint> {
        if !self.awaited_people().contains(seat) {
            return None;
        }
        if let Game::FirstServed(game) = &self.save.position {
            let view = game.view(None);
            if view.spot_it_yourself || view.stage == Stage::Deal {
                return None;
            }
        }
        self.choose(Regular::plain(Level::Chef), seat)
    }

    /// It depends only on the seat and the number of moves, so a reload changes no bot's mind.
    pub(crate) fn generator(&self, seat: Seat) -> Chance {
        self.save.bot_chance.branch((self.save.moves.len() * Seat::LIMIT + seat.index()) as u64)
    }

    /// Bots wait for people who have a choice to make.
    pub(crate) fn next_bot_move(&self) -> Option<Entry> {
        if !self.awaited_people().is_empty() {
            return None;
        }
        let seat = self.save.position.awaited().first()?;
        match self.choose(self.bot(seat)?, seat)?.r#move {
            Move::OrdersUp(action) => Some(Entry::OrdersUp(seat, action)),
            Move::FirstServed(action) => Some(Entry::FirstServed(seat, action)),
            _ => None,
        }
    }

    fn choose(&self, bot: Regular, seat: Seat) -> Option<Hint> {
        let rng = &mut self.generator(seat);
        let hint = |r#move, advice: Advice, meal| Hint { r#move, advice, meal };
        match &self.save.position {
            Game::OrdersUp(game) => {
                let (view, actions) = (game.view(Some(seat)), game.actions(seat));
                let choice = bots::cast::orders_up(bot, seat, &view, &actions, rng)?;
                Some(hint(Move::OrdersUp(choice.action), choice.advice, choice.meal))
            }
            Game::FirstServed(game) => {
                let (view, actions) = (game.view(Some(seat)), game.actions(seat));
                let seen =
                    self.history.first_served.iter().map(|event| event.seen_by(Seats::of(seat)));
                let seen: Vec<_> = seen.collect();
                let choice = bots::cast::first_served(bot, &view, &seen, &actions, rng)?;
                Some(hint(Move::FirstServed(choice.action), choice.advice, choice.meal))
            }
        }
    }
}
