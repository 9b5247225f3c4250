//! Weighing the odds.
//!
//! A score is the logarithm of the chef's chance to finish a meal soon, plus what the action
//! costs the others on the same scale. The weights were tuned in the simulator against cooks.

use protocol::Seat;
use protocol::first_served::{Action, Card, Event, HAND_SIZE, Meal, Meals, MixUp, View};
use protocol::kitchen::KINDS;

use super::cards::Cards;
use super::memory::Memory;

/// How many draws count as soon.
const HORIZON: f32 = 4.22;
/// What a meal counts for while it is off the menu.
const OFF_MENU: f32 = 0.11;

// What playing each Mix Up costs the others, when they have everything to lose.
const EIGHTY_SIX: f32 = 4.66;
const MENU_SWAP: f32 = 1.28;
const INGREDIENT_SWAP: f32 = 1.2;
const PLATE_DROP: f32 = 0.29;
const HEALTH_INSPECTION: f32 = 0.11;
/// Below this ripeness, two fresh cards do a player more good than harm.
const HURT_BY_PLATE_DROP: f32 = 0.84;
/// What a meal coming back is worth to the others.
const RESTOCK: f32 = 0.58;
/// A passed card is likely to be better than the spare one that it replaces.
const CHEFS_SPECIAL: f32 = 0.11;
const SOONER_IS_BETTER: f32 = 0.08;
/// What the others gain from getting a taken card back, and from each use of any card.
const CARD_RETURNED: f32 = 0.15;
const GIFT: f32 = 0.1;

pub(super) struct Chef<'a> {
    me: Seat,
    hand: Cards<'a>,
    view: &'a View,
    memory: Memory,
    /// For each kind of card, the chance that one turns up soon.
    odds: [f32; KINDS],
}

impl<'a> Chef<'a> {
    pub(super) fn new(me: Seat, hand: Cards<'a>, view: &'a View, events: &[Event]) -> Chef<'a> {
        let memory = Memory::of(me, events);
        let unseen = hand.kitchen.plan().cards.iter().filter(|(_, copies)| **copies > 0).map(
            |(&card, copies)| {
                let seen = hand.count(card).saturating_add(memory.out_of_deck(card));
                // Never quite nothing: the discards come round again.
                (card, f32::from(copies.saturating_sub(seen)).max(0.2))
            },
        );
        let (total, mut odds) =
            (unseen.clone().map(|(_, copies)| copies).sum::<f32>(), [0.0; KINDS]);
        for (card, copies) in unseen {
            odds[card.index()] = 1.0 - (-HORIZON * copies / total).exp();
        }
        Chef { me, hand, view, memory, odds }
    }

    pub(super) fn score(&self, action: Action) -> f32 {
        if let Action::Deal(meals) = action {
            return -(meals.len() as f32);
        }
        let (kept, menu) = self.hand.after(self.view.menu.on, action);
        if menu.iter().any(|meal| kept.missing(meal) == 0) {
            return f32::MAX;
        }
        self.prospects(kept, menu).ln() + self.in_reserve(kept) + self.effect(action)
    }

    /// The meal most likely to be finished after `action`.
    pub(super) fn aim_after(&self, action: Action) -> Option<Meal> {
        let (kept, menu) = self.hand.after(self.view.menu.on, action);
        menu.iter().max_by(|&a, &b| self.chance_of(kept, a).total_cmp(&self.chance_of(kept, b)))
    }

    /// Meals off the menu count for a little, since they can come on.
    fn prospects(&self, hand: Cards, menu: Meals) -> f32 {
        let weight = |meal| if menu.contains(meal) { 1.0 } else { OFF_MENU };
        hand.kitchen.meals().iter().map(|meal| weight(meal) * self.chance_of(hand, meal)).sum()
    }

    /// The chance that Substitutes, held or drawn, cover whatever fails to turn up.
    fn chance_of(&self, hand: Cards, meal: Meal) -> f32 {
        let mut failures = [0.0; HAND_SIZE + 1];
        failures[0] = 1.0;
        for (card, short) in hand.lacking(meal) {
            let found = self.odds[card.index()] / f32::from(short);
            for count in (0..=HAND_SIZE).rev() {
                let one_fewer = count.checked_sub(1).map_or(0.0, |fewer| failures[fewer]);
                failures[count] = failures[count] * found + one_fewer * (1.0 - found);
            }
        }
        let held = usize::from(hand.count(Card::SUBSTITUTE));
        let one_more = failures.get(held + 1).copied().unwrap_or(0.0);
        failures.iter().take(held + 1).sum::<f32>() + one_more * self.odds[Card::SUBSTITUTE.index()]
    }

    /// What the Mix Ups still in hand are worth later.
    fn in_reserve(&self, kept: Cards) -> f32 {
        let worth = |card| match card {
            Card::RESTOCK => 0.18,
            Card::MENU_SWAP => 0.23,
            Card::EIGHTY_SIX => 0.22,
            Card::INGREDIENT_SWAP => 0.47,
            Card::PLATE_DROP => -0.03,
            _ => 0.0,
        };
        Card::SPECIALS.iter().filter(|&&card| kept.count(card) > 0).map(|&card| worth(card)).sum()
    }

    fn effect(&self, action: Action) -> f32 {
        let players = self.view.hand_sizes.len();
        let meals = self.view.menu.on.len() as f32;
        let next = self.me.left(players);
        let ripeness = |seat| self.memory.ripeness(seat);
        let rivals = Seat::all(players).filter(|&seat| seat != self.me);
        let stake_in_a_meal = rivals.map(ripeness).sum::<f32>() / (players - 1) as f32 / meals;
        match action {
            Action::Play(MixUp::EightySix(_) | MixUp::MenuSwap { on: None, .. }) => {
                EIGHTY_SIX * stake_in_a_meal
            }
            Action::Play(MixUp::MenuSwap { .. }) => MENU_SWAP * stake_in_a_meal,
            Action::Play(MixUp::Restock(Some(_))) => -RESTOCK / meals,
            Action::Play(MixUp::IngredientSwap(from)) => INGREDIENT_SWAP * ripeness(from),
            Action::Play(MixUp::PlateDrop) => PLATE_DROP * (ripeness(next) - HURT_BY_PLATE_DROP),
            Action::Play(MixUp::ChefsSpecial) => CHEFS_SPECIAL,
            Action::Play(MixUp::HealthInspection(target)) => {
                HEALTH_INSPECTION * ripeness(target) + SOONER_IS_BETTER * f32::from(target == next)
            }
            // Handing back the card that was taken would undo the harm.
            Action::Give(card) if self.memory.taken == Some(card) => {
                -CARD_RETURNED - self.gift(card)
            }
            Action::Give(card) | Action::Pass(card) => -self.gift(card),
            _ => 0.0,
        }
    }

    /// How much `card` may help whoever gets it.
    fn gift(&self, card: Card) -> f32 {
        let wants = |meal| self.hand.kitchen.needs(meal).iter().any(|&(wanted, _)| wanted == card);
        let uses = self.view.menu.on.those(wants).len();
        GIFT * uses as f32
    }
}
