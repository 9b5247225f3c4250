//! A move on the shared screen, with all that follows from it and needs no tap.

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

    pub(super) fn goes_on_in(&self, pace: Pace) -> Option<Millis> {
        let next = self.only_move().or_else(|| self.next_bot_move());
        next.map(|_| self.contest.pause_before_going_on(pace))
    }

    fn only_move(&self) -> Option<Entry> {
        self.contest.only_move(self.actor(Who::Screen)?)
    }

    /// Makes a person's only move, or plays a bot's turn as far as it needs nobody else.
    fn go_on(&mut self) -> Result<Outcome, Refusal> {
        if let Some(entry) = self.only_move() {
            self.perform(entry.clone())?;
            // Taken back, it would only be made again.
            self.contest.commit(Seats::from_iter(entry.seat()));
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
        match self.only_move() {
            Some(draw @ Entry::FirstServed(_, Action::Draw))
                if !self.contest.can_take_back(self.contest.save().people()) =>
            {
                self.perform(draw)
            }
            _ => Ok(()),
        }
    }
}
