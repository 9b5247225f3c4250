//! The order in which a hand's cards lie.

use protocol::first_served::{Card, HAND_SIZE, Hand, Nearness};

/// The places of a hand's cards, with those that count towards the `nearest` meal first. It depends
/// on the hand and the menu alone, and so nothing moves while a choice is open.
pub(super) fn in_order(hand: &Hand, nearest: Option<Nearness>) -> Vec<usize> {
    let rank = |&place: &usize| {
        let (card, held) = (hand.cards[place], nearest?.held);
        let twin = hand.cards[..place].iter().filter(|&&other| other == card).count();
        let in_recipe = (0..HAND_SIZE).filter(|&at| held[at] == Some(card)).nth(twin);
        Some(in_recipe.unwrap_or(HAND_SIZE + usize::from(card != Card::SUBSTITUTE)))
    };
    let mut places = Vec::from_iter(0..hand.cards.len());
    places.sort_by_key(rank);
    places
}

/// The places of a hand's cards, once its player has `arranged` them.
pub(super) fn as_arranged(hand: &Hand, arranged: &[Card]) -> Vec<usize> {
    let mut rest = Vec::from_iter(0..hand.cards.len());
    let place = |&card: &Card| rest.extract_if(.., |&mut place| hand.cards[place] == card).next();
    [Vec::from_iter(arranged.iter().filter_map(place)), rest].concat()
}

#[test]
fn the_nearest_meals_cards_come_first_then_substitutes_and_last_mix_ups() {
    use rig::diner::*;
    let cards = vec![BUN, CHEESE, CHEESE, OLIVES, SUBSTITUTE, PLATE_DROP];
    let near =
        Nearness { meal: PIZZA, held: [None, Some(CHEESE), None, None, Some(OLIVES)], covered: 3 };
    let hand = Hand { seat: protocol::Seat::FIRST, cards, nearness: vec![near] };
    let sorted = |near| Vec::from_iter(in_order(&hand, near).into_iter().map(|at| hand.cards[at]));
    assert_eq!(sorted(Some(near)), [CHEESE, OLIVES, SUBSTITUTE, BUN, CHEESE, PLATE_DROP]);
    assert_eq!(sorted(None), hand.cards);
}
