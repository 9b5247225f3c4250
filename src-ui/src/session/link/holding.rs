//! Which of a phone's hands is showing. Between two there is always a cover.

use protocol::first_served::View;
use protocol::{Board, Play, PlayerId};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Holding {
    pub(crate) holder: Option<PlayerId>,
    pub(crate) is_covered: bool,
}

impl Holding {
    /// The cover comes down for whoever is newly wanted, and at each new round.
    pub(super) fn after(self, before: &[Play], hands: &[Play]) -> Holding {
        let Some(next) = hands.iter().min_by_key(|it| (!is_wanted(it), owner(it) != self.holder))
        else {
            return self;
        };
        let earlier = before.iter().find(|it| owner(it) == owner(next));
        let is_new_round =
            earlier.and_then(view).is_none_or(|it| it.stage.win().is_some()) && !is_over(next);
        let is_due = is_wanted(next) && self.holder != owner(next);
        let is_news = !earlier.is_some_and(is_wanted)
            || before.iter().any(|it| owner(it) == self.holder && is_wanted(it));
        let is_gone = hands.iter().all(|it| owner(it) != self.holder);
        if is_gone || (hands.len() > 1 && (is_new_round || (is_due && is_news))) {
            Holding { holder: owner(next), is_covered: hands.len() > 1 || before.len() > 1 }
        } else {
            self
        }
    }
}

pub(crate) fn owner(play: &Play) -> Option<PlayerId> {
    play.players.get(play.own_seat?.index()).map(|player| player.id)
}

/// The table waits for this hand's player.
pub(crate) fn is_wanted(play: &Play) -> bool {
    play.actor.zip(view(play)).is_some_and(|(seat, view)| view.awaited.contains(seat))
}

/// Every hand lies face up (F20).
pub(crate) fn is_over(play: &Play) -> bool {
    view(play).is_some_and(|view| view.stage.win().is_some())
}

fn view(play: &Play) -> Option<&View> {
    let Board::FirstServed(board) = &play.board else { return None };
    Some(&board.view)
}
