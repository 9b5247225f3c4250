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
