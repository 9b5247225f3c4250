//! The order of a hand, a card that is set aside, and the hand-overs that this saves.

use protocol::GameKind::FirstServed;
use protocol::first_served::{Action, Card, Event, MixUp, Stage};
use protocol::*;
use rig::diner::*;
use rig::*;
use serde_json::json;

/// Everyone holds cheese, onion, chicken, olives and beef, and `cards` are drawn in turn.
fn table(people: usize, options: Options, cards: &[Card]) -> Rig {
    let rig = Rig::holding(Setup { options, ..setup(FirstServed, people, 0) }, cards[0]);
    let mut rig = Rig::resumed(rig.edited(|save| {
        let deck = save["position"]["first-served"]["deck"].as_array_mut().unwrap();
        for card in cards[1..].iter().rev() {
            let card = deck.remove(deck.iter().position(|it| *it == json!(card)).unwrap());
            deck.push(card);
        }
    }));
    rig.make(Move::Lift(seat(0)));
    rig
}

fn hand_over(rig: &mut Rig, action: Action) -> usize {
    rig.card(action);
    let next = rig.cards().handover.unwrap().to;
    rig.make(Move::Lift(next));
    next.index()
}

#[test]
fn a_hand_stays_as_it_was_left_and_a_new_card_comes_last() {
    let mut rig = table(2, Options::default(), &[RICE, BUN, DOUGH]);
    let step = rig.play().step;
    assert_eq!(rig.cards().arranged, None);
    rig.make(Move::Arrange(vec![OLIVES, RICE, BEEF, ONION, CHEESE, CHICKEN]));
    assert_eq!(rig.play().step, step);
    let others = Move::Arrange(vec![OLIVES, OLIVES, BEEF, ONION, CHEESE, CHICKEN]);
    assert_eq!(rig.attempt(others), Err(Refusal::Stale));

    rig.card(Action::Discard(BEEF));
    assert!(!rig.tells_of(diner::RICE));
    assert_eq!(rig.attempt(Move::Arrange(Vec::new())), Err(Refusal::Covered));
    let mut rig = Rig::resumed(rig.disk.copy());
    rig.make(Move::Lift(seat(1)));
    assert_eq!(rig.cards().arranged, None);
    hand_over(&mut rig, Action::Discard(BUN));
    assert_eq!(rig.cards().arranged, Some(vec![OLIVES, RICE, ONION, CHEESE, CHICKEN, DOUGH]));
}

#[test]
fn f26_a_spare_card_is_passed_with_no_asking_and_even_after_a_restart() {
    let mut rig = table(3, Options::default(), &[RICE, BUN, CHEFS_SPECIAL]);
    assert_eq!(rig.attempt(Move::SetAside(Some(BUN))), Err(Refusal::Illegal));
    for (spare, drawn) in [(OLIVES, RICE), (ONION, BUN)] {
        rig.make(Move::SetAside(Some(spare)));
        assert_eq!(rig.cards().spare, Some(spare));
        hand_over(&mut rig, Action::Discard(drawn));
        assert_eq!(rig.cards().spare, None);
    }
    let mut rig = Rig::resumed(rig.disk.copy());
    rig.make(Move::Lift(seat(2)));
    rig.card(Action::Play(MixUp::ChefsSpecial));
    assert_eq!((rig.cards().view.awaited, rig.play().can_take_back), (Seats::of(seat(2)), false));
    assert_eq!(rig.attempt(Move::SetAside(Some(BEEF))), Err(Refusal::Illegal));
    assert_eq!(hand_over(&mut rig, Action::Pass(BEEF)), 0);
    let passed = Event::Passed { seat: seat(0), to: seat(1), card: Some(OLIVES) };
    assert!(rig.cards().log.contains(&passed) && rig.cards().spare.is_none());
}

#[test]
fn f26_a_spare_card_lasts_while_the_hand_and_the_menu_are_unchanged() {
    let is_asked = |theirs: Action, own: Card| {
        let drawn = if let Action::Play(mix_up) = theirs { mix_up.card() } else { BUN };
        let mut rig = table(2, Options::default(), &[RICE, drawn, DOUGH, CHEFS_SPECIAL]);
        rig.make(Move::SetAside(Some(OLIVES)));
        for action in [Action::Discard(RICE), theirs, Action::Discard(own)] {
            hand_over(&mut rig, action);
        }
        rig.card(Action::Play(MixUp::ChefsSpecial));
        rig.cards().view.awaited.contains(seat(0))
    };
    let (plain, eighty_six) = (Action::Discard(BUN), Action::Play(MixUp::EightySix(diner::TACO)));
    assert!(!is_asked(plain, DOUGH));
    assert!(is_asked(plain, BEEF) && is_asked(plain, OLIVES) && is_asked(eighty_six, DOUGH));
}

#[test]
fn f27_the_least_useful_card_goes_for_whoever_has_not_chosen() {
    let options = Options { quick_pass: true, ..Options::default() };
    let mut rig = table(3, options, &[RESTOCK, CHEFS_SPECIAL]);
    hand_over(&mut rig, Action::Discard(ONION));
    rig.make(Move::SetAside(Some(CHEESE)));
    assert_eq!(hand_over(&mut rig, Action::Play(MixUp::ChefsSpecial)), 2);
    assert_eq!(rig.cards().view.stage, Stage::Discard);
    let moves = rig.save()["moves"].to_string();
    assert!(
        moves.contains(r#"[0,{"pass":"restock"}]"#) && moves.contains(r#"[1,{"pass":"cheese"}]"#)
    );
}

/// Six people play every Mix Up that they can, for 40 rounds.
fn hand_overs_a_turn(quick_pass: bool) -> f64 {
    let (mut lifts, mut turns, mut rng) = (0, 0, Chance::seeded(1));
    for seed in 0..40 {
        let options = Options { quick_pass, ..Options::default() };
        let mut rig = Rig::start(Setup { options, ..setup(FirstServed, 6, 0) }, seed);
        loop {
            let board = rig.cards();
            lifts += usize::from(board.handover.is_some() && board.view.hand.is_none());
            match board.actions.iter().copied().find(|it| matches!(it, Action::Play(_))) {
                Some(play) => rig.card(play),
                None if rig.keen_step(&mut rng) => {}
                None => break,
            }
        }
        turns += rig.save()["moves"].to_string().matches(r#""draw""#).count();
    }
    lifts as f64 / turns as f64
}

#[test]
fn f27_six_people_need_little_more_than_one_hand_over_a_turn() {
    let [asked, unasked] = [false, true].map(hand_overs_a_turn);
    println!("Hand-overs a turn: {asked:.2}, and under the house rule {unasked:.2}");
    assert!(asked > 1.2 && unasked <= 1.1);
}
