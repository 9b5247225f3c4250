//! The house rule that sets head starts by itself.
//!
//! Each race moves one fixed stake from its winner to those who rang and lost. A newcomer who is
//! far behind also gets an advance, which a win takes back whole. Either way one win undoes what
//! one loss earned, so ringing slowly on purpose cannot win more races than it throws away.

use protocol::{MAX_HEAD_START, Millis};
use serde::{Deserialize, Serialize};

const STAKE_PER_PLAYER: i32 = 40;
/// Past this many players the stake stops growing, or one win would swing the next race.
const FULL_STAKE_AT: usize = 4;
/// A winner keeps at most this much more head start than the win needed.
const SLACK: Millis = Millis(300);
/// Stakes alone close a narrower gap within three races.
const FAR_BEHIND: Millis = Millis(240);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Advance {
    #[default]
    #[serde(alias = "never")]
    Due,
    /// It lasts until a win with no more head start than `top`.
    Held { amount: Millis, top: Millis },
}

/// Where one player stands under Fair bell.
pub struct Account<'a> {
    pub(crate) head_start: &'a mut Millis,
    pub(crate) advance: &'a mut Advance,
}

pub fn stake(players: usize) -> Millis {
    Millis(STAKE_PER_PLAYER * players.min(FULL_STAKE_AT) as i32)
}

impl Account<'_> {
    pub fn head_start(&self) -> Millis {
        *self.head_start
    }

    /// The winner pays the stake out of their own head start. What they cannot pay is returned,
    /// to be added to the head start of each who lost.
    pub fn pay(mut self, stake: Millis) -> Millis {
        if let Advance::Held { amount, top } = *self.advance
            && *self.head_start <= top
        {
            self.set(*self.head_start - amount);
            *self.advance = Advance::Due;
        }
        let paid = stake.min(*self.head_start);
        self.set(*self.head_start - paid);
        stake - paid
    }

    /// For a ring that lost, and would have by `gap` even if the winner had had no head start.
    pub fn credit(mut self, gain: Millis, gap: Millis) {
        self.set(*self.head_start + gain);
        let (amount, top) = match *self.advance {
            Advance::Due if gap > FAR_BEHIND => (Millis::ZERO, *self.head_start),
            Advance::Held { amount, top } if gap > FAR_BEHIND => (amount, top),
            _ => return,
        };
        // One race is a rough measure, so a quarter of the gap is left to the stakes.
        let before = *self.head_start;
        self.set(before + Millis(gap.0 / 4 * 3) - gain);
        let more = *self.head_start - before;
        *self.advance = Advance::Held { amount: amount + more, top: top + more };
    }

    /// Takes back head start that was saved up rather than needed. `had` won the race by `margin`.
    pub fn trim(mut self, had: Millis, margin: Millis) {
        self.set((*self.head_start).min(had - margin + SLACK));
    }

    fn set(&mut self, head_start: Millis) {
        *self.head_start = head_start.clamp(Millis::ZERO, MAX_HEAD_START);
    }
}
