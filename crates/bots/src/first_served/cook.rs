//! Keeping what is nearest to a meal.

use protocol::first_served::{Action, Card, HAND_SIZE, Meals, MixUp};

use super::cards::Cards;

/// The nearest meal counts for most, and the others break ties.
pub(super) fn score(hand: Cards, menu: Meals, action: Action) -> f32 {
    let (kept, new_menu) = hand.after(menu, action);
    let nearness = |meals: Meals| -> f32 {
        meals.iter().map(|meal| 8f32.powi((HAND_SIZE - kept.missing(meal)) as i32)).sum()
    };
    let fewest_missing = |meals: Meals| meals.iter().map(|meal| kept.missing(meal)).min();
    match action {
        Action::Deal(meals) => -(meals.len() as f32),
        // Bringing a meal back helps everyone else too.
        Action::Play(MixUp::Restock(_)) if fewest_missing(new_menu) == fewest_missing(menu) => 0.0,
        // A Mix Up is worth playing unless it costs the nearest meal.
        Action::Play(_) if fewest_missing(new_menu) <= fewest_missing(menu) => {
            nearness(menu) + nearness(new_menu)
        }
        _ => nearness(new_menu),
    }
}

/// Keeps its Substitutes and any hand that is one card from a meal, but otherwise lets any card go.
pub(super) fn careless_score(hand: Cards, menu: Meals, action: Action) -> f32 {
    let (kept, new_menu) = hand.after(menu, action);
    let nearly_there = new_menu.iter().any(|meal| kept.missing(meal) <= 1);
    match action {
        Action::Deal(_) => score(hand, menu, action),
        _ => f32::from(kept.count(Card::Substitute)) + f32::from(nearly_there),
    }
}
