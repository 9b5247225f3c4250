//! Seats that have a viewer of their own, such as a phone.

use protocol::{Move, PhoneRequest, Refusal, Scene, Seat};

use crate::Table;

impl Table {
    /// Gives a person's seat its own viewer, until the seat is taken in, the table is reseated or
    /// the game is left. The shared screen no longer sees that hand or moves for it. Who speaks for
    /// the seat is for the host to check.
    ///
    /// # Errors
    /// [`Refusal::NoGame`], [`Refusal::NoSuchSeat`], and [`Refusal::Illegal`] for a bot's seat or a
    /// game with no hands.
    pub fn hand_out(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.sitting()?.hand_out(seat)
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
        self.library.catch_up(now);
        let who = self.sitting()?.phone(seat)?;
        let hint = match request {
            PhoneRequest::Act(step, action) => {
                self.make_move(who, step, Move::FirstServed(action), now)?
            }
            PhoneRequest::TakeBack(step) => self.make_move(who, step, Move::TakeBack, now)?,
            PhoneRequest::Hint(step) => self.make_move(who, step, Move::Hint, now)?,
            _ => None,
        };
        let Scene { play, cue, .. } = self.reply(who, hint);
        Ok(Scene { play, cue, ..Scene::default() })
    }
}
