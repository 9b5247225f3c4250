//! What is tapped for each action.

use protocol::first_served::{Action, Card, Meal, MixUp, Stage};
use protocol::{FirstServedBoard, Move, Play, Seat};

use crate::picking::{Picker, Tapped};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Target {
    Deck,
    /// By its place in the hand, since a hand may hold twins.
    Card(usize),
    Fan(u8),
    Meal(Meal),
    Seat(Seat),
    Button(Verb),
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Verb {
    Play,
    Discard,
    Give,
    Drop,
    Pass,
    Call,
}

pub(super) fn picker(
    play: &Play,
    board: &FirstServedBoard,
    picked: Vec<Target>,
) -> Picker<Target, Action> {
    let cards = board.view.hand.as_ref().map_or(&[][..], |hand| &hand.cards);
    let places = |wanted: Card| {
        (0..cards.len()).filter(move |&place| cards[place] == wanted).map(Target::Card)
    };
    let with_card =
        |card, rest: &[Target]| places(card).map(|place| [&[place], rest].concat()).collect();
    let button = Target::Button;
    let paths = |action| -> Vec<Vec<Target>> {
        match action {
            Action::Deal(_) => Vec::new(),
            Action::Draw => vec![vec![Target::Deck]],
            Action::Discard(card) => with_card(card, &[button(Verb::Discard)]),
            Action::Give(card) => with_card(card, &[button(Verb::Give)]),
            Action::Pass(card) => with_card(card, &[button(Verb::Pass)]),
            // One that is aimed may also be aimed at once.
            Action::Play(mix_up) => {
                let (card, aims) = (mix_up.card(), aims(mix_up));
                let direct = if aims.is_empty() { Vec::new() } else { with_card(card, &aims) };
                [direct, with_card(card, &[vec![button(Verb::Play)], aims].concat())].concat()
            }
            Action::Pick(place) => vec![vec![Target::Fan(place)]],
            Action::Drop(first, second) => places(first)
                .flat_map(|one| places(second).flat_map(move |other| [[one, other], [other, one]]))
                .filter(|[one, other]| one != other)
                .map(|[one, other]| vec![one, other, button(Verb::Drop)])
                .collect(),
            // Where the table asks for the call, the meal need not be named.
            Action::Call(_) if board.view.stage == Stage::Call => vec![vec![button(Verb::Call)]],
            Action::Call(meal) => vec![vec![button(Verb::Call), Target::Meal(meal)]],
        }
    };
    let hinted = play.hint.as_ref().and_then(|hint| match hint.r#move {
        Move::FirstServed(action) => Some(action),
        _ => None,
    });
    // Where hands lie open, the screen may have turned to the next player before a call is made.
    let asks_who = board.callers.iter().any(|caller| Some(caller) != play.actor);
    let callers = board.callers.iter().filter(|_| asks_who);
    let named_calls = callers.flat_map(|seat| {
        let path = move |meal| vec![button(Verb::Call), Target::Seat(seat), Target::Meal(meal)];
        board.view.menu.on.iter().map(move |meal| (path(meal), Action::Call(meal)))
    });
    let paths = (board.actions.iter())
        .filter(|action| !(asks_who && matches!(action, Action::Call(_))))
        .flat_map(|&action| paths(action).into_iter().map(move |path| (path, action)));
    Picker { paths: paths.chain(named_calls).collect(), picked, hinted }
}

/// A Mix Up that is being played needs no tap for an aim that has no alternative.
pub(super) fn tap(picker: &Picker<Target, Action>, target: Target) -> Tapped<Target, Action> {
    match (picker.tap(target), target) {
        (Tapped::Picked(picked), Target::Button(Verb::Play) | Target::Meal(_))
            if picked.last() == Some(&target) =>
        {
            picker.follow_through(picked)
        }
        (tapped, _) => tapped,
    }
}

fn aims(mix_up: MixUp) -> Vec<Target> {
    match mix_up {
        MixUp::MenuSwap { off, on } => [off].into_iter().chain(on).map(Target::Meal).collect(),
        MixUp::EightySix(meal) | MixUp::Restock(Some(meal)) => vec![Target::Meal(meal)],
        MixUp::IngredientSwap(seat) | MixUp::HealthInspection(seat) => vec![Target::Seat(seat)],
        MixUp::Restock(None) | MixUp::PlateDrop | MixUp::ChefsSpecial => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use protocol::Board;

    use super::*;
    use crate::play::samples;

    fn paths(action: Action) -> Vec<Vec<Target>> {
        let play = samples::find(
            |play| matches!(&play.board, Board::FirstServed(it) if it.view.hand.is_some()),
        );
        let Board::FirstServed(mut board) = play.board.clone() else { unreachable!() };
        board.view.hand.as_mut().unwrap().cards =
            vec![rig::diner::RICE, rig::diner::RICE, Card::MENU_SWAP];
        board.actions = vec![action];
        picker(&play, &board, Vec::new()).paths.into_iter().map(|(path, _)| path).collect()
    }

    #[test]
    fn twins_are_dropped_in_either_order_but_one_card_never_twice() {
        let [first, second, drop] = [Target::Card(0), Target::Card(1), Target::Button(Verb::Drop)];
        let paths = paths(Action::Drop(rig::diner::RICE, rig::diner::RICE));
        assert!(
            paths.contains(&vec![first, second, drop])
                && paths.contains(&vec![second, first, drop])
        );
        assert!(paths.iter().all(|path| path[0] != path[1]));
    }

    #[test]
    fn a_mix_up_is_picked_and_aimed_with_or_without_its_button() {
        let swap = MixUp::MenuSwap { off: rig::diner::TACO, on: Some(rig::diner::PIZZA) };
        let aimed = [
            Target::Card(2),
            Target::Button(Verb::Play),
            Target::Meal(rig::diner::TACO),
            Target::Meal(rig::diner::PIZZA),
        ];
        assert_eq!(paths(Action::Play(swap)), [[&aimed[..1], &aimed[2..]].concat(), aimed.into()]);
    }
}
