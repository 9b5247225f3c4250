//! Calls that may cross on their way from phones. They are held for a moment, and then made in the
//! order of F16 and not of the network (F25).

use engine::Rules;
use protocol::first_served::{Action, Meal};
use protocol::{Move, Refusal, Seat, Step};

use super::{Sitting, Who};
use crate::game::{Entry, Game};

#[derive(Clone, Copy)]
pub(super) struct Call {
    by: Who,
    seat: Seat,
    meal: Meal,
}

impl Sitting {
    pub(crate) fn holds_calls(&self) -> bool {
        !self.calls.is_empty()
    }

    /// Says whether the move is a call that now waits. It is the viewer's actor's, unless it is
    /// made `on_behalf` of an open hand.
    pub(crate) fn hold_call(
        &mut self,
        by: Who,
        step: Step,
        r#move: &Move,
        on_behalf: Option<Seat>,
    ) -> Result<bool, Refusal> {
        self.check_step(by, step)?;
        if self.calls.iter().any(|call| call.by == by) {
            return Err(Refusal::Stale);
        }
        let save = self.contest.save();
        let caller = match on_behalf {
            Some(seat) => self.covers.callers(&self.contest).contains(seat).then_some(seat),
            None => self.actor(by),
        };
        let (&Move::FirstServed(Action::Call(meal)), Game::FirstServed(game), Some(seat)) =
            (r#move, &save.position, caller)
        else {
            return Ok(false);
        };
        let may_cross = save.options.spot_it_yourself && !self.covers.handed_out().is_empty();
        let waits = may_cross && game.actions(seat).contains(&Action::Call(meal));
        self.calls.extend(waits.then_some(Call { by, seat, meal }));
        Ok(waits)
    }

    pub(crate) fn settle_calls(&mut self) {
        let calls = std::mem::take(&mut self.calls);
        let Some(view) = self.contest.round_in_play() else { return };
        for seat in view.turn.leftwards(view.hand_sizes.len()) {
            if let Some(call) = calls.iter().find(|call| call.seat == seat) {
                // Those that come after a right one are too late.
                let entry = Entry::FirstServed(seat, Action::Call(call.meal));
                let _ = self.change(call.by, |sitting| sitting.perform(entry));
            }
        }
    }
}
