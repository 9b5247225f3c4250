use arrayvec::ArrayVec;
use protocol::first_served::{Card, HAND_SIZE, Meal, Nearness};
use protocol::kitchen::Deck;
use serde::{Deserialize, Serialize};

/// One player's cards, kept sorted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Card>")]
pub(super) struct Hand(ArrayVec<Card, { HAND_SIZE + 1 }>);

impl Hand {
    pub(super) fn cards(&self) -> &[Card] {
        &self.0
    }

    pub(super) fn kinds(&self) -> impl Iterator<Item = Card> + Clone {
        let mut last = None;
        self.0.iter().copied().filter(move |&card| last.replace(card) != Some(card))
    }

    pub(super) fn count(&self, card: Card) -> usize {
        // Over every place and with no branch, as this is most of what the engine does.
        (0..=HAND_SIZE).map(|place| usize::from(self.0.get(place) == Some(&card))).sum()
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
    pub(super) fn nearness(&self, kitchen: &Deck, meal: Meal) -> Nearness {
        let held = kitchen.needs(meal).map(|need| self.meets(need).then_some(need.0));
        let covered = held.iter().flatten().count() + self.count(Card::SUBSTITUTE);
        Nearness { meal, held, covered: covered.min(HAND_SIZE) as u8 }
    }

    pub(super) fn makes(&self, kitchen: &Deck, meal: Meal) -> bool {
        let gaps = kitchen.needs(meal).iter().map(|&need| usize::from(!self.meets(need)));
        gaps.sum::<usize>() <= self.count(Card::SUBSTITUTE)
    }

    /// The cards that make a matching meal.
    pub(super) fn plate(&self, kitchen: &Deck, meal: Meal) -> [Card; HAND_SIZE] {
        self.nearness(kitchen, meal).held.map(|card| card.unwrap_or(Card::SUBSTITUTE))
    }

    fn meets(&self, (card, copies): (Card, u8)) -> bool {
        self.count(card) >= copies.into()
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
