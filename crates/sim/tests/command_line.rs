#![cfg(test)]

use std::process::{Command, Output};

use protocol::{GameKind, Length, Options, Regular, Setup};
use serde_json::Value;
use strum::VariantArray;

fn run(arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_sim")).args(arguments.split(' ')).output().unwrap()
}

fn sim(arguments: &str) -> Output {
    run(&format!("play {arguments}"))
}

fn json(arguments: &str) -> Value {
    serde_json::from_slice(&run(&format!("{arguments} --json")).stdout).unwrap()
}

fn figures(game: &str, seats: &str, games: u32) -> Value {
    json(&format!("play --game {game} --seats {seats} --games {games} --seed 1"))
}

fn first_seats_share(game: &str, seats: &str, games: u32) -> f64 {
    figures(game, seats, games)["wins"][0].as_f64().unwrap() / f64::from(games)
}

#[test]
fn the_same_seed_gives_the_same_results() {
    for game in ["orders-up", "first-served"] {
        let [one, other] = [(); 2].map(|()| figures(game, "chef,cook,trainee,random", 200));
        for key in ["games", "finished", "wins", "median_turns", "p99_turns"] {
            assert!(!one[key].is_null() && one[key] == other[key], "{key}");
        }
        assert!(one["wins"].as_array().unwrap().len() == 4 && one["actions_per_second"].is_u64());
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for game in ["orders-up", "first-served"] {
        assert!(first_seats_share(game, "chef,cook,cook,cook", 4000) > 0.265, "{game}");
        assert!(first_seats_share(game, "cook,trainee,trainee,trainee", 1000) > 0.3, "{game}");
    }
    assert!(first_seats_share("first-served", "cook,random,random,random", 2000) > 0.8);
}

#[test]
fn every_game_among_cooks_ends() {
    for (game, largest) in [("orders-up", 6), ("first-served", 8)] {
        for players in 2..=largest {
            assert_eq!(figures(game, &vec!["cook"; players].join(","), 200)["finished"], 200);
        }
    }
}

#[test]
fn each_lengths_turns_are_the_simulators() {
    for game in [GameKind::OrdersUp, GameKind::FirstServed] {
        for players in game.players() {
            let turns = [Length::Quick, Length::Usual, Length::Long].map(|length| {
                let cooks = vec![Regular::Dot.player(); players];
                let mut setup =
                    Setup { game, players: cooks, first: None, options: Options::default() };
                length.apply(&mut setup);
                assert_eq!(Length::of(&setup), Some(length));
                let flags = match (setup.options.checks, setup.options.target) {
                    (Some(1), _) if setup.options.on_the_house => {
                        "--checks 1 --on-the-house".to_owned()
                    }
                    (Some(checks), _) => format!("--checks {checks}"),
                    (_, target) => format!("--target {}", target.unwrap()),
                };
                let seats = format!("{} {flags}", vec!["cook"; players].join(","));
                let (measured, stated) =
                    (figures(game.into(), &seats, 400), length.turns(game, players).unwrap());
                for (figure, stated) in [("p10_turns", stated.0), ("p90_turns", stated.1)] {
                    let (measured, stated) =
                        (measured[figure].as_f64().unwrap(), f64::from(stated));
                    assert!(
                        (measured - stated).abs() < 2.0 + 0.12 * stated,
                        "{seats}: {measured}, not {stated}"
                    );
                }
                stated
            });
            assert!(turns.is_sorted_by(|shorter, longer| shorter < longer));
        }
    }
}

#[test]
fn the_table_gives_intervals() {
    let table =
        String::from_utf8(sim("--game first-served --seats chef,cook,cook --games 50").stdout)
            .unwrap();
    assert!(
        ["50 games, 50 finished", "95% interval", "1 chef", "Turns: median"]
            .iter()
            .all(|part| table.contains(part))
    );
}

#[test]
fn bad_arguments_are_named() {
    for (arguments, message) in [
        ("--game snap --seats cook,cook", "orders-up, first-served"),
        ("--game orders-up --seats cook,waiter", "'waiter'"),
        ("--game orders-up --seats cook", "--seats lists 1, but this game is for 2 to 6 players"),
        (
            "--game first-served --seats cook,cook,cook,cook,cook,cook,cook,cook,cook",
            "2 to 8 players",
        ),
        ("--game orders-up --seats cook,cook --checks 4", "from 1 to 3 checks"),
        ("--game first-served --seats cook,cook --checks 1", "First Served has no checks"),
        ("--game first-served --seats cook,cook --on-the-house", "First Served has no checks"),
        ("--game orders-up --seats cook,cook --target 2", "has no rounds"),
        ("--game orders-up --seats cook,cook --games 0", "--games"),
    ] {
        let output = sim(arguments);
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8(output.stderr).unwrap().contains(message), "{arguments}");
    }
}

