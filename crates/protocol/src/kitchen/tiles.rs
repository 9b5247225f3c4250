//! The dishes, tiles, checks and die of Order's Up!

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::limits::{CHECKS, SPACES, TILES};
use super::{Fault, Food, KINDS};
use crate::orders_up::{Course, Face, Spaces, Tile};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct TilePlan {
    pub dishes: Vec<(Food, Course)>,
    /// The copies of each.
    pub tiles: BTreeMap<Tile, u8>,
    /// A check's number is its place here.
    pub checks: Vec<Spaces<Food>>,
    pub sixth_face: Face,
}

impl TilePlan {
    pub fn copies(&self, tile: Tile) -> u8 {
        self.tiles.get(&tile).copied().unwrap_or(0)
    }

    pub fn size(&self) -> usize {
        self.tiles.values().copied().map(usize::from).sum()
    }

    pub fn spaces(&self) -> usize {
        self.checks.first().map_or(0, |check| check.len())
    }

    pub fn dishes_of(&self, course: Course) -> impl Iterator<Item = Food> + Clone {
        self.dishes.iter().filter(move |(_, it)| *it == course).map(|&(food, _)| food)
    }

    pub fn course(&self, food: Food) -> Option<Course> {
        self.dishes.iter().find(|(dish, _)| *dish == food).map(|&(_, course)| course)
    }

    pub fn foods(&self) -> Vec<Food> {
        let counted = self.tiles.keys().filter_map(|tile| tile.food());
        let ordered = self.checks.iter().flat_map(|check| *check);
        self.dishes.iter().map(|&(food, _)| food).chain(counted).chain(ordered).collect()
    }

    pub fn faults(&self) -> Vec<Fault> {
        let empty = Course::VARIANTS.iter().filter(|&&it| self.dishes_of(it).next().is_none());
        let mut faults = Vec::from_iter(empty.map(|&course| Fault::EmptyCourse(course)));
        faults.extend((!CHECKS.contains(&self.checks.len())).then_some(Fault::CheckCount));
        for (check, dishes) in self.checks.iter().enumerate() {
            let wanted = |food| dishes.iter().filter(|&&dish| dish == food).count() as u8;
            if dishes.len() != self.spaces() || !SPACES.contains(&dishes.len()) {
                faults.push(Fault::UnevenCheck(check));
            } else if let Some(&food) =
                dishes.iter().find(|&&food| self.copies(Tile::of(food)) < wanted(food))
            {
                faults.push(Fault::UnfillableCheck { check, food, needed: wanted(food) });
            }
        }
        faults.extend((!TILES.contains(&self.size())).then_some(Fault::TileCount));
        faults
    }
}

/// A plan that has no faults. It is stored as that plan.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "TilePlan", try_from = "TilePlan")]
pub struct TileSet {
    plan: TilePlan,
    checks: Vec<Spaces<Tile>>,
    /// By a dish's index, the wild of its course, or else the Special.
    wilds: [Tile; KINDS],
}

impl TileSet {
    pub(super) fn new(plan: TilePlan) -> Result<TileSet, Vec<Fault>> {
        let faults = plan.faults();
        if !faults.is_empty() {
            return Err(faults);
        }
        let mut wilds = [Tile::SPECIAL_OF_THE_DAY; KINDS];
        for &(food, course) in &plan.dishes {
            wilds[Tile::of(food).index()] = course.wild().unwrap_or(Tile::SPECIAL_OF_THE_DAY);
        }
        let checks = plan.checks.iter().map(|check| check.iter().copied().map(Tile::of).collect());
        Ok(TileSet { checks: checks.collect(), wilds, plan })
    }

    pub fn plan(&self) -> &TilePlan {
        &self.plan
    }

    pub fn checks(&self) -> &[Spaces<Tile>] {
        &self.checks
    }

    /// Every copy of every tile, in order.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.plan.tiles.iter().flat_map(|(&tile, &copies)| std::iter::repeat_n(tile, copies.into()))
    }

    pub fn die(&self) -> [Face; 6] {
        use Face::*;
        [OrdersUp, self.plan.sixth_face, FreeMeal, AddTwo, MixUp, Break]
    }

    /// The kinds of tile that fit a space for `dish`, in order.
    #[inline]
    pub fn fitting(&self, dish: Tile) -> impl Iterator<Item = Tile> {
        let wild = self.wilds[dish.index()];
        let kinds = if wild == Tile::SPECIAL_OF_THE_DAY { 2 } else { 3 };
        [dish, wild, Tile::SPECIAL_OF_THE_DAY].into_iter().take(kinds)
    }

    /// Whether `tile` pictures `dish`, and so fits its space (O18).
    ///
    /// ```
    /// # use protocol::{kitchen::TileSet, orders_up::Tile};
    /// let fits = |dish| TileSet::diner().fits(Tile::FREE_REFILLS, Tile::named(dish).unwrap());
    /// assert!(fits("soda") && !fits("soup"));
    /// ```
    #[inline]
    pub fn fits(&self, tile: Tile, dish: Tile) -> bool {
        tile == dish || tile == Tile::SPECIAL_OF_THE_DAY || self.wilds[dish.index()] == tile
    }
}

impl TryFrom<TilePlan> for TileSet {
    type Error = &'static str;

    fn try_from(plan: TilePlan) -> Result<TileSet, &'static str> {
        TileSet::new(plan).map_err(|_| "its tiles and checks cannot be played")
    }
}

impl From<TileSet> for TilePlan {
    fn from(set: TileSet) -> TilePlan {
        set.plan
    }
}
