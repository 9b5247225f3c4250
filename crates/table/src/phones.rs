//! Seats that have a viewer of their own, such as a phone.

use protocol::{Move, PhoneRequest, Refusal, Scene, Seat, Step};
use rand::RngExt;

use crate::sitting::{Outcome, Sitting};
use crate::{Showing, Table};

impl Table {
    /// Gives a person's seat its own viewer, until the seat is taken in, the table is reseated or
    /// the game is left. The shared screen no longer sees that hand or moves for it. Who speaks for
    /// the seat is for the host to check.
    ///
    /// # Errors
    /// [`Refusal::NoGame`], [`Refusal::NoSuchSeat`], and [`Refusal::Illegal`] for a bot's seat or a
    /// game with no hands.
    pub fn hand_out(&mut self, seat: Seat) -> Result<(), Refusal> {
        // A move that was sent before the app was restarted must not fit a step after it.
        let step = Step(self.chance.fork().random());
        self.sitting()?.hand_out(seat, step)
    }

    /// Brings a seat back to the shared screen.
    ///
    /// # Errors
    /// [`Refusal::NoGame`] and [`Refusal::NotHandedOut`].
    pub fn take_in(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.sitting()?.take_in(seat)
    }

    /// Answers the viewer of `seat`. Its scene holds the game and its cue, and nothing else.
    ///
    /// # Errors
    /// Those of [`Table::take_in`], and those of the same move on the shared screen.
    pub fn handle_phone(
        &mut self,
        seat: Seat,
        request: PhoneRequest,
        now: u64,
    ) -> Result<Scene, Refusal> {
        self.library.catch_up();
        let sitting = self.sitting()?;
        let who = sitting.phone(seat)?;
        let (present_step, has_stand_in) = (sitting.step(who), sitting.has_stand_in(seat));
        let mut make = |step, r#move| self.make_move(who, step, r#move, now, Sitting::make_move);
        let hint = match request {
            PhoneRequest::Act(step, action) => make(step, Move::FirstServed(action))?,
            PhoneRequest::TakeBack(step) => make(step, Move::TakeBack)?,
            PhoneRequest::Hint(step) => make(step, Move::Hint)?,
            PhoneRequest::GoOn(step) => {
                self.make_move(who, step, Move::Wake, now, |sitting, who, step, _| {
                    sitting.make_only_move(who, step)
                })?
            }
            PhoneRequest::Return if has_stand_in => {
                make(present_step, Move::StandIn { seat, level: None })?
            }
            _ => None,
        };
        let Scene { play, cue, .. } = self.reply(who, hint);
        Ok(Scene { play, cue, ..Scene::default() })
    }

    /// Whether a call under Spot it yourself is waiting for any that may cross it. That happens
    /// only while a seat is handed out, and the host then owes a [`Table::settle_calls`].
    pub fn holds_calls(&self) -> bool {
        matches!(&self.showing, Showing::Game { sitting, .. } if sitting.holds_calls())
    }

    /// Makes the calls that are held, and saves what comes of them.
    pub fn settle_calls(&mut self, now: u64) {
        if let Some(sitting) = self.sitting().ok().filter(|sitting| sitting.holds_calls()) {
            sitting.settle_calls();
            self.follow_up(Outcome::Change { good_rings: Vec::new() }, now);
            self.library.flush();
        }
    }
}
