//! The cards, actions, events and view of First Served.

use serde::{Deserialize, Serialize};
use strum::{FromRepr, IntoStaticStr, VariantArray};

use crate::set::member;
use crate::{Seat, Seats, Set, word};

pub const HAND_SIZE: usize = 5;

#[apply(word!)]
#[derive(FromRepr)]
#[repr(u8)]
pub enum Card {
    Bun,
    Tortilla,
    Dough,
    Croutons,
    Rice,
    Beef,
    Chicken,
    Cheese,
    Lettuce,
    Tomato,
    Avocado,
    Onion,
    Pepper,
    Mushroom,
    Olives,
    Substitute,
    MenuSwap,
    EightySix,
    Restock,
    IngredientSwap,
    PlateDrop,
    ChefsSpecial,
    HealthInspection,
}
member!(Card);

impl Card {
    pub fn is_mix_up(self) -> bool {
        self > Card::Substitute
    }

    /// How many the deck holds.
    pub fn copies(self) -> u8 {
        use Card::*;
        match self {
            Restock | IngredientSwap => 7,
            Cheese | Lettuce | Onion | Mushroom | HealthInspection => 6,
            Beef | Chicken | Tomato | Avocado | Pepper | Olives | Substitute | PlateDrop => 5,
            ChefsSpecial => 4,
            Bun | Tortilla | Dough | Croutons | Rice | EightySix => 3,
            MenuSwap => 2,
        }
    }
}

#[apply(word!)]
#[derive(FromRepr)]
#[repr(u8)]
pub enum Meal {
    Cheeseburger,
    Taco,
    Pizza,
    ChickenSalad,
    StirFry,
}
member!(Meal);

pub type Meals = Set<Meal>;

impl Meal {
    pub fn all() -> Meals {
        Meal::VARIANTS.iter().copied().collect()
    }

    /// The ingredients pictured on the meal's card.
    pub fn recipe(self) -> [Card; HAND_SIZE] {
        use Card::*;
        match self {
            Meal::Cheeseburger => [Bun, Beef, Cheese, Lettuce, Tomato],
            Meal::Taco => [Tortilla, Beef, Avocado, Onion, Pepper],
            Meal::Pizza => [Dough, Cheese, Tomato, Mushroom, Olives],
            Meal::ChickenSalad => [Croutons, Chicken, Lettuce, Avocado, Olives],
            Meal::StirFry => [Rice, Chicken, Mushroom, Pepper, Onion],
        }
    }
}

/// A Mix Up card, with what it is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MixUp {
    /// With no meal to bring `on`, it acts as 86 It!
    MenuSwap {
        off: Meal,
        on: Option<Meal>,
    },
    EightySix(Meal),
    Restock(Option<Meal>),
    IngredientSwap(Seat),
    PlateDrop,
    ChefsSpecial,
    HealthInspection(Seat),
}

impl MixUp {
    pub fn card(self) -> Card {
        match self {
            MixUp::MenuSwap { .. } => Card::MenuSwap,
            MixUp::EightySix(_) => Card::EightySix,
            MixUp::Restock(_) => Card::Restock,
            MixUp::IngredientSwap(_) => Card::IngredientSwap,
            MixUp::PlateDrop => Card::PlateDrop,
            MixUp::ChefsSpecial => Card::ChefsSpecial,
            MixUp::HealthInspection(_) => Card::HealthInspection,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Picks the menu and deals.
    Deal(Meals),
    Draw,
    Discard(Card),
    Play(MixUp),
    /// Takes the card at this place in a face-down fan.
    Pick(u8),
    Give(Card),
    /// The two cards are in their sorted order.
    Drop(Card, Card),
    Pass(Card),
    Call(Meal),
}

/// A card is `None` where the reader did not see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Dealt { dealer: Seat, menu: Meals },
    Drew { seat: Seat, card: Option<Card> },
    Discarded { seat: Seat, card: Option<Card> },
    Played { seat: Seat, mix_up: MixUp },
    Took { seat: Seat, from: Seat, card: Option<Card> },
    Gave { seat: Seat, to: Seat, card: Option<Card> },
    Dropped { seat: Seat, cards: Option<[Card; 2]> },
    Passed { seat: Seat, to: Seat, card: Option<Card> },
    Reshuffled,
    Skipped { seat: Seat },
    CalledWrong { seat: Seat, meal: Meal },
    Won(Win),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    pub seat: Seat,
    pub meal: Meal,
    /// The five cards that made the meal, in the recipe's order.
    pub cards: [Card; HAND_SIZE],
}

/// What the table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    Deal,
    Draw,
    Discard,
    Pick(Seat),
    Give(Seat),
    Drop,
    Pass,
    Call,
    RoundOver(Win),
    MatchOver(Win),
}

impl Stage {
    pub fn win(self) -> Option<Win> {
        match self {
            Stage::RoundOver(win) | Stage::MatchOver(win) => Some(win),
            _ => None,
        }
    }
}

/// A meal in neither `on`, `eighty_sixed` nor `swapped_out` has not been used this round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Menu {
    pub on: Meals,
    pub eighty_sixed: Meals,
    pub swapped_out: Meals,
}

impl Menu {
    pub fn unused(self) -> Meals {
        Meal::all().minus(self.on).minus(self.eighty_sixed).minus(self.swapped_out)
    }
}

/// How much of one meal a hand covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Nearness {
    pub meal: Meal,
    pub held: Set<Card>,
    /// The ingredients held, plus Substitutes, up to five.
    pub covered: u8,
}

impl Nearness {
    pub fn missing(self) -> usize {
        HAND_SIZE.saturating_sub(self.covered.into())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    pub seat: Seat,
    /// Sorted, so that their order tells nothing of how they came.
    pub cards: Vec<Card>,
    /// Empty under Spot it yourself.
    pub nearness: Vec<Nearness>,
}

impl Hand {
    /// The meal on the `menu` that it covers most of; of equals, the first.
    pub fn nearest(&self, menu: Meals) -> Option<Nearness> {
        let on_menu = self.nearness.iter().filter(|near| menu.contains(near.meal));
        on_menu.rev().max_by_key(|near| near.covered).copied()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct View {
    /// At most one hand; of the others there are only `hand_sizes`.
    pub hand: Option<Hand>,
    pub hand_sizes: Vec<u8>,
    pub menu: Menu,
    pub deck: u8,
    pub discards: u8,
    pub dealer: Seat,
    pub turn: Seat,
    pub skipped: Seats,
    pub stage: Stage,
    pub awaited: Seats,
    pub round: u16,
    pub wins: Vec<u16>,
    pub target: Option<u8>,
    pub spot_it_yourself: bool,
}
