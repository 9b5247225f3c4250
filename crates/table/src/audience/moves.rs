//! Carrying out a viewer's move.

use game::{Entry, Gesture};
use protocol::bell::Press;
use protocol::first_served::Card;
use protocol::{Move, Player, Refusal, Seats, Step};

use super::covers::Covers;
use super::{Audience, Who};

impl Audience {
    /// A phone plays its own seat, and takes that back from a stand-in. It does not run the table.
    pub(crate) fn check_move(&self, who: Who, step: Step, r#move: &Move) -> Result<(), Refusal> {
        self.check_step(who, step)?;
        let is_allowed = match (who, r#move) {
            (Who::Screen, &Move::CallFor { seat, .. }) => {
                self.covers.callers(&self.r#match).contains(seat)
            }
            (Who::Screen, _) | (_, Move::Wake | Move::TakeBack | Move::Hint) => true,
            (_, Move::Arrange(_) | Move::SetAside(_)) => true,
            (Who::Phone(own), &Move::StandIn { seat, level: None }) => {
                seat == own && self.actor(who).is_none()
            }
            (_, Move::CallFor { .. }) => false,
            (Who::Phone(own), _) => Entry::of(Some(own), r#move).is_some(),
        };
        is_allowed.then_some(()).ok_or(Refusal::NotYourMove)
    }

    /// Makes a move with all that follows by itself. Returns the good rings of a race that it won.
    pub(crate) fn make_move(
        &mut self,
        who: Who,
        step: Step,
        r#move: &Move,
    ) -> Result<Vec<Press>, Refusal> {
        self.check_move(who, step, r#move)?;
        self.change(who, |audience| {
            let good_rings = audience.carry_out(who, r#move)?;
            // A bot's Mix Up is watched before the next card comes.
            if *r#move != Move::Wake || !audience.r#match.is_acting_out() {
                audience.draw_if_due(who)?;
            }
            Ok(good_rings)
        })
    }

    pub(crate) fn arrange(&mut self, who: Who, cards: &[Card]) -> Result<(), Refusal> {
        let seat = self.actor(who).ok_or_else(|| self.why_no_actor(who))?;
        self.r#match.arrange(seat, cards)
    }

    pub(crate) fn set_aside(&mut self, who: Who, card: Option<Card>) -> Result<(), Refusal> {
        let seat = self.actor(who).ok_or_else(|| self.why_no_actor(who))?;
        self.r#match.set_aside(seat, card)
    }

    pub(crate) fn late_ring(&mut self, press: Press) -> Result<(), Refusal> {
        self.bell.late_ring(&mut self.r#match, press)
    }

    /// Seats change their numbers, so any that were handed out come back to the shared screen.
    pub(crate) fn reseat(&mut self, step: Step, players: Vec<Player>) -> Result<(), Refusal> {
        self.check_step(Who::Screen, step)?;
        self.change(Who::Screen, |audience| {
            audience.r#match.reseat(players)?;
            audience.covers = Covers::new(&audience.r#match);
            Ok(())
        })
    }

    fn check_step(&self, who: Who, step: Step) -> Result<(), Refusal> {
        (step == self.step(who)).then_some(()).ok_or(Refusal::Stale)
    }

    fn carry_out(&mut self, who: Who, r#move: &Move) -> Result<Vec<Press>, Refusal> {
        match *r#move {
            Move::Bell(ref batch) => return self.bell.judge(&mut self.r#match, batch),
            Move::Lift(seat) => {
                self.covers.lift(&self.r#match, seat)?;
                if !self.r#match.save().options.open_hands {
                    self.r#match.commit(self.seats_of(who).without(seat));
                }
            }
            Move::Wake => self.go_on(who)?,
            Move::TakeBack => {
                let mover = self.r#match.take_back(self.seats_of(who))?;
                self.covers.follow_take_back(&self.r#match, mover);
            }
            Move::NextRound => {
                self.r#match.next_round()?;
                self.covers.follow_table(&self.r#match);
            }
            Move::Redeal => {
                self.r#match.redeal()?;
                self.covers.follow_table(&self.r#match);
            }
            Move::StandIn { seat, level } => {
                self.r#match.stand_in(seat, level)?;
                self.bell.forget_last_race();
                self.covers.follow_table(&self.r#match);
            }
            _ => self.act(
                who,
                Entry::of(self.actor(who), r#move).ok_or_else(|| self.why_no_actor(who))?,
            )?,
        }
        Ok(Vec::new())
    }

    fn why_no_actor(&self, who: Who) -> Refusal {
        if who == Who::Screen && self.covers.handover(&self.r#match).is_some() {
            Refusal::Covered
        } else if self.r#match.game().awaited().is_empty() {
            Refusal::Illegal
        } else {
            Refusal::NotYourMove
        }
    }

    /// A person's action, after which their hand may leave the shared screen.
    pub(super) fn act(&mut self, who: Who, entry: Entry) -> Result<(), Refusal> {
        let gesture = entry.gesture();
        self.perform(entry)?;
        if who == Who::Screen {
            self.covers.cover_after(&self.r#match, gesture);
        }
        Ok(())
    }

    pub(super) fn perform(&mut self, entry: Entry) -> Result<(), Refusal> {
        let gesture = entry.gesture();
        self.r#match.perform(entry)?;
        while let Some(pass) = self.r#match.standing_pass() {
            let passer = Seats::from_iter(pass.seat());
            self.r#match.perform(pass)?;
            // Taken back, it would just be made again.
            self.r#match.commit(passer);
        }
        if gesture == Gesture::Roll {
            self.bell.note_head_starts(&self.r#match);
        }
        self.covers.follow_action(&self.r#match, gesture);
        Ok(())
    }
}
