//! What can be wrong with a kitchen. The screen has the words for each.

use strum::{EnumIter, IntoStaticStr};

use super::Food;
use crate::GameKind;
use crate::first_served::Card;
use crate::orders_up::Course;

/// Why a plan cannot be played. A meal or a check is named by its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    ShortRecipe(usize),
    /// It is on the menu twice.
    SameMeal(usize),
    SameRecipe(usize),
    ScarceCard {
        card: Card,
        needed: u8,
    },
    CardCount,
    EmptyCourse(Course),
    CheckCount,
    /// It has too few spaces, or not as many as the first.
    UnevenCheck(usize),
    UnfillableCheck {
        check: usize,
        food: Food,
        needed: u8,
    },
    TileCount,
}

impl Fault {
    pub fn game(self) -> GameKind {
        use Fault::*;
        match self {
            EmptyCourse(_) | CheckCount | UnevenCheck(_) | UnfillableCheck { .. } | TileCount => {
                GameKind::OrdersUp
            }
            _ => GameKind::FirstServed,
        }
    }
}
