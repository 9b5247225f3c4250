//! The cards, actions, events and view of First Served.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use tinyvec::ArrayVec;

use crate::food::{Food, piece};
use crate::{Seat, Seats};

pub const HAND_SIZE: usize = 5;
/// How many a kitchen has.
pub const MEALS: usize = 5;

piece! {
    /// An ingredient, a Substitute or a Mix Up.
    Card, SPECIALS:
    SUBSTITUTE = 0 "substitute",
    MENU_SWAP = 1 "menu-swap",
    EIGHTY_SIX = 2 "eighty-six",
    RESTOCK = 3 "restock",
    INGREDIENT_SWAP = 4 "ingredient-swap",
    PLATE_DROP = 5 "plate-drop",
    CHEFS_SPECIAL = 6 "chefs-special",
    HEALTH_INSPECTION = 7 "health-inspection",
}

impl Card {
    pub fn is_mix_up(self) -> bool {
        self > Card::SUBSTITUTE
    }
}

pub type Meal = Food;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Recipe {
    pub meal: Meal,
    pub cards: [Card; HAND_SIZE],
}

/// Some of one kitchen's meals, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "ArrayVec<[Meal; MEALS]>")]
pub struct Meals(ArrayVec<[Meal; MEALS]>);

impl Meals {
    pub fn of(meal: Meal) -> Meals {
        Meals::default().with(meal)
    }

    #[inline]
    pub fn contains(self, meal: Meal) -> bool {
        self.iter().any(|it| it == meal)
    }

    /// No kitchen has a sixth, so none is added.
    #[inline]
    pub fn with(mut self, meal: Meal) -> Meals {
        if !self.contains(meal) && self.0.try_push(meal).is_none() {
            let place = self.iter().filter(|&it| it < meal).count();
            (place + 1..self.len()).rev().for_each(|later| self.0.swap(later - 1, later));
        }
        self
    }

    pub fn without(self, meal: Meal) -> Meals {
        self.those(|it| it != meal)
    }

    pub fn and(self, other: Meals) -> Meals {
        self.those(|meal| other.contains(meal))
    }

    pub fn or(self, other: Meals) -> Meals {
        other.iter().fold(self, Meals::with)
    }

    pub fn minus(self, other: Meals) -> Meals {
        self.those(|meal| !other.contains(meal))
    }

    #[inline]
    pub fn those(self, mut is_kept: impl FnMut(Meal) -> bool) -> Meals {
        Meals(self.iter().filter(|&meal| is_kept(meal)).collect())
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Meal> + Clone {
        (0..self.len()).map(move |place| self.0[place])
    }
}

impl FromIterator<Meal> for Meals {
    fn from_iter<I: IntoIterator<Item = Meal>>(meals: I) -> Meals {
        meals.into_iter().fold(Meals::default(), Meals::with)
    }
}

impl From<ArrayVec<[Meal; MEALS]>> for Meals {
    fn from(meals: ArrayVec<[Meal; MEALS]>) -> Meals {
        meals.into_iter().collect()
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

impl Action {
    /// The cards that leave the hand.
    pub fn spends(self) -> impl Iterator<Item = Card> {
        let cards = match self {
            Action::Discard(card) | Action::Give(card) | Action::Pass(card) => [Some(card), None],
            Action::Play(mix_up) => [Some(mix_up.card()), None],
            Action::Drop(first, second) => [Some(first), Some(second)],
            Action::Deal(_) | Action::Draw | Action::Pick(_) | Action::Call(_) => [None, None],
        };
        cards.into_iter().flatten()
    }
}

impl MixUp {
    pub fn menu_after(self, menu: Meals) -> Meals {
        match self {
            MixUp::MenuSwap { off, on } => on.into_iter().fold(menu.without(off), Meals::with),
            MixUp::EightySix(off) => menu.without(off),
            MixUp::Restock(Some(on)) => menu.with(on),
            _ => menu,
        }
    }

    pub fn card(self) -> Card {
        match self {
            MixUp::MenuSwap { .. } => Card::MENU_SWAP,
            MixUp::EightySix(_) => Card::EIGHTY_SIX,
            MixUp::Restock(_) => Card::RESTOCK,
            MixUp::IngredientSwap(_) => Card::INGREDIENT_SWAP,
            MixUp::PlateDrop => Card::PLATE_DROP,
            MixUp::ChefsSpecial => Card::CHEFS_SPECIAL,
            MixUp::HealthInspection(_) => Card::HEALTH_INSPECTION,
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
    /// Those of `all` a kitchen's meals that are none of these.
    pub fn unused(self, all: Meals) -> Meals {
        all.minus(self.on).minus(self.eighty_sixed).minus(self.swapped_out)
    }
}

/// How much of one meal a hand covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Nearness {
    pub meal: Meal,
    /// For each place in the recipe, the card that fills it.
    pub held: [Option<Card>; HAND_SIZE],
    /// The ingredients held, plus Substitutes, up to five.
    pub covered: u8,
}

impl Nearness {
    pub fn missing(self) -> usize {
        HAND_SIZE.saturating_sub(self.covered.into())
    }

    pub fn uses(self, card: Card) -> bool {
        self.held.contains(&Some(card))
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
    pub recipes: [Recipe; MEALS],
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

impl View {
    /// All of the kitchen's, on the menu or not.
    pub fn meals(&self) -> Meals {
        self.recipes.iter().map(|recipe| recipe.meal).collect()
    }

    pub fn recipe(&self, meal: Meal) -> Option<[Card; HAND_SIZE]> {
        self.recipes.iter().find(|recipe| recipe.meal == meal).map(|recipe| recipe.cards)
    }
}
