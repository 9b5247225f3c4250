//! The taste test and Balance it, as the screen drives them.

#![cfg(test)]

use engine::Chance;
use protocol::first_served::{Card, MEALS};
use protocol::kitchen::{Balancing, BuiltIn, Ease, Plan, Tally, Trial};
use protocol::{GameKind, Refusal};
use rig::{diner, random_kitchen, random_menu};
use strum::VariantArray;

fn until(mut trial: Trial, is_enough: impl Fn(&Trial) -> bool) -> Trial {
    while !is_enough(&trial) {
        trial = taste::go_on(trial).unwrap();
    }
    trial
}

fn tasted(plan: &Plan, game: GameKind, players: usize, games: u32) -> Tally {
    until(Trial::new(plan.clone(), game, players), |it| it.tally.games >= games).tally
}

/// With the number of decks that it tried.
fn balanced(plan: Plan) -> (Plan, u32) {
    let mut trial = Trial {
        balancing: Some(Balancing::default()),
        ..Trial::new(plan, GameKind::FirstServed, 4)
    };
    let mut tries = 0;
    while let Some(balancing) = &trial.balancing {
        tries = balancing.tries + 1;
        trial = taste::go_on(trial).unwrap();
    }
    (trial.plan, tries)
}

/// How many are good before and after. A tasting's seeds are none that Balance it uses.
fn balance_menus(seeds: std::ops::Range<u64>, games: u32) -> [usize; 2] {
    let mut good = [0; 2];
    for seed in seeds {
        let before = random_menu(&mut Chance::seeded(seed));
        let (after, tries) = balanced(before.clone());
        assert_eq!((after.deck.meals, after.faults()), (before.deck.meals, vec![]));
        let tallies = [before, after].map(|plan| tasted(&plan, GameKind::FirstServed, 4, games));
        println!(
            "menu {seed}: {tries} tries, {:?} in {} turns",
            tallies[1].meals,
            tallies[1].turns(50)
        );
        good.iter_mut()
            .zip(tallies)
            .for_each(|(good, it)| *good += usize::from(it.is_a_good_round()));
    }
    good
}

#[test]
fn balance_it_mends_random_menus() {
    let [before, after] = balance_menus(0..4, 4000);
    assert!(before < 4 && after == 4, "{before} before, and {after} after");
}

#[test]
#[ignore = "takes minutes: cargo xtask bench runs it"]
fn balance_it_mends_95_of_100_random_menus() {
    let [before, after] = balance_menus(1000..1100, 10_000);
    println!("Of 100 random menus {before} were good as worked out, and {after} once balanced");
    assert!(after >= 95);
}

#[test]
fn every_built_in_kitchen_is_tuned() {
    for (kitchen, players) in BuiltIn::VARIANTS.iter().flat_map(|it| [(it, 3), (it, 6)]) {
        let cards = tasted(kitchen.plan(), GameKind::FirstServed, players, 4000);
        assert!(
            cards.is_a_good_round() && cards.favoured(players).is_none(),
            "{kitchen:?}: {cards:?}"
        );
        let tiles = tasted(kitchen.plan(), GameKind::OrdersUp, players, 400);
        assert!(tiles.closed == 0 && tiles.favoured(players).is_none(), "{kitchen:?}: {tiles:?}");
    }
}

#[test]
fn it_names_the_meal_that_is_too_easy_and_the_one_that_is_too_hard() {
    let mut plan = BuiltIn::Diner.plan().clone();
    plan.deck.cards.extend([(diner::BUN, 10), (diner::CHICKEN, 3), (diner::PEPPER, 3)]);
    let tally = tasted(&plan, GameKind::FirstServed, 4, 1000);
    assert_eq!([tally.ease(0), tally.ease(MEALS - 1)], [Ease::TooEasy, Ease::TooHard]);
}

#[test]
fn with_substitutes_galore_a_round_is_too_short_and_an_early_seat_is_favoured() {
    let mut plan = BuiltIn::Diner.plan().clone();
    plan.deck
        .cards
        .iter_mut()
        .for_each(|(card, copies)| *copies = if card.is_mix_up() { 0 } else { 3 });
    plan.deck.cards.extend([(Card::SUBSTITUTE, 20), (Card::INGREDIENT_SWAP, 3)]);
    let tally = tasted(&plan, GameKind::FirstServed, 4, 4000);
    assert_eq!(tally.pace(), Ease::TooEasy);
    assert!(tally.favoured(4).is_some_and(|place| place < 2), "{:?}", tally.places);
}

#[test]
fn cooks_finish_every_game_in_any_kitchen_that_is_accepted() {
    for seed in 0..60 {
        let plan = random_kitchen(&mut Chance::seeded(seed));
        for &game in GameKind::VARIANTS {
            let players = if seed % 2 == 0 { 2 } else { *game.players().end() };
            let tally = tasted(&plan, game, players, 1);
            assert_eq!(
                tally.places.iter().sum::<f32>().round() as u32,
                tally.games,
                "{seed}: {game:?}"
            );
        }
    }
}

#[test]
fn what_cannot_be_played_is_refused() {
    let mut trial = Trial::new(BuiltIn::Diner.plan().clone(), GameKind::OrdersUp, 7);
    assert_eq!(taste::go_on(trial.clone()), Err(Refusal::PlayerCount { min: 2, max: 6 }));
    (trial.players, trial.plan.tiles.checks) = (2, Vec::new());
    assert_eq!(taste::go_on(trial), Err(Refusal::Unplayable));
    assert_eq!(taste::answer("{"), "null");
}
