use protocol::first_served::{Action, Card, Meal, Meals, MixUp};
use strum::VariantArray;

/// Some cards, counted by kind.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cards([u8; Card::VARIANTS.len()]);

impl Cards {
    pub(super) fn count(&self, card: Card) -> u8 {
        self.0[card as usize]
    }

    pub(super) fn add(&mut self, card: Card) {
        self.0[card as usize] = self.count(card).saturating_add(1);
    }

    pub(super) fn remove(&mut self, card: Card) {
        self.0[card as usize] = self.count(card).saturating_sub(1);
    }

    /// The ingredients of `meal` that are not here, Substitutes aside.
    pub(super) fn lacking(&self, meal: Meal) -> impl Iterator<Item = Card> {
        meal.recipe().into_iter().filter(|&card| self.count(card) == 0)
    }

    /// How many more cards `meal` takes.
    pub(super) fn missing(&self, meal: Meal) -> usize {
        self.lacking(meal).count().saturating_sub(self.count(Card::Substitute).into())
    }

    /// This hand and the menu, once `action` has been taken.
    pub(super) fn after(mut self, menu: Meals, action: Action) -> (Cards, Meals) {
        match action {
            Action::Discard(card) | Action::Give(card) | Action::Pass(card) => self.remove(card),
            Action::Play(mix_up) => self.remove(mix_up.card()),
            Action::Drop(first, second) => [first, second].into_iter().for_each(|c| self.remove(c)),
            Action::Deal(_) | Action::Draw | Action::Pick(_) | Action::Call(_) => {}
        }
        let menu = match action {
            Action::Play(MixUp::MenuSwap { off, on }) => {
                menu.without(off).or(on.into_iter().collect())
            }
            Action::Play(MixUp::EightySix(off)) => menu.without(off),
            Action::Play(MixUp::Restock(Some(on))) => menu.with(on),
            _ => menu,
        };
        (self, menu)
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Cards {
        let mut counted = Cards::default();
        cards.into_iter().for_each(|card| counted.add(card));
        counted
    }
}
