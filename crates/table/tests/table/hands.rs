//! Hidden hands: covers, hand-overs, and what a reply may hold.

use engine::Chance;
use protocol::GameKind::FirstServed;
use protocol::first_served::{Action, Card, Event, MixUp, Stage};
use protocol::*;
use rand::seq::SliceRandom;
use serde_json::{Value, json};

use crate::player::setup;
use crate::rig::{Disk, Rig, seat};

fn hand_of(rig: &Rig) -> Option<usize> {
    rig.cards().view.hand.as_ref().map(|hand| hand.seat.index())
}

/// Passes the tablet as asked, until some seat is to draw. Returns who had to lift a cover.
fn lifts_until_next_draw(rig: &mut Rig) -> Vec<usize> {
    let (mut lifts, mut rng) = (Vec::new(), Chance::seeded(0));
    while !rig.cards().actions.contains(&Action::Draw) {
        lifts.extend(
            rig.cards()
                .handover
                .filter(|_| hand_of(rig).is_none())
                .map(|handover| handover.to.index()),
        );
        rig.step(&mut rng);
    }
    lifts
}

#[test]
fn a_hand_is_sent_only_once_its_owner_has_lifted_the_cover() {
    let mut rig = Rig::holding(setup(FirstServed, 3, 0), Card::Rice);
    rig.card(Action::Discard(Card::Rice));
    assert_eq!((hand_of(&rig), rig.cards().actions.len()), (Some(0), 0));
    assert_eq!(
        rig.attempt(Move::Lift(seat(1))),
        Err(Refusal::Illegal),
        "the last hand must be covered first"
    );
    rig.send(Request::Cover);
    assert!(hand_of(&rig).is_none() && !json!(rig.scene).to_string().contains("rice"));
    assert_eq!(rig.attempt(Move::FirstServed(Action::Draw)), Err(Refusal::Covered));
    assert_eq!(rig.attempt(Move::Lift(seat(2))), Err(Refusal::NotYourMove));
    rig.make(Move::Lift(seat(1)));
    assert_eq!(hand_of(&rig), Some(1));
}

#[test]
fn a_peek_shows_even_after_a_restart_and_is_forgotten_next_turn() {
    let mut rig = Rig::holding(setup(FirstServed, 2, 0), Card::Rice);
    assert!(!rig.cards().uncovered_before);
    let mut rig_after = Rig::resumed(rig.disk.copy());
    assert_eq!(rig_after.cards().handover, Some(Handover { to: seat(0), uncovered_before: true }));
    rig_after.make(Move::Lift(seat(0)));
    assert!(rig_after.cards().uncovered_before);

    rig.card(Action::Discard(Card::Rice));
    assert_eq!(lifts_until_next_draw(&mut rig), [1]);
    assert!(!rig.cards().uncovered_before);
}

#[test]
fn mix_ups_take_the_fewest_hand_overs() {
    let lifts = |people, bots, mix_up: MixUp| {
        let mut rig = Rig::holding(setup(FirstServed, people, bots), mix_up.card());
        rig.card(Action::Play(mix_up));
        lifts_until_next_draw(&mut rig)
    };
    assert_eq!(lifts(4, 0, MixUp::PlateDrop), [1]);
    assert_eq!(lifts(4, 0, MixUp::IngredientSwap(seat(2))), [1]);
    assert_eq!(lifts(4, 0, MixUp::ChefsSpecial), [2, 3, 1]);
    assert_eq!(lifts(2, 2, MixUp::ChefsSpecial), [1]);
    assert_eq!(lifts(2, 0, MixUp::HealthInspection(seat(1))), [0; 0]);
}

#[test]
fn a_player_is_told_of_the_cards_that_they_lost_and_gained() {
    let mut rig = Rig::holding(setup(FirstServed, 3, 0), Card::IngredientSwap);
    rig.card(Action::Play(MixUp::IngredientSwap(seat(1))));
    rig.card(Action::Pick(0));
    rig.card(Action::Give(Card::Beef));
    lifts_until_next_draw(&mut rig);
    let board = rig.cards();
    let news = &board.log[board.log.len() - board.news..];
    assert!(matches!(
        news,
        [
            Event::Drew { card: None, .. },
            Event::Played { .. },
            Event::Took { card: Some(_), .. },
            Event::Gave { card: Some(Card::Beef), .. }
        ]
    ));
}

#[test]
fn one_person_among_bots_gets_no_cover_and_sees_no_bots_card() {
    for seed in 0..5 {
        let (mut rig, mut rng) = (Rig::start(setup(FirstServed, 1, 3), seed), Chance::seeded(0));
        while rig.step(&mut rng) {
            assert!(
                rig.cards().handover.is_none() && hand_of(&rig).is_none_or(|holder| holder == 0)
            );
            let is_leak = |event: &Event| matches!(event, Event::Drew { seat, card: Some(_) } | Event::Discarded { seat, card: Some(_) } if seat.index() > 0);
            assert!(!rig.cards().log.iter().any(is_leak));
        }
    }
}

#[test]
fn f19_open_hands_shows_peoples_cards_with_no_covers_and_still_hides_a_bots() {
    let mut setup = setup(FirstServed, 2, 1);
    setup.options.open_hands = true;
    let (mut rig, mut rng) = (Rig::start(setup, 1), Chance::seeded(0));
    while rig.step(&mut rng) {
        assert_eq!(
            Vec::from_iter(rig.cards().open_hands.iter().map(|hand| hand.seat)),
            [seat(0), seat(1)]
        );
        assert_eq!(rig.cards().handover, None);
    }
}

