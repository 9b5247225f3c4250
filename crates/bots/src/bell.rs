//! How bots ring.

use protocol::orders_up::Face;
use protocol::{Level, Millis};
use rand::{Rng, RngExt};

/// A player's reaction time at the bell, and how often they ring when they should not.
#[derive(Clone, Copy, Debug)]
pub struct Reflexes {
    pub mean: f32,
    pub spread: f32,
    pub slip: f32,
}

/// The quickest that people manage when they must first tell one face from another.
const QUICKEST: f32 = 200.0;
/// The window on any other face is about a second long, and a slip must fall inside it.
const LATEST_SLIP: Millis = Millis(900);

impl Reflexes {
    pub fn of(level: Level) -> Reflexes {
        match level {
            Level::Trainee => Reflexes { mean: 1100.0, spread: 220.0, slip: 0.06 },
            Level::Cook => Reflexes { mean: 750.0, spread: 140.0, slip: 0.02 },
            Level::Chef => Reflexes { mean: 500.0, spread: 80.0, slip: 0.0 },
        }
    }

    /// When this player rings on `face`, if they do.
    pub fn press(self, face: Face, may_ring: bool, rng: &mut impl Rng) -> Option<Millis> {
        if face == Face::OrdersUp && may_ring {
            Some(self.reaction(rng))
        } else {
            (rng.random::<f32>() < self.slip).then(|| self.reaction(rng).min(LATEST_SLIP))
        }
    }

    /// Four uniform numbers sum to a bell curve, with no function that differs by platform.
    pub fn reaction(self, rng: &mut impl Rng) -> Millis {
        let sum: u32 = rng.next_u32().to_le_bytes().map(u32::from).iter().sum();
        let deviations = (sum as f32 / 255.0 - 2.0) * 3f32.sqrt();
        Millis((self.mean + self.spread * deviations).max(QUICKEST) as i32)
    }
}
