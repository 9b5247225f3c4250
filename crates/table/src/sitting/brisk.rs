//! Moves with all that follows from them and needs no tap.

use protocol::first_served::{Action, Stage};
use protocol::{Millis, Move, Pace, Refusal, Seats, Step};

use super::{Outcome, Sitting, Who};
use crate::game::Entry;

impl Sitting {
    pub(crate) fn make_brisk_move(&mut self, step: Step, r#move: Move) -> Result<Outcome, Refusal> {
        if r#move == Move::Hint {
            return self.make_move(Who::Screen, step, r#move);
        }
        self.check_step(Who::Screen, step)?;
        self.change(Who::Screen, |sitting| {
            let outcome = match r#move {
                Move::Wake => sitting.go_on()?,
                Move::FirstServed(action) => {
                    let outcome = sitting.carry_out(Who::Screen, r#move)?;
                    sitting.covers.cover_after(&sitting.contest, action);
                    outcome
                }
                _ => sitting.carry_out(Who::Screen, r#move)?,
            };
            sitting.draw_if_due()?;
            Ok(outcome)
        })
    }

    /// A phone goes on for its own seat alone.
    pub(crate) fn make_only_move(&mut self, who: Who, step: Step) -> Result<Outcome, Refusal> {
        self.check_step(who, step)?;
        let entry = self.only_move(who).ok_or(Refusal::NotYourMove)?;
        self.change(who, |sitting| sitting.perform_for_good(entry))?;
        Ok(Outcome::Change { good_rings: Vec::new() })
    }

    /// Only the shared screen wakes bots.
    pub(super) fn goes_on_in(&self, who: Who, pace: Pace) -> Option<Millis> {
        let bot_move = || (who == Who::Screen).then(|| self.next_bot_move()).flatten();
        let next = self.only_move(who).or_else(bot_move);
        next.map(|_| self.contest.pause_before_going_on(pace))
    }

    fn only_move(&self, who: Who) -> Option<Entry> {
        self.contest.only_move(self.actor(who)?)
    }

    /// Taken back, an only move would just be made again.
    fn perform_for_good(&mut self, entry: Entry) -> Result<(), Refusal> {
        let mover = Seats::from_iter(entry.seat());
        self.perform(entry)?;
        self.contest.commit(mover);
        Ok(())
    }

    /// Makes a person's only move, or plays a bot's turn as far as it needs nobody else.
    fn go_on(&mut self) -> Result<Outcome, Refusal> {
        if let Some(entry) = self.only_move(Who::Screen) {
            self.perform_for_good(entry.clone())?;
            if let Entry::FirstServed(_, action) = entry {
                self.covers.cover_after(&self.contest, action);
            }
            return Ok(Outcome::Change { good_rings: Vec::new() });
        }
        let outcome = self.carry_out(Who::Screen, Move::Wake)?;
        while let Some(entry) = self.next_bot_move().filter(|_| self.is_in_mid_turn()) {
            self.perform(entry)?;
        }
        Ok(outcome)
    }

    fn is_in_mid_turn(&self) -> bool {
        let stage = self.contest.round_in_play().map(|view| view.stage);
        matches!(stage, Some(Stage::Discard | Stage::Pick(_) | Stage::Give(_)))
    }

    /// A draw ends the chance to take a move back, so while there is one it waits for a wake.
    fn draw_if_due(&mut self) -> Result<(), Refusal> {
        match self.only_move(Who::Screen) {
            Some(draw @ Entry::FirstServed(_, Action::Draw))
                if !self.contest.can_take_back(self.contest.save().people()) =>
            {
                self.perform(draw)
            }
            _ => Ok(()),
        }
    }
}
