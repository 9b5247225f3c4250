//! Carrying out a viewer's move.

use protocol::bell::Press;
use protocol::{Hint, Move, Party, Refusal, Seat, Step, first_served, orders_up};

use super::{Sitting, Who};
use crate::game::Entry;
use crate::screen::Covers;

/// What one request brought about.
pub(crate) enum Outcome {
    Hint(Hint),
    Change { good_rings: Vec<Press> },
}

impl Sitting {
    pub(crate) fn make_move(
        &mut self,
        who: Who,
        step: Step,
        r#move: Move,
    ) -> Result<Outcome, Refusal> {
        self.check_step(who, step)?;
        match r#move {
            Move::Hint => self.hint(who).map(Outcome::Hint).ok_or(Refusal::NoHint),
            _ => self.change(who, |sitting| sitting.carry_out(who, r#move)),
        }
    }

    pub(crate) fn call_for(
        &mut self,
        step: Step,
        seat: Seat,
        meal: first_served::Meal,
    ) -> Result<Outcome, Refusal> {
        self.check_step(Who::Screen, step)?;
        if !self.covers.callers(&self.contest).contains(seat) {
            return Err(Refusal::NotYourMove);
        }
        let call = Entry::FirstServed(seat, first_served::Action::Call(meal));
        self.change(Who::Screen, |sitting| sitting.perform(call))?;
        Ok(Outcome::Change { good_rings: Vec::new() })
    }

    pub(crate) fn late_ring(&mut self, press: Press) -> Result<Outcome, Refusal> {
        self.bell.late_ring(&mut self.contest, press)?;
        Ok(Outcome::Change { good_rings: vec![press] })
    }

    /// Seats change their numbers, so any that were handed out come back to the shared screen.
    pub(crate) fn reseat(&mut self, step: Step, party: Party) -> Result<Outcome, Refusal> {
        self.check_step(Who::Screen, step)?;
        self.change(Who::Screen, |sitting| {
            sitting.contest.reseat(party)?;
            sitting.covers = Covers::new(&sitting.contest);
            Ok(Outcome::Change { good_rings: Vec::new() })
        })
    }

    pub(super) fn check_step(&self, who: Who, step: Step) -> Result<(), Refusal> {
        (step == self.step(who)).then_some(()).ok_or(Refusal::Stale)
    }

    pub(super) fn hint(&self, who: Who) -> Option<Hint> {
        self.contest.hint(self.actor(who)?)
    }

    /// Bots wait for a lone person to lift their cover.
    pub(super) fn next_bot_move(&self) -> Option<Entry> {
        self.covers.handover(&self.contest).map_or_else(|| self.contest.next_bot_move(), |_| None)
    }

    pub(super) fn carry_out(&mut self, who: Who, r#move: Move) -> Result<Outcome, Refusal> {
        let mut good_rings = Vec::new();
        match r#move {
            Move::OrdersUp(action) => self.act(who, |seat| Entry::OrdersUp(seat, action))?,
            Move::FirstServed(action) => self.act(who, |seat| Entry::FirstServed(seat, action))?,
            Move::Bell(batch) => good_rings = self.bell.judge(&mut self.contest, &batch)?,
            Move::Lift(seat) => {
                self.covers.lift(&self.contest, seat)?;
                if !self.contest.save().options.open_hands {
                    self.contest.commit(self.seats_of(who).without(seat));
                }
            }
            Move::Wake => self.wake_bots()?,
            Move::TakeBack => {
                let mover = self.contest.take_back(self.seats_of(who))?;
                self.covers.follow_take_back(&self.contest, mover);
            }
            Move::NextRound => self.start_round(engine::FirstServed::next_round)?,
            Move::Redeal => self.start_round(engine::FirstServed::redeal)?,
            Move::StandIn { seat, level } => {
                self.contest.stand_in(seat, level)?;
                self.bell.forget_last_race();
                self.covers.follow_table(&self.contest);
            }
            Move::Hint => {}
        }
        Ok(Outcome::Change { good_rings })
    }

    fn act(&mut self, who: Who, entry: impl FnOnce(Seat) -> Entry) -> Result<(), Refusal> {
        let is_covered = || who == Who::Screen && self.covers.handover(&self.contest).is_some();
        match self.actor(who) {
            Some(seat) => self.perform(entry(seat)),
            None if is_covered() => Err(Refusal::Covered),
            None if self.contest.save().position.awaited().is_empty() => Err(Refusal::Illegal),
            None => Err(Refusal::NotYourMove),
        }
    }

    pub(super) fn perform(&mut self, entry: Entry) -> Result<(), Refusal> {
        self.contest.perform(entry.clone())?;
        match entry {
            Entry::OrdersUp(_, orders_up::Action::Roll) => {
                self.bell.note_head_starts(&self.contest)
            }
            Entry::FirstServed(_, action) => self.covers.follow_action(&self.contest, action),
            _ => {}
        }
        Ok(())
    }

    /// Makes one bot's move, or all their picks for a Chef's Special.
    fn wake_bots(&mut self) -> Result<(), Refusal> {
        let is_pick =
            |entry: &Entry| matches!(entry, Entry::FirstServed(_, first_served::Action::Pass(_)));
        let first = self.next_bot_move().ok_or(Refusal::NotYourMove)?;
        let are_picking = is_pick(&first);
        self.perform(first)?;
        while are_picking && let Some(pick) = self.next_bot_move().filter(is_pick) {
            self.perform(pick)?;
        }
        Ok(())
    }

    fn start_round(
        &mut self,
        start: fn(&mut engine::FirstServed) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.contest.start_round(start)?;
        self.covers.follow_table(&self.contest);
        Ok(())
    }
}
