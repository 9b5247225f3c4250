use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A kind of event that has its own sound and haptic, from the least to the most important.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
    IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Cue {
    Card,
    Tile,
    Roll,
    MixUp,
    Ring,
    Penalty,
    Win,
}
