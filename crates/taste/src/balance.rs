//! Mends the counts of a deck: play it, change the counts that a rough model blames, and play again.

use protocol::first_served::{Card, MEALS};
use protocol::kitchen::limits::{CARDS, MAX_COPIES};
use protocol::kitchen::{Balancing, DeckPlan, Tally, Trial};

const EVEN_SHARE: f32 = 100.0 / MEALS as f32;
/// Well inside what the taste test asks, so that a deck does not pass by luck.
const SHARE_SLACK: f32 = 3.0;
const GOOD_TURNS: (u32, u32) = (18, 36);
/// A deck is given up after so many games if it is this far from the aims, and else played on.
const STAGES: [(u32, f32); 3] = [(400, 2.5), (1000, 1.5), (3000, 0.0)];
/// One more part in a hundred of an ingredient wins a meal about this many parts more.
const LEVERAGE: f32 = 0.75;
/// What a change must gain to be worth making, in squared logarithms of shares.
const LEAST_GAIN: f32 = 0.002;
const MOST_CHANGES: usize = 12;

/// Once the deck on trial has shown what it is, puts the next in its place, or the best.
pub(crate) fn go_on(trial: &mut Trial) {
    let Trial { plan, tally, balancing: Some(balancing), .. } = trial else { return };
    let distance = distance(tally);
    if !STAGES.iter().any(|&(games, far)| tally.games >= games && distance >= far) {
        return;
    }
    balancing.tries = balancing.tries.saturating_add(1);
    let best = balancing.best.take().filter(|(_, best)| *best <= distance);
    let best = best.unwrap_or_else(|| (plan.deck.clone(), distance));
    if distance <= 1.0 || balancing.tries >= Balancing::MOST_TRIES {
        (plan.deck, trial.balancing) = (best.0, None);
    } else {
        balancing.best = Some(best);
        mend_shares(&mut plan.deck, tally);
        mend_length(&mut plan.deck, tally.turns(50));
    }
    trial.tally = Tally::default();
}

/// Up to 1 for a deck that is within the aims.
fn distance(tally: &Tally) -> f32 {
    let off = |&won: &u32| (tally.percent(won as f32) - EVEN_SHARE).abs() / SHARE_SLACK;
    let turns = tally.turns(50);
    let turns_off = turns.abs_diff(turns.clamp(GOOD_TURNS.0, GOOD_TURNS.1)) as f32;
    tally
        .meals
        .iter()
        .map(off)
        .fold(if turns_off > 0.0 { 1.0 + turns_off / 4.0 } else { 0.0 }, f32::max)
}

/// Adds or takes one card at a time, wherever that is foreseen to even the shares out most.
fn mend_shares(deck: &mut DeckPlan, tally: &Tally) {
    let mut shares = tally.meals.map(|won| tally.percent(won as f32).max(1.0).ln());
    for _ in 0..MOST_CHANGES {
        let changes =
            deck.meals.iter().flat_map(|it| it.recipe).flat_map(|food| [(food, 1), (food, -1)]);
        let foreseen = changes.filter_map(|(food, step)| {
            let copies = changed(deck, Card::of(food), step)?;
            let gain = LEVERAGE * (f32::from(copies) / f32::from(deck.copies(Card::of(food)))).ln();
            let after: [f32; MEALS] = std::array::from_fn(|meal| {
                shares[meal] + gain * f32::from(deck.meals[meal].wants(food))
            });
            Some((Card::of(food), copies, after))
        });
        let best = foreseen.min_by(|one, other| spread(one.2).total_cmp(&spread(other.2)));
        let Some((card, copies, after)) =
            best.filter(|it| spread(it.2) + LEAST_GAIN < spread(shares))
        else {
            return;
        };
        deck.cards.insert(card, copies);
        shares = after;
    }
}

/// Substitutes help every meal alike. Where they can go no further, the mildest Mix Ups pad or thin the deck.
fn mend_length(deck: &mut DeckPlan, turns: u32) {
    let off = turns as i32 - turns.clamp(GOOD_TURNS.0, GOOD_TURNS.1) as i32;
    for _ in 0..off.unsigned_abs().div_ceil(4).min(4) {
        let step = off.signum() as i8;
        let change = |(card, step)| Some((card, changed(deck, card, step)?));
        let levers =
            [(Card::SUBSTITUTE, step), (Card::RESTOCK, -step), (Card::HEALTH_INSPECTION, -step)];
        let made = levers.into_iter().find_map(change);
        deck.cards.extend(made);
    }
}

/// The copies of `card` after a `step`, if the deck may have those.
fn changed(deck: &DeckPlan, card: Card, step: i8) -> Option<u8> {
    let fits = CARDS.contains(&deck.size().saturating_add_signed(step.into()));
    deck.copies(card)
        .checked_add_signed(step)
        .filter(|&copies| fits && (deck.fewest_copies(card)..=MAX_COPIES).contains(&copies))
}

fn spread(values: [f32; MEALS]) -> f32 {
    let mean = values.iter().sum::<f32>() / MEALS as f32;
    values.iter().map(|value| (value - mean).powi(2)).sum()
}
