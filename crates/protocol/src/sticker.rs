use serde::{Deserialize, Serialize};
use strum::{FromRepr, IntoStaticStr, VariantArray};

use crate::set::member;

/// In the order of the book. `docs/people.md` says what earns each.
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
    FromRepr,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[repr(u8)]
#[non_exhaustive]
pub enum Sticker {
    FirstCheck,
    CheckPlease,
    FirstRing,
    HatTrick,
    Lightning,
    PhotoFinish,
    SteadyHand,
    Oops,
    Wild,
    Swap,
    Nap,
    FreeLunch,
    Comeback,
    FirstHand,
    Cheeseburger,
    Taco,
    Pizza,
    ChickenSalad,
    StirFry,
    FullMenu,
    Substitute,
    QuickMeal,
    Inspector,
    Butterfingers,
    Mixer,
    TenGames,
    FullTable,
    BeatTheChef,
    FirstShift,
    EveryShift,
}
member!(Sticker);
