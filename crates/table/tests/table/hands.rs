//! Hidden hands: covers, hand-overs, and what a reply may hold.

use protocol::GameKind::FirstServed;
use protocol::first_served::{Action, Card, Event, MixUp};
use protocol::*;
use rig::*;
use serde_json::json;

/// The log shows the cards that passed through the hands of `readers`, and no others.
fn assert_log_is_for(rig: &Rig, readers: Seats) {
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
        assert_eq!(shown, handlers.into_iter().any(|seat| readers.contains(seat)), "{event:?}");
    }
}

/// Passes the tablet as asked, until a person has drawn. Returns who had to lift a cover.
fn lifts_until_next_draw(rig: &mut Rig) -> Vec<usize> {
    let (mut lifts, mut rng) = (Vec::new(), Chance::seeded(0));
    while !matches!(rig.cards().actions.first(), Some(Action::Discard(_))) {
        lifts.extend(
            rig.cards()
                .handover
                .filter(|_| rig.holder().is_none())
                .map(|handover| handover.to.index()),
        );
        rig.step(&mut rng);
    }
    lifts
}

#[test]
fn a_hand_is_sent_only_once_its_owner_has_lifted_the_cover() {
    let mut rig = Rig::holding(setup(FirstServed, 3, 0), diner::RICE);
    assert_eq!(
        rig.attempt(Move::Lift(seat(1))),
        Err(Refusal::Illegal),
        "the last hand must be covered first"
    );
    rig.card(Action::Discard(diner::RICE));
    assert_eq!(rig.cards().actions, []);
    assert!(rig.holder().is_none() && !rig.tells_of(diner::RICE));
    assert_eq!(rig.attempt(Move::FirstServed(Action::Draw)), Err(Refusal::Covered));
    assert_eq!(rig.attempt(Move::Lift(seat(2))), Err(Refusal::NotYourMove));
    rig.make(Move::Lift(seat(1)));
    assert_eq!(rig.holder(), Some(1));
}

#[test]
fn a_peek_shows_even_after_a_restart_and_is_forgotten_next_turn() {
    let mut rig = Rig::holding(setup(FirstServed, 2, 0), diner::RICE);
    assert!(!rig.cards().uncovered_before);
    let mut rig_after = Rig::resumed(rig.disk.copy());
    assert_eq!(rig_after.cards().handover, Some(Handover { to: seat(0), uncovered_before: true }));
    rig_after.make(Move::Lift(seat(0)));
    assert!(rig_after.cards().uncovered_before);

    rig.card(Action::Discard(diner::RICE));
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
    let mut rig = Rig::holding(setup(FirstServed, 3, 0), Card::INGREDIENT_SWAP);
    rig.card(Action::Play(MixUp::IngredientSwap(seat(1))));
    rig.card(Action::Pick(0));
    rig.card(Action::Give(diner::BEEF));
    lifts_until_next_draw(&mut rig);
    let board = rig.cards();
    let news = &board.log[board.log.len() - board.since_choice..];
    assert!(matches!(
        news,
        [
            Event::Drew { card: None, .. },
            Event::Played { .. },
            Event::Took { card: Some(_), .. },
            Event::Gave { card: Some(diner::BEEF), .. },
            Event::Drew { card: Some(_), .. }
        ]
    ));
}

#[test]
fn one_person_among_bots_gets_no_cover_and_sees_no_bots_card() {
    for seed in 0..5 {
        let (mut rig, mut rng) = (Rig::start(setup(FirstServed, 1, 3), seed), Chance::seeded(0));
        while rig.step(&mut rng) {
            assert!(
                rig.cards().handover.is_none() && rig.holder().is_none_or(|holder| holder == 0)
            );
            assert_log_is_for(&rig, rig.cards().view.hand.iter().map(|hand| hand.seat).collect());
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
        assert_log_is_for(&rig, Seat::all(2).collect());
    }
}

#[test]
fn a_hint_is_an_offered_move_even_under_spot_it_yourself() {
    let mut setup = setup(FirstServed, 2, 0);
    setup.options.spot_it_yourself = true;
    let mut rig = Rig::holding(setup, diner::RICE);
    rig.make(Move::Hint);
    rig.make(rig.play().hint.clone().unwrap().r#move);
}

#[test]
fn the_log_holds_no_card_that_its_reader_did_not_handle() {
    let (mut rig, mut rng) = (Rig::start(setup(FirstServed, 4, 0), 2), Chance::seeded(1));
    for _ in 0..600 {
        assert_log_is_for(&rig, rig.cards().view.hand.iter().map(|hand| hand.seat).collect());
        rig.step(&mut rng);
    }
}

#[test]
fn a_card_chosen_to_pass_is_told_to_its_owner_alone_and_coming_back_is_no_second_look() {
    let mut rig = Rig::holding(setup(FirstServed, 3, 0), Card::CHEFS_SPECIAL);
    rig.card(Action::Play(MixUp::ChefsSpecial));
    assert_eq!(rig.cards().passing, None);
    rig.card(Action::Pass(diner::BEEF));
    assert_eq!(rig.cards().passing, None);
    let mut on_a_phone = Rig::resumed(rig.disk.copy()).table;
    on_a_phone.seat_phones(Seats::of(seat(0)), Seats::EMPTY).unwrap();
    let own = on_a_phone.play_for(seat(0), None).unwrap().board;
    assert!(matches!(own, Board::FirstServed(it) if it.passing == Some(diner::BEEF)));
    rig.make(Move::Lift(rig.cards().handover.unwrap().to));
    assert_eq!(rig.cards().passing, None);
    rig.card(Action::Pass(diner::ONION));

    // As if the cards had gone round, and made her a meal.
    let mut rig = Rig::resumed(rig.edited(|save| {
        let game = &mut save["position"]["first-served"];
        let pizza = json!(["dough", "cheese", "tomato", "mushroom", "olives"]);
        let hand = std::mem::replace(&mut game["hands"][0], pizza.clone());
        let deck = game["deck"].as_array_mut().unwrap();
        deck.extend(hand.as_array().unwrap().clone());
        for card in pizza.as_array().unwrap() {
            deck.remove(deck.iter().position(|other| other == card).unwrap());
        }
        game["phase"] = json!({"call": {"seat": 0}});
    }));
    assert_eq!(rig.cards().handover, Some(Handover { to: seat(0), uncovered_before: false }));
    rig.make(Move::Lift(seat(0)));
    rig.send(Request::Cover);
    assert!(rig.cards().handover.unwrap().uncovered_before);
}

#[test]
fn where_hands_lie_open_a_call_is_the_callers_whoever_is_on_the_screen() {
    let call = |open_hands| {
        let options = Options { open_hands, spot_it_yourself: true, ..Options::default() };
        let mut rig = Rig::holding(Setup { options, ..setup(FirstServed, 2, 1) }, diner::BUN);
        rig.card(Action::Discard(diner::BUN));
        let mut call = |index| rig.attempt(Move::CallFor { seat: seat(index), meal: diner::TACO });
        ([call(2), call(0), call(0)].map(|reply| reply.is_ok()), rig)
    };
    assert_eq!(call(false).0, [false; 3]);
    let (replies, rig) = call(true);
    assert_eq!((replies, rig.holder()), ([false, true, false], Some(1)));
    let called_wrong = Event::CalledWrong { seat: seat(0), meal: diner::TACO };
    assert!(rig.cards().log.contains(&called_wrong));
    assert_eq!(rig.cards().callers, Seats::of(seat(1)));
}
