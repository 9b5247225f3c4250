//! How long a game stays in the bin, by a clock that may be wrong.

use crate::save::Save;

const DAY: u64 = 24 * 60 * 60 * 1000;
const TIME_IN_BIN: u64 = 30 * DAY;
/// An overdue game is hidden for this long before it goes, in case the clock is put right.
const GRACE: u64 = 7 * DAY;
/// A longer gap than this is more likely a wrong clock, then or now, than time that has passed.
const BELIEVABLE: u64 = 180 * DAY;

/// No clock is near this, so the next review starts the time afresh.
pub(super) const UNKNOWN_TIME: u64 = u64::MAX;

pub(super) enum Standing {
    Kept,
    Overdue,
    Expired,
}

/// Brings the times of a game in the bin up to date.
pub(super) fn review(save: &mut Save, now: u64) -> Standing {
    let deleted = save.deleted.filter(|&then| then.abs_diff(now) <= BELIEVABLE).unwrap_or(now);
    let is_overdue = now.saturating_sub(deleted) > TIME_IN_BIN;
    save.deleted = Some(deleted);
    save.overdue = is_overdue.then(|| save.overdue.unwrap_or(now).min(now));
    match save.overdue {
        None => Standing::Kept,
        Some(since) if now - since < GRACE => Standing::Overdue,
        Some(_) => Standing::Expired,
    }
}
