//! The rules that the screen must run by itself while a race is on.

use super::{Batch, Mistake, Plan, Press};
use crate::{Millis, Seat, Seats};

/// How long rivals get after the first good ring. It leaves the verdict time to be up in 300 ms.
const AFTER_FIRST_RING: Millis = Millis(210);
const ON_OTHER_FACES: Millis = Millis(1000);
/// Fingers of one scan of the screen come as separate events, and all must be counted.
const REST_OF_SCAN: Millis = Millis(30);
const LATE_RING_LIMIT: Millis = Millis(2000);

impl Plan {
    /// Whether a press is sure to be judged a mistake. `at` is `None` during the tumble.
    pub fn is_foul(&self, seat: Seat, at: Option<Millis>) -> bool {
        Mistake::of(at, !self.may_ring.contains(seat), self.is_race).is_some()
    }

    /// Whether a press is only a little helper's noise, which is not judged.
    pub fn is_noise(&self, seat: Seat, at: Option<Millis>) -> bool {
        self.helpers.contains(seat) && self.is_foul(seat, at)
    }

    /// When the window closes, given people's presses so far. It is `None` while a race waits for
    /// its first good ring.
    pub fn closes_at(&self, people: &[Press]) -> Option<Millis> {
        let head_start =
            |seat: Seat| self.head_starts.get(seat.index()).copied().unwrap_or_default();
        let first_press = |seat| {
            let presses = people.iter().chain(&self.bot_presses);
            presses.filter(|press| press.seat == seat).map(|press| press.at).min()
        };
        let last_of = |seats: Seats| {
            seats.iter().try_fold(Millis::ZERO, |latest, seat| Some(latest.max(first_press(seat)?)))
        };
        // Those who may not ring get as long to slip at a small table as at a large one.
        let could_slip = Seats::from_iter(Seat::all(self.head_starts.len())).minus(self.helpers);
        let everyone = self.may_ring.or(could_slip);
        let all_have_rung =
            last_of(everyone).filter(|_| !everyone.is_empty()).map(|latest| latest + REST_OF_SCAN);
        let race_is_run =
            last_of(self.may_ring).filter(|_| self.is_race).map(|latest| latest + AFTER_FIRST_RING);

        let decided = if self.is_race {
            let longest = self.may_ring.iter().map(head_start).max().unwrap_or_default();
            let unbeatable = self.may_ring.iter().filter_map(|seat| {
                let at = first_press(seat).filter(|&at| !self.is_foul(seat, Some(at)))?;
                Some(at - head_start(seat) + longest + AFTER_FIRST_RING)
            });
            unbeatable.min()
        } else {
            Some(ON_OTHER_FACES)
        };
        [decided, all_have_rung, race_is_run].into_iter().flatten().min()
    }
}

impl Batch {
    /// Until then a slap belongs to this race, and is no mistake on the next roll.
    pub fn late_until(&self) -> Millis {
        self.until + LATE_RING_LIMIT
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(seat: usize, at: i32) -> Press {
        Press { seat: Seat::nth(seat, 3), at: Millis(at) }
    }

    fn race(head_starts: [i32; 3]) -> Plan {
        Plan {
            is_race: true,
            may_ring: Seat::all(3).collect(),
            helpers: Seats::EMPTY,
            head_starts: head_starts.map(Millis).into(),
            bot_presses: Vec::new(),
        }
    }

    #[test]
    fn a_race_waits_for_a_good_ring() {
        assert_eq!(race([0; 3]).closes_at(&[]), None);
        assert_eq!(race([0; 3]).closes_at(&[press(0, 99), press(0, 400)]), None);
        assert_eq!(race([0; 3]).closes_at(&[press(0, 400)]), Some(Millis(610)));
    }

    #[test]
    fn the_window_stays_open_for_a_rivals_head_start_but_not_the_ringers_own() {
        assert_eq!(race([0, 500, 0]).closes_at(&[press(0, 400)]), Some(Millis(1110)));
        assert_eq!(race([0, 500, 0]).closes_at(&[press(1, 400)]), Some(Millis(610)));
    }

    #[test]
    fn the_window_closes_once_nobody_is_left_but_never_before_the_face() {
        let early = [press(0, -300), press(1, -200), press(2, -100)];
        assert_eq!(race([0; 3]).closes_at(&early), Some(Millis(30)));
    }

    #[test]
    fn a_player_on_break_has_the_same_time_to_slip_however_many_play() {
        for players in 2..=6 {
            let may_ring = Seats::from_iter(Seat::all(players)).without(Seat::FIRST);
            let plan = Plan { may_ring, head_starts: vec![Millis::ZERO; players], ..race([0; 3]) };
            assert_eq!(plan.closes_at(&[press(1, 400)]), Some(Millis(610)));
            let no_race = Plan { is_race: false, ..plan };
            assert_eq!(no_race.closes_at(&[press(1, 400)]), Some(Millis(1000)));
        }
    }

    #[test]
    fn a_bots_ring_closes_the_window_as_a_persons_does() {
        let plan = Plan { bot_presses: vec![press(2, 750)], ..race([0; 3]) };
        assert_eq!(plan.closes_at(&[]), Some(Millis(960)));
    }

    #[test]
    fn any_other_face_gets_a_second() {
        let plan = Plan { is_race: false, ..race([0; 3]) };
        assert_eq!(plan.closes_at(&[press(0, 400)]), Some(Millis(1000)));
    }

    #[test]
    fn a_press_shows_as_a_mistake_if_it_is_early_on_break_or_on_another_face() {
        let foul = |plan: &Plan, at: Option<i32>| plan.is_foul(Seat::FIRST, at.map(Millis));
        let plan = race([0; 3]);
        assert_eq!([None, Some(99), Some(100)].map(|at| foul(&plan, at)), [true, true, false]);
        let on_break = Plan { may_ring: plan.may_ring.without(Seat::FIRST), ..plan.clone() };
        assert!(foul(&on_break, Some(400)));
        assert!(foul(&Plan { is_race: false, ..plan }, Some(400)));
    }
}
