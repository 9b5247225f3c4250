//! Seeded random play of both games at every size of table, in the Diner and in random kitchens.

#![cfg(test)]

use std::fmt::Debug;

use engine::orders_up::Race;
use engine::{Chance, FirstServed, OrdersUp, Rules};
use protocol::bell::Press;
use protocol::first_served::{self as fs, Card, MixUp};
use protocol::kitchen::{BuiltIn, Food, Kitchen, TileSet};
use protocol::orders_up::{self as ou, CheckId, Face, Space, Tile, allowed_checks};
use protocol::{Millis, Options, Seat, Seats};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rig::random_kitchen;

/// Checks one position, and takes a random action if there is one.
fn step<G>(
    game: &mut G,
    rng: &mut Chance,
    any_action: impl Fn(&mut Chance, &G) -> G::Action,
) -> bool
where
    G: Rules + Clone + PartialEq + Debug,
    G::Action: Debug,
{
    assert_eq!(game.validate(), Ok(()), "{game:?}");
    let offered: Vec<_> = Seat::all(Seat::LIMIT)
        .flat_map(|seat| game.actions(seat).into_iter().map(move |action| (seat, action)))
        .collect();
    for seat in game.awaited() {
        assert!(
            offered.iter().any(|&(offered_to, _)| offered_to == seat),
            "{seat:?} is stuck in {game:?}"
        );
    }
    for &(seat, action) in &offered {
        assert_eq!(
            game.clone().apply(seat, action, &mut Vec::new()),
            Ok(()),
            "{action:?} in {game:?}"
        );
    }
    let before = game.clone();
    for _ in 0..40 {
        let anyone = Seat::nth(rng.random_range(0..Seat::LIMIT), Seat::LIMIT);
        let seat = game.awaited().first().filter(|_| rng.random_bool(0.8)).unwrap_or(anyone);
        let (action, mut events) = (any_action(rng, game), Vec::new());
        if !offered.contains(&(seat, action)) {
            assert!(game.apply(seat, action, &mut events).is_err(), "{action:?} in {before:?}");
            assert!(*game == before && events.is_empty());
        }
    }
    let chosen = offered.choose(rng);
    chosen.is_some_and(|&(seat, action)| game.apply(seat, action, &mut Vec::new()).is_ok())
}

fn kitchen(seed: u64, rng: &mut Chance) -> Kitchen {
    match seed % 2 {
        0 => BuiltIn::Diner.kitchen().clone(),
        _ => Kitchen::new(&random_kitchen(rng)).unwrap(),
    }
}

/// Half of the tables have none, and some have nobody else.
fn helpers(seed: u64, players: usize, rng: &mut Chance) -> Seats {
    Seat::all(players).filter(|_| seed % 4 >= 2 && rng.random_bool(0.5)).collect()
}

/// Mostly one of the game's `own`, and else a food of another kitchen.
fn any<T: Copy>(rng: &mut Chance, own: &[T], foreign: fn(Food) -> T) -> T {
    let stranger = Food::pantry().chain(Food::own()).nth(rng.random_range(0..120)).unwrap();
    if rng.random_bool(0.9) { *own.choose(rng).unwrap() } else { foreign(stranger) }
}

fn any_orders_up_action(rng: &mut Chance, game: &OrdersUp) -> ou::Action {
    let checks = game.view(None).checks;
    let mut space = || Space {
        check: checks
            .get(rng.random_range(0..=checks.len()))
            .map_or(CheckId(200), |check| check.id),
        index: rng.random_range(0..9),
    };
    let (from, to) = (space(), space());
    use ou::Action::*;
    let (tile, stack) =
        (any(rng, &Vec::from_iter(game.kitchen().tiles()), Tile::of), rng.random_range(0..6));
    let trade = Trade { mine: from.check, theirs: to.check };
    let all = [
        Roll,
        Take { tile, to },
        MoveWild { from, to },
        Draw { stack },
        Place { to },
        Lapse,
        trade,
        GiveBack { from },
        CheckPlease,
    ];
    *all.choose(rng).unwrap()
}

fn any_first_served_action(rng: &mut Chance, game: &FirstServed) -> fs::Action {
    let meals = Vec::from_iter(game.kitchen().meals().iter());
    let [meal, another] = [(); 2].map(|()| any(rng, &meals, |food| food));
    let (seat, maybe) =
        (Seat::nth(rng.random_range(0..8), 8), rng.random_bool(0.7).then_some(another));
    let [card, other] = [(); 2].map(|()| any(rng, game.kitchen().cards(), Card::of));
    let menu = meals.into_iter().chain([meal]).filter(|_| rng.random_bool(0.6)).collect();
    use fs::Action::*;
    let all = [
        Deal(menu),
        Draw,
        Discard(card),
        Pick(rng.random_range(0..7)),
        Give(card),
        Drop(card, other),
        Pass(card),
        Call(meal),
        Play(MixUp::MenuSwap { off: meal, on: maybe }),
        Play(MixUp::EightySix(meal)),
        Play(MixUp::Restock(maybe)),
        Play(MixUp::IngredientSwap(seat)),
        Play(MixUp::PlateDrop),
        Play(MixUp::ChefsSpecial),
        Play(MixUp::HealthInspection(seat)),
    ];
    *all.choose(rng).unwrap()
}

