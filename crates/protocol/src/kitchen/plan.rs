//! A kitchen as it is made, kept and shared.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::limits::{CHECKS, MAX_COPIES, MAX_DISHES_A_COURSE, MAX_INGREDIENTS, MAX_OWN_FOODS};
use super::{DeckPlan, Fault, Food, Label, Labels, Mistake, PictureId, Slip, TilePlan};
use crate::orders_up::Course;
use crate::{GameKind, tidy_name};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Plan {
    /// The kitchen's name and picture.
    pub sign: Label,
    pub own: Labels,
    pub deck: DeckPlan,
    pub tiles: TilePlan,
    /// The counts and checks are those of a real box, and are not worked out again.
    pub is_boxed: bool,
}

impl Plan {
    pub fn faults(&self) -> Vec<Fault> {
        [self.deck.faults(), self.tiles.faults()].concat()
    }

    pub fn label(&self, food: Food) -> Label {
        self.own.get(food).unwrap_or_default()
    }

    pub fn foods(&self, game: GameKind) -> Vec<Food> {
        match game {
            GameKind::OrdersUp => self.tiles.foods(),
            GameKind::FirstServed => self.deck.foods(),
        }
    }

    /// Those that a game must carry with it.
    pub fn labels(&self, game: GameKind) -> Labels {
        let foods = self.foods(game);
        Labels(self.own.0.iter().filter(|(food, _)| foods.contains(food)).cloned().collect())
    }

    pub fn pictures(&self) -> impl Iterator<Item = PictureId> {
        self.own.pictures().chain(self.sign.own_picture())
    }

    /// The plan as it is kept, if it is within the limits. It may still have faults.
    ///
    /// # Errors
    /// The first [`Mistake`], which has no line.
    pub fn tidied(mut self) -> Result<Plan, Mistake> {
        Slip::ManyFoods.unless(self.own.0.len() <= MAX_OWN_FOODS)?;
        for label in self.own.0.iter_mut().map(|(_, label)| label).chain([&mut self.sign]) {
            label.name = tidy_name(&label.name).map_err(|_| Slip::BadName.at(&label.name))?;
        }
        let Plan { own, deck, tiles, .. } = &self;
        let mut copies = deck.cards.values().chain(tiles.tiles.values());
        Slip::BadCount.unless(copies.all(|&copies| copies <= MAX_COPIES))?;
        Slip::ManyIngredients.unless(deck.ingredients().len() <= MAX_INGREDIENTS)?;
        Slip::ManyChecks.unless(tiles.checks.len() <= *CHECKS.end())?;
        let has_room = |&course| tiles.dishes_of(course).count() <= MAX_DISHES_A_COURSE;
        Slip::ManyDishes.unless(Course::VARIANTS.iter().all(has_room))?;
        Slip::Twice.unless(are_apart(&own.0) && are_apart(&tiles.dishes))?;
        let are_dishes = tiles.foods().into_iter().all(|food| tiles.course(food).is_some());
        Slip::UnknownFood
            .unless(are_dishes && own.cover([deck.foods(), tiles.foods()].concat()))?;
        Ok(self)
    }
}

fn are_apart<T>(list: &[(Food, T)]) -> bool {
    (0..list.len()).all(|place| list[..place].iter().all(|(food, _)| *food != list[place].0))
}