#[test]
fn a_hint_is_an_offered_move_and_spot_it_yourself_gives_none() {
    let mut rig = Rig::holding(setup(FirstServed, 2, 0), Card::Rice);
    rig.make(Move::Hint);
    rig.make(rig.play().hint.clone().unwrap().r#move);

    let mut setup = setup(FirstServed, 2, 0);
    setup.options.spot_it_yourself = true;
    let mut rig = Rig::holding(setup, Card::Rice);
    assert_eq!((rig.play().can_hint, rig.attempt(Move::Hint)), (false, Err(Refusal::NoHint)));
}

/// Shuffles every card that `viewer` cannot see, and the chance to come. The round is replayed from
/// here, as the real one is by [`as_it_is`].
fn redealt(rig: &Rig, viewer: usize, rng: &mut Chance) -> Disk {
    rig.edited(|save| {
        let game = &mut save["position"]["first-served"];
        let seats = (0..game["hands"].as_array().unwrap().len()).filter(|&other| other != viewer);
        let piles: Vec<String> = seats
            .map(|other| format!("/hands/{other}"))
            .chain(["/deck", "/discards"].map(Into::into))
            .collect();
        let mut cards: Vec<Value> = piles
            .iter()
            .flat_map(|pile| game.pointer(pile).unwrap().as_array().unwrap().clone())
            .collect();
        cards.shuffle(rng);
        for pile in &piles {
            game.pointer_mut(pile)
                .unwrap()
                .as_array_mut()
                .unwrap()
                .fill_with(|| cards.pop().unwrap());
        }
        for (other, pick) in game
            .pointer("/phase/pass/picks")
            .cloned()
            .iter()
            .flat_map(|p| p.as_array().unwrap().clone())
            .enumerate()
        {
            if !pick.is_null() && other != viewer {
                game["phase"]["pass"]["picks"][other] = game["hands"][other][0].clone();
            }
        }
        game["chance"]["used"] = json!(12345);
        save["moves"] = json!([]);
        save["opening"] = save["position"].clone();
    })
}

fn as_it_is(rig: &Rig) -> Disk {
    rig.edited(|save| (save["moves"], save["opening"]) = (json!([]), save["position"].clone()))
}

/// The redeal may by chance give somebody a meal, which is no legal position between calls.
fn opens(disk: &Disk) -> bool {
    Rig::on(disk.copy(), 0).scene.notices.is_empty()
}

#[test]
fn redealing_the_unseen_cards_leaves_the_serialised_reply_and_the_hint_the_same() {
    let (mut rng, mut compared) = (Chance::seeded(5), 0);
    for players in 2..=8 {
        let mut rig = Rig::start(setup(FirstServed, players, 0), players as u8);
        for _ in 0..120 {
            let next = rig.cards().handover.map(|handover| handover.to).or(rig.play().actor);
            if let Some(viewer) = next.filter(|_| rig.cards().view.stage != Stage::Deal) {
                let mut disks = [as_it_is(&rig), redealt(&rig, viewer.index(), &mut rng)]
                    .into_iter()
                    .filter(opens);
                let mut replies = disks
                    .by_ref()
                    .map(Rig::resumed)
                    .filter(|r| r.cards().handover.unwrap().to == viewer)
                    .map(|mut rig| {
                        let covered = json!(rig.scene).to_string();
                        rig.make(Move::Lift(viewer));
                        rig.make(Move::Hint);
                        (covered, json!(rig.scene).to_string())
                    });
                if let (Some(real), Some(other)) = (replies.next(), replies.next()) {
                    assert_eq!(real, other);
                    compared += 1;
                }
            }
            rig.step(&mut rng);
        }
    }
    assert!(compared > 400, "only {compared} positions were compared");
}

#[test]
fn a_bot_chooses_the_same_when_the_cards_that_it_cannot_see_are_redealt() {
    let (mut rng, mut compared) = (Chance::seeded(6), 0);
    for (seed, level) in (0..12).zip([Level::Trainee, Level::Cook, Level::Chef].into_iter().cycle())
    {
        let mut setup = setup(FirstServed, 2, 2);
        setup.players[2..].iter_mut().for_each(|player| player.bot = Some(level));
        let mut rig = Rig::start(setup, seed);
        while rig.step(&mut rng) {
            let Some(bot) =
                rig.cards().view.awaited.first().filter(|_| rig.play().wake_in.is_some())
            else {
                continue;
            };
            let disks = [as_it_is(&rig), redealt(&rig, bot.index(), &mut rng)];
            if disks.iter().all(opens) {
                let [real, other] = disks.map(Rig::resumed).map(|mut rig| {
                    rig.make(Move::Wake);
                    rig.save()["moves"][0].clone()
                });
                assert!(!real.is_null() && real == other);
                compared += 1;
            }
        }
    }
    assert!(compared > 200, "only {compared} choices were compared");
}

#[test]
fn the_log_holds_no_card_that_its_reader_did_not_handle() {
    let (mut rig, mut rng) = (Rig::start(setup(FirstServed, 4, 0), 2), Chance::seeded(1));
    for _ in 0..600 {
        let reader = rig.cards().view.hand.as_ref().map(|hand| hand.seat);
        for event in &rig.cards().log {
            let (shown, handlers) = match *event {
                Event::Drew { seat, card } | Event::Discarded { seat, card } => {
                    (card.is_some(), [seat, seat])
                }
                Event::Dropped { seat, cards } => (cards.is_some(), [seat, seat]),
                Event::Took { seat, from: other, card }
                | Event::Gave { seat, to: other, card }
                | Event::Passed { seat, to: other, card } => (card.is_some(), [seat, other]),
                _ => continue,
            };
            assert_eq!(shown, reader.is_some_and(|reader| handlers.contains(&reader)), "{event:?}");
        }
        rig.step(&mut rng);
    }
}
