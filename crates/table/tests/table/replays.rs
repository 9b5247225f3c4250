use protocol::GameKind::{FirstServed, OrdersUp};
use protocol::*;
use rig::*;

#[test]
fn the_big_moments_take_in_every_trade_inspection_and_win_and_leave_most_moves_out() {
    for game in [OrdersUp, FirstServed] {
        let mut rig = Rig::start(setup(game, 4, 0), 3);
        rig.finish();
        let id = rig.play().finished.unwrap();
        rig.send(Request::Replay { id, frame: 0 });
        let (moments, last) = (rig.play().moments.clone(), rig.play().replay.unwrap().last);
        let is_big = |&frame: &usize| {
            rig.send(Request::Replay { id, frame });
            let board = serde_json::json!(rig.play().board);
            let log = board[<&str>::from(game)]["log"].as_array().unwrap();
            let fresh = serde_json::json!(log[log.len() - rig.play().fresh..]).to_string();
            ["\"traded\"", "{\"health-inspection\"", "\"won\"", "\"ended\""]
                .iter()
                .any(|it| fresh.contains(it))
        };
        let big = Vec::from_iter((0..=last).filter(is_big));
        assert!(
            big.len() > 1 && big.iter().all(|frame| moments.contains(frame)),
            "{big:?} {moments:?}"
        );
        assert!(moments.len() < last / 2 && moments.last() == Some(&last));
    }
}

#[test]
fn a_replay_or_a_restart_comes_back_to_the_podium_with_its_awards() {
    for game in [OrdersUp, FirstServed] {
        let options = Options { target: Some(2), ..Options::default() };
        let mut rig = Rig::start(Setup { options, ..setup(game, 3, 1) }, 3);
        rig.finish();
        while rig.play().podium.is_empty() {
            rig.make(Move::NextRound);
            rig.finish();
        }
        let (left, id) = (rig.play().clone(), rig.table.open_game().unwrap());
        let is_as_left = |play: &Play| {
            assert_eq!((&play.podium, &play.earned), (&left.podium, &left.earned));
            assert_eq!((&play.players, play.finished), (&left.players, left.finished));
        };
        rig.send(Request::Replay { id: left.finished.unwrap(), frame: 3 });
        rig.send(Request::CloseReplay);
        is_as_left(rig.play());

        let mut restarted = Rig::on(rig.disk.copy(), 4);
        let lobby = restarted.lobby().clone();
        restarted.send(Request::Resume(id));
        is_as_left(restarted.play());
        restarted.send(Request::Leave);
        assert_eq!(*restarted.lobby(), lobby);
    }
}
