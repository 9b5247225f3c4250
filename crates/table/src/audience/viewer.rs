//! What belongs to each viewer.

use protocol::{Seat, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Who {
    Screen,
    Phone(Seat),
}

impl Who {
    pub(crate) fn seat(self) -> Option<Seat> {
        match self {
            Who::Screen => None,
            Who::Phone(seat) => Some(seat),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Viewer {
    pub(super) step: Step,
    /// How many of this round's events it has been sent.
    pub(super) read: usize,
}

pub(crate) fn after(step: Step) -> Step {
    Step(step.0.wrapping_add(1))
}
