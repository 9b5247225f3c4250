//! Joining and leaving between rounds (F21).

use protocol::GameKind::{FirstServed, OrdersUp};
use protocol::*;
use rig::*;

fn reseat(rig: &mut Rig, seats: &[usize]) -> Result<(), Refusal> {
    let everyone = setup(FirstServed, 8, 0).players;
    let players = seats.iter().map(|&seat| everyone[seat].clone()).collect();
    rig.ask(Request::Reseat { step: rig.play().step, players })
}

/// Three have played a round, and the one at seat 0 dealt it. Returns who won.
fn after_a_round() -> (Rig, usize) {
    let mut rig = Rig::start(setup(FirstServed, 3, 0), 1);
    rig.finish();
    let winner = rig.cards().view.stage.win().unwrap().seat.index();
    (rig, winner)
}

#[test]
fn the_tally_and_the_deal_follow_their_players() {
    let (mut rig, winner) = after_a_round();
    let order = [5, 2, 1, 0];
    reseat(&mut rig, &order).unwrap();
    let view = &Rig::resumed(rig.disk.copy()).cards().view.clone();
    assert_eq!(view.wins, order.map(|old| u16::from(old == winner)));
    assert_eq!((view.round, order[view.dealer.index()]), (2, 1));
}

#[test]
fn a_winner_who_leaves_is_offered_a_chair_and_comes_back_to_their_wins() {
    let (mut rig, winner) = after_a_round();
    let others = Vec::from_iter((0..3).filter(|&seat| seat != winner));
    reseat(&mut rig, &others).unwrap();
    assert_eq!((&rig.cards().view.wins[..], rig.cards().view.round), (&[0, 0][..], 2));

    let mut rig = Rig::resumed(rig.disk.copy());
    rig.finish();
    assert_eq!(
        Vec::from_iter(rig.play().bench.iter().map(|one| &*one.name)),
        [format!("P{winner}")]
    );
    reseat(&mut rig, &[winner, others[0], others[1]]).unwrap();
    assert_eq!((rig.cards().view.wins[0], rig.cards().view.round), (1, 3));

    rig.finish();
    rig.send(Request::Leave);
    let games = |seat: usize| rig.games()[seat].1;
    assert_eq!((rig.lobby().replays.len(), games(winner), games(others[0])), (3, 2, 3));
}

#[test]
fn a_table_that_cannot_play_is_refused_and_changes_nothing() {
    let (mut rig, _) = after_a_round();
    let before = rig.save();
    assert_eq!(reseat(&mut rig, &[0]), Err(Refusal::PlayerCount { min: 2, max: 8 }));
    assert_eq!(reseat(&mut rig, &[0, 1, 1]), Err(Refusal::SameName("P1".into())));
    let bots = setup(FirstServed, 0, 2).players;
    assert_eq!(
        rig.ask(Request::Reseat { step: rig.play().step, players: bots }),
        Err(Refusal::NoPerson)
    );
    assert_eq!(rig.save(), before);

    reseat(&mut rig, &[0, 1]).unwrap();
    assert_eq!(reseat(&mut rig, &[0, 1, 2]), Err(Refusal::Illegal), "the round is not over");
    assert_eq!(reseat(&mut Rig::start(setup(OrdersUp, 2, 0), 1), &[0, 1]), Err(Refusal::Illegal));
}

#[test]
fn a_save_that_gives_an_absent_player_wins_that_nobody_had_cannot_seat_them() {
    let (mut rig, _) = after_a_round();
    reseat(&mut rig, &[0, 1]).unwrap();
    rig.finish();
    let mut rig = Rig::resumed(rig.edited(|save| save["away"][0]["wins"] = 60_000.into()));
    assert_eq!(reseat(&mut rig, &[0, 1, 2]), Err(Refusal::Illegal));
}
