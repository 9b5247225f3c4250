use protocol::first_served::{Action, Card, HAND_SIZE, Meal, Meals};
use protocol::kitchen::Deck;

/// A hand, as it is or as a choice would leave it.
#[derive(Clone, Copy)]
pub(super) struct Cards<'a> {
    pub(super) kitchen: &'a Deck,
    held: [Option<Card>; HAND_SIZE + 1],
}

impl<'a> Cards<'a> {
    pub(super) fn new(kitchen: &'a Deck, cards: &[Card]) -> Cards<'a> {
        Cards { kitchen, held: std::array::from_fn(|place| cards.get(place).copied()) }
    }

    pub(super) fn count(&self, card: Card) -> u8 {
        self.held.iter().map(|&held| u8::from(held == Some(card))).sum()
    }

    fn remove(&mut self, card: Card) {
        self.held.iter_mut().find(|held| **held == Some(card)).map(Option::take);
    }

    /// The ingredients of `meal` that are not here, Substitutes aside, each with how many more of
    /// its kind it takes to fill its place.
    pub(super) fn lacking(&self, meal: Meal) -> impl Iterator<Item = (Card, u8)> {
        let needs = self.kitchen.needs(meal).iter();
        needs
            .map(|&(card, copies)| (card, copies.saturating_sub(self.count(card))))
            .filter(|&(_, short)| short > 0)
    }

    /// How many more cards `meal` takes.
    pub(super) fn missing(&self, meal: Meal) -> usize {
        self.lacking(meal).count().saturating_sub(self.count(Card::SUBSTITUTE).into())
    }

    /// This hand and the menu, once `action` has been taken.
    pub(super) fn after(mut self, menu: Meals, action: Action) -> (Cards<'a>, Meals) {
        action.spends().for_each(|card| self.remove(card));
        (self, if let Action::Play(mix_up) = action { mix_up.menu_after(menu) } else { menu })
    }
}
