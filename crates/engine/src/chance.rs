use std::convert::Infallible;

use rand::{SeedableRng, TryRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

/// A seeded generator that gives the same numbers on every platform, and can be saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Saved", into = "Saved")]
pub struct Chance(ChaCha8Rng);

impl Chance {
    pub fn from_seed(seed: [u8; 32]) -> Chance {
        Chance(ChaCha8Rng::from_seed(seed))
    }

    pub fn seeded(seed: u64) -> Chance {
        Chance(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A new generator whose numbers tell nothing of this one's.
    pub fn fork(&mut self) -> Chance {
        Chance(ChaCha8Rng::from_rng(self))
    }

    /// One of many independent generators under this seed. It leaves this one as it is.
    pub fn branch(&self, number: u64) -> Chance {
        let mut branch = ChaCha8Rng::from_seed(self.0.get_seed());
        branch.set_stream(number);
        Chance(branch).fork()
    }
}

impl TryRng for Chance {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0.try_next_u32()
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.try_fill_bytes(bytes)
    }
}

/// Our own form, so that saves outlive changes to the generator's crate.
#[derive(Serialize, Deserialize)]
struct Saved {
    #[serde(with = "hex")]
    seed: [u8; 32],
    used: u64,
}

impl From<Chance> for Saved {
    fn from(Chance(generator): Chance) -> Saved {
        Saved { seed: generator.get_seed(), used: generator.get_word_pos() as u64 }
    }
}

impl From<Saved> for Chance {
    fn from(saved: Saved) -> Chance {
        let mut chance = Chance::from_seed(saved.seed);
        chance.0.set_word_pos(saved.used.into());
        chance
    }
}
