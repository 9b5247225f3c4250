//! What belongs to each viewer.

use protocol::first_served::{Action, Hand};
use protocol::{Board, Handover, Play, Seat, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Who {
    Screen,
    Phone(Seat),
}

impl Who {
    pub(super) fn seat(self) -> Option<Seat> {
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

/// What a viewer's move answers. Somebody else's move makes it stale only by changing this. Take
/// back is left out, or one player's pick in a Chef's Special would spoil another's.
#[derive(PartialEq)]
pub(super) struct Choices {
    actions: Vec<Action>,
    hand: Option<Hand>,
    handover: Option<Handover>,
    can_wake: bool,
    can_redeal: bool,
}

impl Choices {
    /// Order's Up! has one viewer, whose step moves with its own moves.
    pub(super) fn of(play: Play) -> Option<Choices> {
        let Board::FirstServed(board) = play.board else { return None };
        Some(Choices {
            actions: board.actions,
            hand: board.view.hand,
            handover: board.handover,
            can_wake: play.wake_in.is_some(),
            can_redeal: play.can_redeal,
        })
    }
}
