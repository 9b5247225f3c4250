//! How a person holds their cards: in what order, and with which one set aside. The rules know of
//! neither.

use protocol::first_served::{Card, HAND_SIZE, Meals};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Grip {
    order: Option<Vec<Card>>,
    spare: Option<Spare>,
}

/// A choice for a Chef's Special, with all that it was made from (F26).
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Spare {
    card: Card,
    /// Until the turn is over, this has the card that is to be let go too.
    hand: Vec<Card>,
    menu: Meals,
}

impl Grip {
    /// The cards of `hand` as they were left, with any new ones last.
    pub(crate) fn order(&self, hand: &[Card]) -> Option<Vec<Card>> {
        let (kept, new) = part(self.order.as_ref()?, hand);
        Some([kept, new].concat())
    }

    pub(crate) fn spare(&self) -> Option<Card> {
        self.spare.as_ref().map(|spare| spare.card)
    }

    /// Says whether those are the cards of `hand`.
    pub(crate) fn arrange(&mut self, cards: &[Card], hand: &[Card]) -> bool {
        let are_held = cards.len() == hand.len() && holds(hand, cards);
        self.order = are_held.then(|| cards.to_vec()).or(self.order.take());
        are_held
    }

    pub(crate) fn set_aside(&mut self, card: Option<Card>, hand: &[Card], menu: Meals) {
        self.spare = card.map(|card| Spare { card, hand: hand.to_vec(), menu });
    }

    /// To be called after every move. A card that is drawn and let go again changes nothing.
    pub(crate) fn follow(&mut self, hand: &[Card], menu: Meals) {
        self.order = self.order(hand);
        self.spare.take_if(|spare| {
            let has_changed = !holds(hand, &spare.hand) && !holds(&spare.hand, hand);
            has_changed || menu != spare.menu || !hand.contains(&spare.card)
        });
        if let Some(spare) = self.spare.as_mut().filter(|_| hand.len() == HAND_SIZE) {
            spare.hand = hand.to_vec();
        }
    }
}

/// Those of `cards` that `hand` has, in their order, and the rest of `hand`.
fn part(cards: &[Card], hand: &[Card]) -> (Vec<Card>, Vec<Card>) {
    let mut rest = hand.to_vec();
    let is_held = |&card: &Card| rest.extract_if(.., |&mut other| other == card).next().is_some();
    (cards.iter().copied().filter(is_held).collect(), rest)
}

fn holds(hand: &[Card], cards: &[Card]) -> bool {
    part(cards, hand).0.len() == cards.len()
}