/// Everyone who may ring does, and anyone else on one roll in fifty.
fn random_race(game: &OrdersUp, rng: &mut Chance) -> Race {
    let is_race = game.face_to_judge() == Some(Face::OrdersUp);
    let presses = Seat::all(game.players()).filter_map(|seat| {
        let good = (is_race && game.may_ring().contains(seat)).then(|| rng.random_range(300..310));
        let wrong = rng.random_ratio(1, 50).then(|| rng.random_range(-500..500));
        wrong.or(good).map(|at| Press { seat, at: Millis(at) })
    });
    Race { presses: presses.collect(), ..Race::default() }
}

#[test]
fn orders_up_keeps_its_tiles_and_always_ends() {
    for players in 2..=6 {
        for (checks, seed) in
            allowed_checks(players).flat_map(|checks| (0..12).map(move |seed| (checks, seed)))
        {
            let mut rng = Chance::seeded(seed);
            let options = Options {
                checks: Some(checks),
                gentle_mix_up: seed % 3 == 0,
                on_the_house: seed % 5 == 1,
                help: if seed == 7 { rng.random() } else { 0 },
                ..Options::default()
            };
            let tiles = kitchen(seed, &mut Chance::seeded(seed * 100 + players as u64)).tiles;
            let helpers = helpers(seed, players, &mut rng);
            let mut game =
                OrdersUp::new(tiles.clone(), players, helpers, None, options, rng.fork()).unwrap();
            while step(&mut game, &mut rng, any_orders_up_action) || game.face_to_judge().is_some()
            {
                let view = game.view(None);
                let in_hand = usize::from(matches!(view.stage, ou::Stage::Place(_)));
                let heaps = view
                    .serving
                    .iter()
                    .map(|&(_, count)| count)
                    .chain(view.stacks)
                    .map(usize::from);
                let placed = view.checks.iter().flat_map(|check| check.tiles).flatten().count();
                assert_eq!(heaps.sum::<usize>() + placed + in_hand, tiles.tiles().count());
                if game.face_to_judge().is_some() {
                    assert_eq!(game.validate(), Ok(()));
                    game.judge(&random_race(&game, &mut rng), &mut Vec::new()).unwrap();
                }
            }
            assert!(game.outcome().is_some());
        }
    }
}

#[test]
fn first_served_keeps_its_cards_and_someone_can_always_act() {
    for (players, seed) in (2..=8).flat_map(|players| (0..6).map(move |seed| (players, seed))) {
        let mut rng = Chance::seeded(seed);
        let options = Options {
            spot_it_yourself: seed % 3 == 0,
            help: if seed == 5 { rng.random() } else { 0 },
            ..Options::default()
        };
        let deck = kitchen(seed, &mut Chance::seeded(seed * 100 + players as u64)).deck;
        let helpers = helpers(seed, players, &mut rng);
        let mut game =
            FirstServed::new(deck.clone(), players, helpers, None, options, rng.fork()).unwrap();
        for _ in 0..1000 {
            if !step(&mut game, &mut rng, any_first_served_action) {
                game.next_round().unwrap();
            }
            let view = game.view(None);
            assert_eq!(
                usize::from(view.hand_sizes.iter().sum::<u8>() + view.deck + view.discards),
                deck.cards().len()
            );
        }
    }
}

/// A six-player game whose first roll has come up Order's Up!
fn race_for_six(seeds: &mut Chance) -> OrdersUp {
    loop {
        let mut game = OrdersUp::new(
            TileSet::diner(),
            6,
            Seats::EMPTY,
            Some(Seat::FIRST),
            Options::default(),
            seeds.fork(),
        )
        .unwrap();
        game.apply(Seat::FIRST, ou::Action::Roll, &mut Vec::new()).unwrap();
        if game.face_to_judge() == Some(Face::OrdersUp) {
            return game;
        }
    }
}

#[test]
fn sixty_thousand_dead_heats_give_each_seat_a_sixth() {
    let mut seeds = Chance::seeded(1);
    let race = Race {
        presses: Seat::all(6).map(|seat| Press { seat, at: Millis(400) }).collect(),
        ..Race::default()
    };
    let mut wins = [0; 6];
    for _ in 0..60_000 {
        let mut game = race_for_six(&mut seeds);
        game.judge(&race, &mut Vec::new()).unwrap();
        wins[game.awaited().first().unwrap().index()] += 1;
    }
    let shares = wins.map(|wins| f64::from(wins) / 600.0);
    println!("dead heats won, in percent: {shares:.2?}");
    assert!(shares.iter().all(|share| (share - 16.7).abs() <= 0.6), "{shares:?}");
}

#[test]
fn shuffling_a_batch_never_changes_the_verdict() {
    let mut rng = Chance::seeded(2);
    for _ in 0..2000 {
        let game = race_for_six(&mut rng);
        let press = |rng: &mut Chance| Press {
            seat: Seat::nth(rng.random_range(0..6), 6),
            at: Millis(rng.random_range(98..104)),
        };
        let mut race =
            Race { presses: (0..9).map(|_| press(&mut rng)).collect(), ..Race::default() };
        race.head_starts = (0..6).map(|_| Millis(rng.random_range(0..3))).collect();
        let judged = |race: &Race| {
            let (mut game, mut events) = (game.clone(), Vec::new());
            game.judge(race, &mut events).unwrap();
            (game, events)
        };
        let verdict = judged(&race);
        race.presses.shuffle(&mut rng);
        assert_eq!(judged(&race), verdict);
    }
}
