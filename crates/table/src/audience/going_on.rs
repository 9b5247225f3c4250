//! What needs no tap: bots' turns, and choices that have only one answer.

use game::{Entry, Gesture};
use protocol::{Refusal, Seat, Seats};

use super::{Audience, Who};

impl Audience {
    pub(crate) fn only_move(&self, who: Who) -> Option<Entry> {
        self.r#match.only_move(self.actor(who)?)
    }

    /// Only the shared screen wakes bots, and they wait for a lone person to lift their cover.
    pub(crate) fn bot_to_wake(&self, who: Who) -> Option<Seat> {
        let may_wake = who == Who::Screen && self.covers.handover(&self.r#match).is_none();
        self.r#match.awaited_bot().filter(|_| may_wake)
    }

    /// Makes a person's only move, or plays a bot's turn as far as it needs nobody else, or makes
    /// all the bots' picks for a Chef's Special.
    pub(super) fn go_on(&mut self, who: Who) -> Result<(), Refusal> {
        if let Some(entry) = self.only_move(who) {
            let mover = Seats::from_iter(entry.seat());
            self.act(who, entry)?;
            // Taken back, an only move would just be made again.
            self.r#match.commit(mover);
            return Ok(());
        }
        let first = self.bot_move(who).ok_or(Refusal::NotYourMove)?;
        let are_passing = first.gesture() == Gesture::Pass;
        self.perform(first)?;
        while are_passing
            && let Some(pass) = self.bot_move(who).filter(|it| it.gesture() == Gesture::Pass)
        {
            self.perform(pass)?;
        }
        while self.r#match.game().turn().is_some_and(|turn| turn.is_under_way)
            && let Some(entry) = self.bot_move(who)
        {
            self.perform(entry)?;
        }
        Ok(())
    }

    /// A draw ends the chance to take a move back, so while there is one it waits for a wake.
    pub(super) fn draw_if_due(&mut self, who: Who) -> Result<(), Refusal> {
        let must_wait = self.r#match.can_take_back(self.r#match.save().people());
        let draw = self.only_move(who).filter(|it| it.gesture() == Gesture::Draw && !must_wait);
        draw.map_or(Ok(()), |draw| self.perform(draw))
    }

    fn bot_move(&self, who: Who) -> Option<Entry> {
        self.r#match.bot_move(self.bot_to_wake(who)?)
    }
}
