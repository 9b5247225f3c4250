//! What a scene says is allowed, and why not, agrees with what the table does.

use std::collections::BTreeSet;

use protocol::GameKind::{FirstServed, OrdersUp};
use protocol::first_served::MixUp;
use protocol::*;
use rig::*;
use strum::VariantArray;

fn is_offered(piece: Piece, board: &Board) -> bool {
    use orders_up::Action::*;
    match board {
        Board::OrdersUp(board) => board.actions.iter().any(|&action| match (action, piece) {
            (Take { tile, .. }, Piece::Pile(pile)) => tile == pile,
            (MoveWild { from, .. }, Piece::Pile(pile)) => board.view.dish_at(from) == Some(pile),
            (Draw { stack }, Piece::Stack(other)) => stack == other,
            (Trade { mine, theirs }, Piece::Check(check)) => [mine, theirs].contains(&check),
            (GiveBack { from }, Piece::Space(space)) => from == space,
            _ => false,
        }),
        Board::FirstServed(board) => board.actions.iter().any(|&action| {
            matches!(action, first_served::Action::Play(mix_up)
                if piece == Piece::Card(mix_up.card()) && mix_up != MixUp::Restock(None))
        }),
    }
}

fn pieces(board: &Board) -> Vec<Piece> {
    match board {
        Board::OrdersUp(OrdersUpBoard { view, .. }) => {
            let checks = view.checks.iter().filter(|_| view.stage == orders_up::Stage::Trade);
            let piles = view.serving.iter().map(|&(tile, _)| Piece::Pile(tile));
            piles
                .chain((0..4).map(Piece::Stack))
                .chain(checks.map(|check| Piece::Check(check.id)))
                .collect()
        }
        Board::FirstServed(board) => (board.actions.iter())
            .filter_map(|action| match *action {
                first_served::Action::Discard(card) if card.is_mix_up() => Some(Piece::Card(card)),
                _ => None,
            })
            .collect(),
    }
}

#[test]
fn a_piece_has_a_hindrance_exactly_when_no_action_uses_it() {
    let (mut rng, mut given) = (Chance::seeded(1), BTreeSet::new());
    for seed in 0..12 {
        for (game, people) in [(OrdersUp, 3), (FirstServed, 2), (FirstServed, 3)] {
            let options =
                Options { checks: Some(3), gentle_mix_up: seed % 2 == 0, ..Options::default() };
            let mut table = Setup { options, ..setup(game, people, 0) };
            table.players[1].is_helper = game == OrdersUp && seed % 3 == 0;
            let mut rig = Rig::start(table, seed);
            while rig.step(&mut rng) {
                let play = rig.play();
                for piece in pieces(&play.board) {
                    assert_eq!(
                        play.hindrance(piece).is_none(),
                        is_offered(piece, &play.board),
                        "{piece:?}"
                    );
                }
                assert!(play.hindrances.iter().all(|&(piece, _)| !is_offered(piece, &play.board)));
                given.extend(play.hindrances.iter().map(|&(_, why)| <&str>::from(why)));
            }
        }
    }
    let mut rig = Rig::holding(setup(FirstServed, 2, 0), first_served::Card::HEALTH_INSPECTION);
    rig = Rig::resumed(rig.edited(|save| save["position"]["first-served"]["skipped"] = [1].into()));
    rig.step(&mut rng);
    given.extend(rig.play().hindrances.iter().map(|&(_, why)| <&str>::from(why)));
    let mut table = setup(FirstServed, 2, 0);
    table.players[0].is_helper = true;
    let mut rig = Rig::start(table, 1);
    while rig.step(&mut rng) {
        given.extend(rig.play().hindrances.iter().map(|&(_, why)| <&str>::from(why)));
    }
    assert_eq!(given, Hindrance::VARIANTS.iter().map(Into::into).collect());
}

#[test]
fn a_redeal_or_a_stand_in_is_offered_exactly_when_it_is_allowed() {
    let mut rng = Chance::seeded(2);
    for (game, people) in [(OrdersUp, 1), (FirstServed, 1), (FirstServed, 2)] {
        let mut rig = Rig::start(setup(game, people, 1), 1);
        for _ in 0..60 {
            let allows = |r#move| Rig::resumed(rig.disk.copy()).attempt(r#move).is_ok();
            assert_eq!(rig.play().can_redeal, allows(Move::Redeal));
            for seat in Seat::all(people + 1) {
                let stand_in = Move::StandIn { seat, level: Some(Level::Chef) };
                assert_eq!(rig.play().can_stand_in.contains(seat), allows(stand_in));
            }
            rig.step(&mut rng);
        }
    }
}
