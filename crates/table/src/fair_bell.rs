//! The house rule that sets head starts by itself.
//!
//! Each race moves one fixed stake from its winner to those who rang and lost. A slow ring earns
//! no more than a near miss, and the win that it buys costs the same stake again, so ringing
//! slowly on purpose cannot win more races than it throws away.

use protocol::{MAX_HEAD_START, Millis};

const STAKE_PER_PLAYER: i32 = 40;
/// Past this many players the stake stops growing, or one win would swing the next race.
const FULL_STAKE_AT: usize = 4;
/// A winner keeps at most this much more head start than the win needed.
const SLACK: Millis = Millis(300);

/// The winner pays the stake out of their own head start. What they cannot pay is returned, to
/// be added to the head start of each who lost.
pub(crate) fn pay_stake(winner: &mut Millis, players: usize) -> Millis {
    let stake = Millis(STAKE_PER_PLAYER * players.min(FULL_STAKE_AT) as i32);
    let paid = stake.min(*winner);
    *winner = *winner - paid;
    stake - paid
}

pub(crate) fn credit(loser: &mut Millis, gain: Millis) {
    *loser = (*loser + gain).min(MAX_HEAD_START);
}

/// Takes back head start that was saved up rather than needed. `had` won the race by `margin`.
pub(crate) fn trim(winner: &mut Millis, had: Millis, margin: Millis) {
    *winner = (*winner).min((had - margin + SLACK).max(Millis::ZERO));
}
