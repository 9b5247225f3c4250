//! Works out the counts and the checks, so that nobody has to.

use std::collections::BTreeMap;

use super::limits::{MAX_COPIES, SPACES};
use super::{DeckPlan, Food, TilePlan};
use crate::first_served::Card;
use crate::orders_up::Course::{self, *};
use crate::orders_up::{Spaces, Tile};

/// As in the Diner, whose deck was tuned in the simulator.
const INGREDIENT_CARDS: u32 = 69;
/// In hundredths: what an ingredient's first use weighs, and each further one.
const WEIGHTS: (u32, u32) = (100, 80);
pub(super) const USUAL_COPIES: u8 = 4;
/// The first so many are what a check asks for.
const ORDERS: [Course; *SPACES.end()] =
    [Entree, Drink, Dessert, Side, Entree, Side, Drink, Dessert];
const CHECKS_IN_PLAY: usize = 6;

impl DeckPlan {
    /// Shares the ingredient cards out by how much each is wanted.
    pub fn work_out_counts(&mut self) {
        self.cards.retain(|card, _| card.food().is_none());
        let weight = |food: Food| {
            let uses: u32 = self.meals.iter().map(|meal| u32::from(meal.wants(food))).sum();
            (food, WEIGHTS.0 + WEIGHTS.1 * (uses - 1))
        };
        let weights = Vec::from_iter(self.ingredients().into_iter().map(weight));
        let total: u32 = weights.iter().map(|&(_, weight)| weight).sum();
        for (food, weight) in weights {
            let copies = ((INGREDIENT_CARDS * weight + total / 2) / total).min(MAX_COPIES.into());
            self.cards
                .insert(Card::of(food), (copies as u8).max(self.fewest_copies(Card::of(food))));
        }
    }

    /// Leaves the counts as they are, and gives one to each ingredient that has none.
    pub(super) fn count_newcomers(&mut self) {
        for food in self.ingredients() {
            self.cards.entry(Card::of(food)).or_insert(USUAL_COPIES);
        }
    }
}

impl TilePlan {
    /// Checks that ask for each course's dishes equally often, and are as unlike as may be.
    pub fn work_out_checks(&mut self, count: usize, spaces: usize) {
        let mut orders = Vec::from_iter(ORDERS.into_iter().take(spaces));
        orders.sort();
        self.checks.clear();
        for _ in 0..count {
            let mut check = Spaces::<Food>::new();
            for &course in &orders {
                let staleness = |food: &Food| {
                    let earlier = self.checks.iter().filter(|other| other.contains(food));
                    let shared = |other: &Spaces<Food>| {
                        check.iter().filter(|dish| other.contains(dish)).count().pow(2)
                    };
                    (
                        check.contains(food),
                        earlier.clone().count(),
                        earlier.map(shared).sum::<usize>(),
                    )
                };
                let freshest = self.dishes_of(course).min_by_key(staleness);
                check.extend(freshest.or(self.dishes.first().map(|&(food, _)| food)));
            }
            self.checks.push(check);
        }
    }

    /// One more of each dish than a usual table asks for.
    pub fn work_out_counts(&mut self) {
        let wanted = |food| self.checks.iter().flatten().filter(|&&dish| dish == food).count();
        let copies = |&(food, _): &(Food, Course)| {
            let usual = (CHECKS_IN_PLAY * wanted(food)).div_ceil(self.checks.len().max(1));
            (Tile::of(food), (usual + 1).clamp(USUAL_COPIES.into(), MAX_COPIES.into()) as u8)
        };
        let dishes = BTreeMap::from_iter(self.dishes.iter().map(copies));
        self.tiles.retain(|tile, _| tile.is_wild());
        self.tiles.extend(dishes);
    }

    pub(super) fn count_newcomers(&mut self) {
        for &(food, _) in &self.dishes {
            self.tiles.entry(Tile::of(food)).or_insert(USUAL_COPIES);
        }
    }
}
