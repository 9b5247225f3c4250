//! One person's totals.

use std::collections::BTreeMap;

use protocol::first_served::Meal;
use protocol::{GameKind, Identity, PersonId, Regular, Score};
use serde::{Deserialize, Serialize};

/// Names the device that counted a tally, under format 1 or 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Origin(pub(super) u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Rival {
    Person(PersonId),
    Regular(Regular),
}

impl Rival {
    /// A guest is nobody's rival.
    pub(super) fn of(identity: Identity) -> Option<Rival> {
        identity.person().map(Rival::Person).or(identity.regular().map(Rival::Regular))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct Tally {
    /// From format 1, which did not count the two games apart.
    pub(super) earlier: Score,
    pub(super) orders_up: Score,
    pub(super) first_served: Score,
    pub(super) meals: BTreeMap<Meal, u32>,
    pub(super) rivals: Vec<(Rival, Score)>,
}

impl Tally {
    pub(super) fn total(&self) -> Score {
        self.earlier.plus(self.orders_up).plus(self.first_served)
    }

    pub(super) fn count(&mut self, game: GameKind, more: Score) {
        let score = match game {
            GameKind::OrdersUp => &mut self.orders_up,
            GameKind::FirstServed => &mut self.first_served,
        };
        *score = score.plus(more);
    }

    pub(super) fn cook(&mut self, meal: Meal, times: u32) {
        let cooked = self.meals.entry(meal).or_default();
        *cooked = cooked.saturating_add(times);
    }

    pub(super) fn meet(&mut self, rival: Rival, score: Score) {
        match self.rivals.iter_mut().find(|(other, _)| *other == rival) {
            Some((_, so_far)) => *so_far = so_far.plus(score),
            None => self.rivals.push((rival, score)),
        }
    }

    /// `same` gives the one name under which to count a rival who has several.
    pub(super) fn add(&mut self, other: &Tally, same: impl Fn(Rival) -> Rival) {
        self.earlier = self.earlier.plus(other.earlier);
        self.orders_up = self.orders_up.plus(other.orders_up);
        self.first_served = self.first_served.plus(other.first_served);
        other.meals.iter().for_each(|(&meal, &times)| self.cook(meal, times));
        other.rivals.iter().for_each(|&(rival, score)| self.meet(same(rival), score));
    }

    pub(super) fn is_possible(&self) -> bool {
        let against = self.rivals.iter().map(|&(_, score)| score);
        let mut scores = against.chain([self.earlier, self.orders_up, self.first_served]);
        scores.all(|score| score.wins <= score.games)
    }
}
