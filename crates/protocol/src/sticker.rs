use strum::FromRepr;

use crate::set::member;
use crate::word;

/// In the order of the book. The message `earn-NAME` says what earns each.
#[apply(word!)]
#[derive(FromRepr)]
#[repr(u8)]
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
