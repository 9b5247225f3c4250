//! Calls that may cross on their way from phones. They are held for a moment, and then made in the
//! order of F16 and not of the network (F25).

use game::{Entry, Gesture};
use protocol::{Move, Refusal};

use super::{Audience, Who};

pub(super) struct Call {
    by: Who,
    entry: Entry,
}

impl Audience {
    pub(crate) fn holds_calls(&self) -> bool {
        !self.calls.is_empty()
    }

    /// Says whether the move is a call that now waits.
    pub(crate) fn hold_call(&mut self, by: Who, r#move: &Move) -> Result<bool, Refusal> {
        if self.calls.iter().any(|call| call.by == by) {
            return Err(Refusal::Stale);
        }
        let may_cross =
            self.r#match.save().options.spot_it_yourself && !self.on_phones().is_empty();
        let is_legal = |entry: &Entry| {
            entry.seat().is_some_and(|seat| self.r#match.game().moves(seat).contains(entry))
        };
        let call = Entry::of(self.actor(by), r#move).filter(|it| it.gesture() == Gesture::Call);
        let Some(entry) = call.filter(|call| may_cross && is_legal(call)) else { return Ok(false) };
        self.calls.push(Call { by, entry });
        Ok(true)
    }

    pub(crate) fn settle_calls(&mut self) {
        let calls = std::mem::take(&mut self.calls);
        let Some(turn) = self.r#match.game().turn() else { return };
        for seat in turn.seat.leftwards(self.r#match.save().players.len()) {
            if let Some(call) = calls.iter().find(|call| call.entry.seat() == Some(seat)) {
                // Those that come after a right one are too late.
                let _ = self.change(call.by, |audience| audience.perform(call.entry.clone()));
            }
        }
    }
}
