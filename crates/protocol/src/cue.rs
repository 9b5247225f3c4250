use crate::word;

/// A kind of event that has its own sound and haptic, from the least to the most important.
#[apply(word!)]
pub enum Cue {
    Card,
    Tile,
    Roll,
    MixUp,
    Ring,
    Penalty,
    Win,
}
