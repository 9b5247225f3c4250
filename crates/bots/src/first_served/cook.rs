//! Keeping what is nearest to a meal.

use protocol::first_served::{Action, Card, HAND_SIZE, Meals, MixUp};

use super::cards::Cards;

/// The nearest meal counts for most, and the others break ties.
pub(super) fn score(hand: Cards, menu: Meals, action: Action) -> f32 {
    if let Action::Deal(meals) = action {
        return -(meals.len() as f32);
    }
    let (kept, new_menu) = hand.after(menu, action);
    // With the fewest cards that any meal takes.
    let nearness = |meals: Meals| {
        let missing = meals.iter().map(|meal| kept.missing(meal));
        missing.fold((0, HAND_SIZE), |(sum, fewest): (u32, usize), missing| {
            (sum + (1 << (3 * (HAND_SIZE - missing))), fewest.min(missing))
        })
    };
    let (after, fewest_after) = nearness(new_menu);
    let Action::Play(mix_up) = action else { return after as f32 };
    let (before, fewest_before) = nearness(menu);
    match mix_up {
        // Bringing a meal back helps everyone else too.
        MixUp::Restock(_) if fewest_after == fewest_before => 0.0,
        // A Mix Up is worth playing unless it costs the nearest meal.
        _ if fewest_after <= fewest_before => (before + after) as f32,
        _ => after as f32,
    }
}

/// Keeps its Substitutes and any hand that is one card from a meal, but otherwise lets any card go.
pub(super) fn careless_score(hand: Cards, menu: Meals, action: Action) -> f32 {
    let (kept, new_menu) = hand.after(menu, action);
    let nearly_there = new_menu.iter().any(|meal| kept.missing(meal) <= 1);
    match action {
        Action::Deal(_) => score(hand, menu, action),
        _ => f32::from(kept.count(Card::SUBSTITUTE)) + f32::from(nearly_there),
    }
}
