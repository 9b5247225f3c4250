//! Redealing what somebody cannot see, all through the round so far, changes nothing for them,
//! in the Diner and in random kitchens.

use std::collections::BTreeSet;

use protocol::first_served::{Action, Event, Stage};
use protocol::*;
use rig::*;
use serde_json::{Value, json};
use strum::VariantArray;

/// Compares what `ask` gets from the real round and a redealt one. Says whether the moves differ.
fn compare(rig: &Rig, viewer: Option<Seat>, rng: &mut Chance, ask: impl Fn(Rig) -> Value) -> bool {
    compare_round(rig, Round::of(&rig.save()), viewer, rng, ask)
}

fn compare_round(
    rig: &Rig,
    real: Round,
    viewer: Option<Seat>,
    rng: &mut Chance,
    ask: impl Fn(Rig) -> Value,
) -> bool {
    let other = real.redealt(viewer, rng);
    let moves_differ = real.moves != other.moves;
    let [real, other] =
        [real, other].map(|round| ask(Rig::resumed(rig.edited(|save| round.write_into(save)))));
    assert_eq!(real, other);
    moves_differ
}

#[test]
fn the_cover_the_hand_the_hint_and_a_phones_scene_stay_the_same() {
    let (mut rng, mut with_other_moves) = (Chance::seeded(5), 0);
    for players in 2..=8 {
        let mut rig = Rig::start_anywhere(setup(GameKind::FirstServed, players, 0), players as u8);
        for _ in 0..160 {
            let Some(viewer) = rig.cards().view.awaited.first() else { break };
            if rig.cards().view.stage != Stage::Deal && rig.cards().view.hand.is_some() {
                let ask = |mut rig: Rig| {
                    let mut scenes = vec![rig.scene.clone()];
                    if rig.attempt(Move::Lift(viewer)).is_ok() {
                        rig.make(Move::Hint);
                        scenes.push(rig.scene.clone());
                    }
                    rig.table.seat_phones(Seats::of(viewer), Seats::EMPTY).unwrap();
                    json!((scenes, rig.table.play_for(viewer, None).unwrap()))
                };
                with_other_moves += usize::from(compare(&rig, Some(viewer), &mut rng, ask));
            }
            rig.step(&mut rng);
        }
    }
    assert!(with_other_moves > 300, "only {with_other_moves} rounds were played otherwise");
}

/// A skit is made from the cover's events alone, so this covers those too.
#[test]
fn the_cover_after_every_kind_of_mix_up_stays_the_same_and_no_hand_shows_before_the_win() {
    let (mut rng, mut played, mut with_other_moves) = (Chance::seeded(7), BTreeSet::new(), 0);
    for players in 2..=8 {
        let mut rig =
            Rig::start_anywhere(setup(GameKind::FirstServed, players, 0), 20 + players as u8);
        while rig.keen_step(&mut rng) && rig.play().finished.is_none() {
            let board = rig.cards();
            assert!(board.showdown.is_empty() && board.open_hands.is_empty());
            if board.handover.is_none() || board.view.hand.is_some() {
                continue;
            }
            let last_turn = board.log.rsplit(|event| matches!(event, Event::Drew { .. })).next();
            played.extend(last_turn.unwrap().iter().filter_map(|event| match event {
                Event::Played { mix_up, .. } => Some(mix_up.card()),
                _ => None,
            }));
            // A redealt round starts just after its deal.
            let log = board.log.iter().filter(|event| !matches!(event, Event::Dealt { .. }));
            let sent = json!([&board.view, Vec::from_iter(log), &board.showdown]);
            let ask = |rig: Rig| {
                let board = rig.cards();
                assert_eq!(json!([&board.view, &board.log, &board.showdown]), sent);
                json!(rig.scene)
            };
            with_other_moves += usize::from(compare(&rig, None, &mut rng, ask));
        }
    }
    assert!(played.len() == 7 && with_other_moves > 100, "{played:?}, {with_other_moves}");
}

#[test]
fn f20_the_showdown_has_every_hand_and_tells_nothing_of_the_deck() {
    for (players, spot_it_yourself) in [(2, true), (5, false), (8, true)] {
        let options = Options { spot_it_yourself, ..Options::default() };
        let mut rig = Rig::start(Setup { options, ..setup(GameKind::FirstServed, players, 0) }, 1);
        let mut rng = Chance::seeded(1);
        while rig.keen_step(&mut rng) {}
        let hands = rig.cards().showdown.iter();
        assert!(hands.clone().all(|hand| hand.nearness.len() == 5));
        let cards = Vec::from_iter(hands.map(|hand| &hand.cards));
        assert_eq!(json!(cards), rig.save()["position"]["first-served"]["hands"]);

        let shown = |redeal: fn(&mut Vec<Value>)| {
            Rig::resumed(rig.edited(|save| {
                redeal(save["position"]["first-served"]["deck"].as_array_mut().unwrap());
                save["moves"] = json!([]);
            }))
            .scene
        };
        assert_eq!(shown(|_| {}), shown(|deck| deck.reverse()));
    }
}

#[test]
fn a_bot_chooses_the_same() {
    let (mut rng, mut with_other_moves) = (Chance::seeded(6), 0);
    for seed in 0..15 {
        let mut setup = setup(GameKind::FirstServed, 2, 0);
        for regular in Regular::VARIANTS.iter().cycle().skip(seed.into()).step_by(2).take(3) {
            setup.players.extend(regular.player().apart_from(&setup.players));
        }
        let mut rig = Rig::start_anywhere(setup, seed);
        while rig.step(&mut rng) {}
        let Round { dealt, moves } = Round::of(&rig.save());
        // A bot's turn is one move at the table, so each choice is come to by way of a save.
        for (made, &(bot, action)) in moves.iter().enumerate() {
            let ask = |mut rig: Rig| {
                rig.make(Move::Wake);
                json!(rig.save()["moves"].get(made).unwrap())
            };
            if bot.index() >= 2 && action != Action::Draw {
                let before = Round { dealt: dealt.clone(), moves: moves[..made].to_vec() };
                with_other_moves +=
                    usize::from(compare_round(&rig, before, Some(bot), &mut rng, ask));
            }
        }
    }
    assert!(with_other_moves > 200, "only {with_other_moves} rounds were played otherwise");
}
