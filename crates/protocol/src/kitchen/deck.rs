//! The recipes and cards of First Served.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::limits::{CARDS, FEWEST_A_HELPING, FEWEST_RESTOCKS, FEWEST_SWAPS};
use super::{Fault, Food};
use crate::first_served::{Card, HAND_SIZE, MEALS, Meal, Meals, Recipe};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeckPlan {
    pub meals: [MealPlan; MEALS],
    /// The copies of each.
    pub cards: BTreeMap<Card, u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MealPlan {
    pub meal: Meal,
    pub recipe: ArrayVec<[Food; HAND_SIZE]>,
}

impl MealPlan {
    pub fn wants(&self, food: Food) -> u8 {
        self.recipe.iter().filter(|&&wanted| wanted == food).count() as u8
    }
}

impl DeckPlan {
    pub fn copies(&self, card: Card) -> u8 {
        self.cards.get(&card).copied().unwrap_or(0)
    }

    pub fn size(&self) -> usize {
        self.cards.values().copied().map(usize::from).sum()
    }

    /// Those that are wanted or counted, in order.
    pub fn ingredients(&self) -> Vec<Food> {
        let wanted = self.meals.iter().flat_map(|meal| meal.recipe);
        let mut foods = Vec::from_iter(wanted.chain(self.cards.keys().filter_map(|it| it.food())));
        foods.sort();
        foods.dedup();
        foods
    }

    pub fn foods(&self) -> Vec<Food> {
        self.meals.iter().map(|it| it.meal).chain(self.ingredients()).collect()
    }

    /// With fewer, the players can hold all that the last meal on the menu needs between them,
    /// and wait for ever.
    pub fn fewest_copies(&self, card: Card) -> u8 {
        let can_shrink = || self.copies(Card::MENU_SWAP) > 0 || self.copies(Card::EIGHTY_SIX) > 0;
        match (card, card.food()) {
            (_, Some(food)) => {
                FEWEST_A_HELPING * self.meals.iter().map(|it| it.wants(food)).max().unwrap_or(0)
            }
            (Card::INGREDIENT_SWAP, _) => FEWEST_SWAPS,
            (Card::RESTOCK, _) if can_shrink() => FEWEST_RESTOCKS,
            _ => 0,
        }
    }

    pub fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        for (place, one) in self.meals.iter().enumerate() {
            let mut before = self.meals[..place].iter();
            let is_alike =
                |other: &MealPlan| one.recipe.iter().all(|&it| one.wants(it) == other.wants(it));
            if one.recipe.len() < HAND_SIZE {
                faults.push(Fault::ShortRecipe(place));
            } else if before.clone().any(|other| other.meal == one.meal) {
                faults.push(Fault::SameMeal(place));
            } else if before.any(is_alike) {
                faults.push(Fault::SameRecipe(place));
            }
        }
        for card in
            self.ingredients().into_iter().map(Card::of).chain(Card::SPECIALS.iter().copied())
        {
            let needed = self.fewest_copies(card);
            faults
                .extend((self.copies(card) < needed).then_some(Fault::ScarceCard { card, needed }));
        }
        faults.extend((!CARDS.contains(&self.size())).then_some(Fault::CardCount));
        faults
    }
}

/// A plan that has no faults. It is stored as that plan.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "DeckPlan", try_from = "DeckPlan")]
pub struct Deck {
    plan: DeckPlan,
    meals: Meals,
    /// In the order of `meals`.
    needs: [(Meal, Needs); MEALS],
    cards: Vec<Card>,
}

/// For each place in a recipe, its card and how many of those a hand must hold to fill it.
type Needs = [(Card, u8); HAND_SIZE];

impl Deck {
    pub(super) fn new(plan: DeckPlan) -> Result<Deck, Vec<Fault>> {
        let faults = plan.faults();
        if !faults.is_empty() {
            return Err(faults);
        }
        let mut needs = plan.meals.map(|MealPlan { meal, recipe }| {
            let need = |place: usize| {
                let so_far = recipe[..=place].iter().filter(|&&food| food == recipe[place]);
                (Card::of(recipe[place]), so_far.count() as u8)
            };
            (meal, std::array::from_fn(need))
        });
        needs.sort_by_key(|&(meal, _)| meal);
        let copies = |(&card, &copies): (&Card, &u8)| std::iter::repeat_n(card, copies.into());
        let cards = plan.cards.iter().flat_map(copies).collect();
        Ok(Deck { meals: needs.iter().map(|&(meal, _)| meal).collect(), needs, cards, plan })
    }

    pub fn plan(&self) -> &DeckPlan {
        &self.plan
    }

    pub fn meals(&self) -> Meals {
        self.meals
    }

    /// Every copy of every card, in order.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn recipes(&self) -> [Recipe; MEALS] {
        self.needs.map(|(meal, needs)| Recipe { meal, cards: needs.map(|(card, _)| card) })
    }

    /// A meal of another kitchen needs what no hand holds.
    #[inline]
    pub fn needs(&self, meal: Meal) -> &Needs {
        const IMPOSSIBLE: Needs = [(Card::SUBSTITUTE, u8::MAX); HAND_SIZE];
        self.needs.iter().find(|(it, _)| *it == meal).map_or(&IMPOSSIBLE, |(_, needs)| needs)
    }
}

impl TryFrom<DeckPlan> for Deck {
    type Error = &'static str;

    fn try_from(plan: DeckPlan) -> Result<Deck, &'static str> {
        Deck::new(plan).map_err(|_| "its recipes and cards cannot be played")
    }
}

impl From<Deck> for DeckPlan {
    fn from(deck: Deck) -> DeckPlan {
        deck.plan
    }
}
