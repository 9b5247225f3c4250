use protocol::bell::{Plan, Press};
use protocol::{Millis, Seat};

use crate::window::{closes_at, is_foul};

fn press(seat: usize, at: i32) -> Press {
    Press { seat: Seat::nth(seat, 3), at: Millis(at) }
}

fn race(head_starts: [i32; 3]) -> Plan {
    Plan {
        is_race: true,
        may_ring: Seat::all(3).collect(),
        false_start_limit: Millis(100),
        head_starts: head_starts.map(Millis).into(),
        bot_presses: Vec::new(),
    }
}

#[test]
fn a_race_waits_for_a_good_ring() {
    assert_eq!(closes_at(&race([0; 3]), &[]), None);
    assert_eq!(closes_at(&race([0; 3]), &[press(0, 99), press(0, 400)]), None);
    assert_eq!(closes_at(&race([0; 3]), &[press(0, 400)]), Some(Millis(610)));
}

#[test]
fn the_window_stays_open_for_a_rivals_head_start_but_not_the_ringers_own() {
    assert_eq!(closes_at(&race([0, 500, 0]), &[press(0, 400)]), Some(Millis(1110)));
    assert_eq!(closes_at(&race([0, 500, 0]), &[press(1, 400)]), Some(Millis(610)));
}

#[test]
fn the_window_closes_once_nobody_is_left_but_never_before_the_face() {
    let early = [press(0, -300), press(1, -200), press(2, -100)];
    assert_eq!(closes_at(&race([0; 3]), &early), Some(Millis(30)));
}

#[test]
fn a_bots_ring_closes_the_window_as_a_persons_does() {
    let plan = Plan { bot_presses: vec![press(2, 750)], ..race([0; 3]) };
    assert_eq!(closes_at(&plan, &[]), Some(Millis(960)));
}

#[test]
fn any_other_face_gets_a_second() {
    let plan = Plan { is_race: false, ..race([0; 3]) };
    assert_eq!(closes_at(&plan, &[press(0, 400)]), Some(Millis(1000)));
}

#[test]
fn a_press_shows_as_a_mistake_if_it_is_early_on_break_or_on_another_face() {
    let foul = |plan: &Plan, at: Option<i32>| is_foul(plan, Seat::FIRST, at.map(Millis));
    let plan = race([0; 3]);
    assert_eq!([None, Some(99), Some(100)].map(|at| foul(&plan, at)), [true, true, false]);
    let on_break = Plan { may_ring: plan.may_ring.without(Seat::FIRST), ..plan.clone() };
    assert!(foul(&on_break, Some(400)));
    assert!(foul(&Plan { is_race: false, ..plan }, Some(400)));
}
