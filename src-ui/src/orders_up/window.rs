//! When the window for ringing closes.

use protocol::bell::{Plan, Press};
use protocol::{Millis, Seat};

/// How long rivals get after the first good ring. It leaves the verdict time to be up in 300 ms.
const AFTER_FIRST_RING: Millis = Millis(210);
const ON_OTHER_FACES: Millis = Millis(1000);
/// Fingers of one scan of the screen come as separate events, and all must be counted.
const REST_OF_SCAN: Millis = Millis(30);

/// Whether a press is sure to be judged a mistake. `at` is `None` during the tumble.
pub(super) fn is_foul(plan: &Plan, seat: Seat, at: Option<Millis>) -> bool {
    at.is_none_or(|at| {
        at < plan.false_start_limit || !plan.is_race || !plan.may_ring.contains(seat)
    })
}

/// `None` while a race waits for its first good ring.
pub(super) fn closes_at(plan: &Plan, people: &[Press]) -> Option<Millis> {
    let head_start = |seat: Seat| plan.head_starts.get(seat.index()).copied().unwrap_or_default();
    let first_press = |seat| {
        people
            .iter()
            .chain(&plan.bot_presses)
            .filter(|press| press.seat == seat)
            .map(|press| press.at)
            .min()
    };
    let all_have_rung = (plan.may_ring.iter())
        .try_fold(Millis::ZERO, |latest, seat| Some(latest.max(first_press(seat)?)))
        .map(|latest| latest + REST_OF_SCAN);

    let decided = if plan.is_race {
        let longest = plan.may_ring.iter().map(head_start).max().unwrap_or_default();
        let unbeatable = plan.may_ring.iter().filter_map(|seat| {
            let at = first_press(seat).filter(|&at| at >= plan.false_start_limit)?;
            Some(at - head_start(seat) + longest + AFTER_FIRST_RING)
        });
        unbeatable.min()
    } else {
        Some(ON_OTHER_FACES)
    };
    decided.into_iter().chain(all_have_rung).min()
}
