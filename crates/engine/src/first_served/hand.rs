use arrayvec::ArrayVec;
use protocol::Set;
use protocol::first_served::{Card, HAND_SIZE, Meal, Meals, Nearness};
use serde::{Deserialize, Serialize};

/// One player's cards, kept sorted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Card>")]
pub(super) struct Hand(ArrayVec<Card, { HAND_SIZE + 1 }>);

impl Hand {
    pub(super) fn cards(&self) -> &[Card] {
        &self.0
    }

    pub(super) fn kinds(&self) -> Set<Card> {
        self.0.iter().copied().collect()
    }

    pub(super) fn count(&self, card: Card) -> usize {
        self.0.iter().filter(|&&held| held == card).count()
    }

    pub(super) fn add(&mut self, card: Card) {
        self.0.insert(self.0.iter().filter(|&&held| held < card).count(), card);
    }

    pub(super) fn remove(&mut self, card: Card) {
        if let Some(index) = self.0.iter().position(|&held| held == card) {
            self.0.remove(index);
        }
    }

    /// F14
    pub(super) fn nearness(&self, meals: Meals) -> impl Iterator<Item = Nearness> + use<> {
        let (kinds, substitutes) = (self.kinds(), self.count(Card::Substitute));
        meals.iter().map(move |meal| {
            let held = kinds.and(Set::from_iter(meal.recipe()));
            Nearness { meal, held, covered: (held.len() + substitutes).min(HAND_SIZE) as u8 }
        })
    }

    pub(super) fn matches(&self, meals: Meals) -> Meals {
        self.nearness(meals)
            .filter(|nearness| usize::from(nearness.covered) == HAND_SIZE)
            .map(|nearness| nearness.meal)
            .collect()
    }

    /// The cards that make a matching meal.
    pub(super) fn plate(&self, meal: Meal) -> [Card; HAND_SIZE] {
        meal.recipe().map(|card| if self.count(card) > 0 { card } else { Card::Substitute })
    }
}

impl TryFrom<Vec<Card>> for Hand {
    type Error = String;

    fn try_from(mut cards: Vec<Card>) -> Result<Hand, String> {
        cards.sort_unstable();
        ArrayVec::try_from(cards.as_slice())
            .map(Hand)
            .map_err(|_| format!("a hand holds {} cards", cards.len()))
    }
}