#[test]
fn the_ladder_gets_harder_from_a_shift_that_a_child_wins_to_one_that_a_cook_loses() {
    let ladder = json("ladder --games 1000");
    let shares = |who: &str| {
        Vec::from_iter(
            ladder["shifts"].as_array().unwrap().iter().map(|it| it[who].as_f64().unwrap()),
        )
    };
    let (child, cook) = (shares("child"), shares("cook"));
    assert!(child.len() == 12 && child[0] >= 0.7 && cook[11] <= 0.35, "{child:?} {cook:?}");
    // Two shares of 1,000 games can differ by this much by chance.
    for shares in [child, cook] {
        assert!(shares.is_sorted_by(|easier, harder| easier + 0.04 > *harder), "{shares:?}");
    }
}

#[test]
fn the_regulars_come_in_their_order_of_strength() {
    let strength = |regular: &Regular| {
        let seats = format!("{},cook,cook,cook", <&str>::from(regular));
        ["orders-up", "first-served"].map(|game| first_seats_share(game, &seats, 1000)).iter().sum()
    };
    let strengths: Vec<f64> = Regular::VARIANTS.iter().map(strength).collect();
    assert!(strengths.is_sorted(), "{strengths:?}");
}

#[test]
fn a_kitchens_file_is_played_and_a_wrong_one_is_explained() {
    let garden = std::fs::read_to_string("../protocol/src/kitchen/built-in/garden.txt").unwrap();
    let play = |text: &str| {
        let file = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("kitchen.txt");
        std::fs::write(&file, text).unwrap();
        let mut sim = Command::new(env!("CARGO_BIN_EXE_sim"));
        let sim =
            sim.args("play --game first-served --seats cook,cook --games 50 --kitchen".split(' '));
        let Output { stdout, stderr, .. } = sim.arg(file).output().unwrap();
        String::from_utf8([stdout, stderr].concat()).unwrap()
    };
    assert!(play(&garden).contains("\nfalafel-wrap "));
    assert!(
        play(&garden.replace("= pasta,", "= psta,")).ends_with("line 8: unknown food `psta`\n")
    );
    assert!(play(&garden.replace("= pasta,", "=")).ends_with("lasagne needs five ingredients\n"));
}

#[test]
fn a_helper_who_slaps_without_pause_wins_about_a_fair_share_of_games_that_are_hardly_longer() {
    for game in [GameKind::OrdersUp, GameKind::FirstServed] {
        for players in game.players() {
            let cooks = ",cook".repeat(players - 1);
            let [with, without] = ["helper", "cook"]
                .map(|first| figures(game.into(), &format!("{first}{cooks}"), 1000));
            let share = with["wins"][0].as_f64().unwrap() / 1000.0 * players as f64;
            let longer =
                with["median_turns"].as_f64().unwrap() / without["median_turns"].as_f64().unwrap();
            assert!(
                (0.75..1.25).contains(&share) && longer <= 1.25,
                "{game:?} for {players}: {share}, {longer}"
            );
        }
    }
}

#[test]
fn every_one_of_thirty_evenings_brings_something_new_and_most_children_finish() {
    let season = json("evenings --children 12");
    let evenings = season["evenings"].as_array().unwrap();
    assert!(evenings.len() == 30 && evenings[0]["most_stickers"].as_u64() <= Some(8));
    for evening in evenings {
        assert!(
            evening["something_new"] == 1.0
                && evening["most_stickers_in_a_game"].as_u64() <= Some(2)
        );
    }
    assert!(
        evenings[6]["finished"].as_f64() < Some(0.5)
            && evenings[29]["finished"].as_f64() >= Some(0.5)
    );
    assert!(evenings[13]["stickers"].as_u64() > evenings[9]["stickers"].as_u64());
}
