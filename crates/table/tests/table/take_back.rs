use protocol::GameKind::{FirstServed, OrdersUp};
use protocol::first_served::{Action, Card, MixUp};
use protocol::*;
use rig::*;
use serde_json::json;

#[test]
fn a_discard_can_be_taken_back_until_the_next_player_looks_but_not_the_draw() {
    let mut rig = Rig::holding(setup(FirstServed, 2, 0), diner::RICE);
    let before = rig.save()["position"].clone();
    rig.card(Action::Discard(diner::BEEF));
    rig.make(Move::TakeBack);
    assert_eq!(rig.save()["position"], before);
    assert_eq!(rig.attempt(Move::TakeBack), Err(Refusal::NothingToTakeBack));

    rig.make(Move::Lift(seat(0)));
    rig.card(Action::Discard(diner::BEEF));
    rig.make(Move::Lift(seat(1)));
    assert_eq!(rig.attempt(Move::TakeBack), Err(Refusal::NothingToTakeBack));
}

#[test]
fn covering_a_hand_that_stayed_on_the_screen_makes_its_discard_final() {
    let mut rig = Rig::holding(setup(FirstServed, 1, 1), diner::RICE);
    rig.card(Action::Discard(diner::BEEF));
    rig.send(Request::Cover);
    assert_eq!(rig.attempt(Move::TakeBack), Err(Refusal::NothingToTakeBack));
}

#[test]
fn nothing_that_probes_other_hands_can_be_taken_back() {
    let after = |actions: &[Action]| {
        let Action::Play(mix_up) = actions[0] else { panic!() };
        let mut rig = Rig::holding(setup(FirstServed, 3, 0), mix_up.card());
        actions.iter().for_each(|&action| rig.card(action));
        rig.attempt(Move::TakeBack).is_ok()
    };
    let swap = Action::Play(MixUp::IngredientSwap(seat(1)));
    assert!(after(&[swap]) && after(&[Action::Play(MixUp::HealthInspection(seat(2)))]));
    assert!(after(&[Action::Play(MixUp::ChefsSpecial), Action::Pass(diner::BEEF)]));
    assert!(
        !after(&[swap, Action::Pick(0)])
            && !after(&[swap, Action::Pick(0), Action::Give(diner::BEEF)])
    );
    let plate_drop = Action::Play(MixUp::PlateDrop);
    assert!(after(&[plate_drop]) && after(&[Action::Play(MixUp::Restock(None))]));
    assert!(!after(&[Action::Play(MixUp::EightySix(diner::TACO))]));
    assert!(!after(&[Action::Play(MixUp::MenuSwap { off: diner::TACO, on: None })]));
}

#[test]
fn a_restocked_meal_and_dropped_plates_probe_too() {
    let restock = Rig::holding(setup(FirstServed, 3, 0), Card::RESTOCK).edited(|save| {
        let menu = &mut save["position"]["first-served"]["menu"];
        (menu["on"], menu["eighty-sixed"]) =
            (json!(diner::all_meals().without(diner::TACO)), json!([diner::TACO]));
    });
    let mut rig = Rig::resumed(restock);
    rig.make(Move::Lift(seat(0)));
    rig.card(Action::Play(MixUp::Restock(Some(diner::TACO))));
    assert_eq!(rig.attempt(Move::TakeBack), Err(Refusal::NothingToTakeBack));

    let mut rig = Rig::holding(setup(FirstServed, 3, 0), Card::PLATE_DROP);
    rig.card(Action::Play(MixUp::PlateDrop));
    rig.send(Request::Cover);
    rig.make(Move::Lift(seat(1)));
    rig.card(Action::Drop(diner::BEEF, diner::ONION));
    assert_eq!(rig.attempt(Move::TakeBack), Err(Refusal::NothingToTakeBack));
}

#[test]
fn take_back_ends_when_another_player_has_acted() {
    let mut rig = Rig::holding(setup(FirstServed, 1, 1), diner::RICE);
    rig.card(Action::Discard(diner::RICE));
    assert!(rig.play().can_take_back);
    rig.make(Move::Wake);
    assert!(!rig.play().can_take_back);
}

#[test]
fn take_back_never_rewinds_chance_a_stack_the_deck_or_a_race() {
    let (mut rng, mut taken_back) = (Chance::seeded(1), 0);
    for (game, key, hidden) in
        [(OrdersUp, "orders-up", "stacks"), (FirstServed, "first-served", "deck")]
    {
        let mut rig = Rig::start(setup(game, 3, 0), 4);
        for _ in 0..300 {
            let before = rig.save();
            if !rig.step(&mut rng) || rig.play().finished.is_some() {
                break;
            }
            if rig.play().can_take_back {
                let after = rig.save();
                assert!(after["moves"].as_array().unwrap().last().unwrap().get("race").is_none());
                for secret in ["chance", hidden] {
                    assert_eq!(before["position"][key][secret], after["position"][key][secret]);
                }
                rig.make(Move::TakeBack);
                assert_eq!(rig.save()["position"], before["position"]);
                rig.step(&mut rng);
                taken_back += 1;
            }
        }
    }
    assert!(taken_back > 40);
}
