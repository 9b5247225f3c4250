//! What is tapped for each action.

use protocol::orders_up::{Action, CheckId, Space, Tile};
use protocol::{Move, OrdersUpBoard, Play};

use crate::picking::{Picker, Tapped};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Target {
    Die,
    Pile(Tile),
    Stack(u8),
    Space(Space),
    Check(CheckId),
    Lapse,
    CheckPlease,
}

pub(super) fn picker(
    play: &Play,
    board: &OrdersUpBoard,
    picked: Vec<Target>,
) -> Picker<Target, Action> {
    let has_choice_of_own = |mine| {
        board
            .actions
            .iter()
            .any(|action| matches!(action, Action::Trade { mine: other, .. } if *other != mine))
    };
    let path = |action| match action {
        Action::Roll => vec![Target::Die],
        Action::Take { tile, to } => vec![Target::Pile(tile), Target::Space(to)],
        Action::MoveWild { from, to } => {
            let dish = board.view.dish_at(from).map(Target::Pile);
            dish.into_iter().chain([from, to].map(Target::Space)).collect()
        }
        Action::Draw { stack } => vec![Target::Stack(stack)],
        Action::Place { to: space } | Action::GiveBack { from: space } => {
            vec![Target::Space(space)]
        }
        Action::Lapse => vec![Target::Lapse],
        Action::Trade { mine, theirs } if has_choice_of_own(mine) => {
            [mine, theirs].map(Target::Check).into()
        }
        Action::Trade { theirs, .. } => vec![Target::Check(theirs)],
        Action::CheckPlease => vec![Target::CheckPlease],
    };
    let hinted = play.hint.as_ref().and_then(|hint| match hint.r#move {
        Move::OrdersUp(action) => Some(action),
        _ => None,
    });
    Picker {
        paths: board.actions.iter().map(|&action| (path(action), action)).collect(),
        picked,
        hinted,
    }
}

/// A tile with only one place to go goes there at once, and so does a check.
pub(super) fn tap(picker: &Picker<Target, Action>, target: Target) -> Tapped<Target, Action> {
    match picker.tap(target) {
        Tapped::Picked(picked) if picked.last() == Some(&target) => picker.follow_through(picked),
        tapped => tapped,
    }
}

#[test]
fn a_tile_with_one_place_to_go_goes_at_once_and_one_with_two_waits() {
    let space = |index| Space { check: CheckId(0), index };
    let takes = [(rig::diner::PIE, 5), (Tile::FREE_ENTREE, 0), (Tile::FREE_ENTREE, 1)].map(
        |(tile, index)| {
            (
                vec![Target::Pile(tile), Target::Space(space(index))],
                Action::Take { tile, to: space(index) },
            )
        },
    );
    let picker = Picker { paths: takes.to_vec(), picked: Vec::new(), hinted: None };
    assert_eq!(tap(&picker, Target::Pile(rig::diner::PIE)), Tapped::Chose(takes[0].1));
    assert_eq!(tap(&picker, takes[1].0[0]), Tapped::Picked(vec![takes[1].0[0]]));
}
