//! All that the table's look and words are worked out from.

use protocol::orders_up::{Action, Event, Face, Stage, Tile};
use protocol::{OrdersUpBoard, Play, Seat};

use super::targets::Target;
use crate::picking::{Picker, State};

pub(super) struct Situation<'a> {
    pub(super) play: &'a Play,
    pub(super) board: &'a OrdersUpBoard,
    pub(super) picker: &'a Picker<Target, Action>,
    /// Under Find it yourself, until the player is stuck.
    pub(super) is_searching: bool,
}

impl Situation<'_> {
    /// The seat whose move it is, the roller's while the bell is live, or at the end the winner's.
    pub(super) fn active(&self) -> Seat {
        let view = &self.board.view;
        match view.stage {
            Stage::Over(outcome) => outcome.winners.first(),
            _ => view.awaited,
        }
        .unwrap_or(view.roller)
    }

    pub(super) fn state(&self, target: Target) -> Option<State> {
        self.picker.state(target).filter(|&state| !self.is_searching || state == State::Picked)
    }

    pub(super) fn is_choosing_space(&self) -> bool {
        let holds_any_tile = self.is_searching && !self.picker.picked.is_empty();
        holds_any_tile || self.picker.next().any(|next| matches!(next, Target::Space(_)))
    }

    pub(super) fn tile_in_hand(&self) -> Option<Tile> {
        match (self.board.view.stage, &self.picker.picked[..]) {
            (_, &[Target::Pile(_), Target::Space(wild)]) => {
                *self.board.view.check(wild.check)?.tiles.get(usize::from(wild.index))?
            }
            (Stage::Place(tile), _) | (_, &[Target::Pile(tile)]) => Some(tile),
            _ => None,
        }
    }

    pub(super) fn is_choosing_check(&self) -> bool {
        self.picker.next().any(|next| matches!(next, Target::Check(_)))
    }

    pub(super) fn since_roll(&self) -> &[Event] {
        let log = &self.board.log;
        let roll = log.iter().rposition(|event| matches!(event, Event::Rolled { .. }));
        &log[roll.map_or(0, |index| index + 1)..]
    }

    /// This turn's face, or between turns the last one.
    pub(super) fn face(&self) -> Option<Face> {
        self.board.view.face.or_else(|| {
            self.since_roll().iter().find_map(|event| match event {
                Event::Landed { face, .. } => Some(*face),
                _ => None,
            })
        })
    }
}

/// Looks at the first sample that has `stage` and an actor, once `change` has been made to it.
#[cfg(test)]
pub(super) fn sample<T>(
    stage: Stage,
    change: impl FnOnce(&mut Play),
    look: impl FnOnce(&Situation) -> T,
) -> T {
    use protocol::Board;
    let mut play = crate::play::samples::find(|play| {
        let is_ready = play.actor.is_some() || stage == Stage::Bell;
        matches!(&play.board, Board::OrdersUp(board) if board.view.stage == stage && is_ready && !play.tutorial)
    });
    play.hint = None;
    change(&mut play);
    let Board::OrdersUp(board) = &play.board else { unreachable!() };
    look(&Situation {
        play: &play,
        board,
        picker: &super::targets::picker(&play, board, Vec::new()),
        is_searching: false,
    })
}
