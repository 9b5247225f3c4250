//! What a player has done, for the awards and the stickers.

use std::collections::BTreeMap;

use protocol::{Feat, Millis, Seat, Set, Sticker};
use serde::{Deserialize, Serialize};

/// A quicker ring earns a sticker.
pub const LIGHTNING: Millis = Millis(600);

/// One player's count of each feat that they have any claim to.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Deeds(BTreeMap<Feat, u32>);

pub(crate) type Deed = (Seat, Feat, u32);

impl Deeds {
    pub(crate) fn count(&self, feat: Feat) -> Option<u32> {
        self.0.get(&feat).copied()
    }

    pub(crate) fn note(&mut self, feat: Feat, count: u32) {
        let join = |so_far: &mut u32| {
            *so_far = match feat {
                Feat::FastestRing | Feat::QuickestMeal => count.min(*so_far),
                Feat::Comeback => count.max(*so_far),
                Feat::LastHand => count,
                _ => count.saturating_add(*so_far),
            }
        };
        self.0.entry(feat).and_modify(join).or_insert(count);
    }
}

pub(crate) fn good_ring(seat: Seat, at: Millis) -> Vec<Deed> {
    vec![(seat, Feat::FastestRing, at.0.unsigned_abs()), (seat, Feat::SteadyHand, 1)]
}

/// The stickers whose claims are true.
pub fn those(claims: impl IntoIterator<Item = (Sticker, bool)>) -> Set<Sticker> {
    claims.into_iter().filter(|&(_, is_true)| is_true).map(|(sticker, _)| sticker).collect()
}
