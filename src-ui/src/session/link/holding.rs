//! Which of a phone's hands is showing. Between two there is always a cover.

use protocol::first_served::View;
use protocol::{Board, PhoneView, Play, PlayerId};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Holding {
    pub(crate) holder: Option<PlayerId>,
    pub(crate) is_covered: bool,
}

impl Holding {
    /// On a phone that two people share, the cover comes down for whoever is newly wanted, and at
    /// each new round.
    pub(super) fn after(self, before: &PhoneView, now: &PhoneView) -> Holding {
        let is_shared = [before, now].iter().any(|view| view.own.len().max(view.hands.len()) > 1);
        let next = now.hands.iter().min_by_key(|it| (!is_wanted(it), owner(it) != self.holder));
        let Some(next) = next else { return self };
        let earlier = |player| before.hands.iter().find(|it| owner(it) == player);
        let was_wanted = |player| earlier(player).is_some_and(is_wanted);
        let is_new_round = earlier(owner(next)).is_none_or(is_over) && !is_over(next);
        let is_others_turn = is_wanted(next)
            && owner(next) != self.holder
            && (!was_wanted(owner(next)) || was_wanted(self.holder));
        let is_gone = now.hands.iter().all(|it| owner(it) != self.holder);
        if is_gone || (is_shared && (is_new_round || is_others_turn)) {
            Holding { holder: owner(next), is_covered: is_shared }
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

#[cfg(test)]
mod tests {
    use protocol::first_served::Stage;
    use protocol::{GameKind, Seat, Seats};

    use super::*;

    /// The hands of these seats of three, while the table waits for those that are `awaited`.
    fn hands(seats: &[usize], awaited: &[usize]) -> PhoneView {
        let mut play = rig::Rig::start(rig::setup(GameKind::FirstServed, 3, 0), 1).play().clone();
        play.players.iter_mut().zip(0..).for_each(|(player, id)| player.id = PlayerId(id));
        let Board::FirstServed(board) = &mut play.board else { unreachable!() };
        board.view.stage = Stage::Pass;
        board.view.awaited = Seats::from_iter(awaited.iter().map(|&it| Seat::nth(it, 3)));
        let seats = seats.iter().map(|&it| Some(Seat::nth(it, 3)));
        let hands = seats.map(|seat| Play { own_seat: seat, actor: seat, ..play.clone() });
        PhoneView { hands: hands.collect(), ..PhoneView::default() }
    }

    fn holding(seat: u64, is_covered: bool) -> Holding {
        Holding { holder: Some(PlayerId(seat)), is_covered }
    }

    #[test]
    fn a_hand_comes_uncovered_only_to_a_phone_that_is_one_persons() {
        let after = |before, now| holding(2, false).after(&hands(before, &[2]), &now);
        assert_eq!(after(&[], hands(&[0], &[1])), holding(0, false));
        assert_eq!(after(&[], hands(&[0, 1], &[1])), holding(1, true));
        assert_eq!(after(&[0, 2], hands(&[0], &[2])), holding(0, true));

        let mut one_of_two = hands(&[2], &[1]);
        one_of_two.own = one_of_two.hands[0].players[1..].into();
        assert_eq!(after(&[], one_of_two), holding(2, true));
    }

    #[test]
    fn the_cover_comes_down_when_the_other_is_wanted_and_its_holder_no_longer_is() {
        let after =
            |before, now| holding(0, false).after(&hands(&[0, 1], before), &hands(&[0, 1], now));
        assert_eq!(after(&[0], &[1]), holding(1, true));
        assert_eq!(after(&[0, 1, 2], &[1, 2]), holding(1, true));
        assert_eq!(after(&[2], &[0, 1, 2]), holding(0, false));
        assert_eq!(after(&[0], &[2]), holding(0, false));
        // The parent has lifted their own cover during the child's turn.
        assert_eq!(after(&[1, 2], &[1]), holding(0, false));
    }
}
