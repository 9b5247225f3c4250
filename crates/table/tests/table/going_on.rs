//! Moves with all that follows by itself: draws, covers, bots' turns and only choices.

use protocol::GameKind::{FirstServed, OrdersUp};
use protocol::first_served::{Action, Card, Event, MixUp, Stage};
use protocol::*;
use rig::*;

fn with(options: Options, people: usize, card: Card) -> Rig {
    Rig::holding(Setup { options, ..setup(FirstServed, people, 0) }, card)
}

fn wanted(rig: &Rig) -> Option<(usize, bool)> {
    rig.cards().handover.map(|handover| (handover.to.index(), handover.uncovered_before))
}

fn hand(rig: &Rig) -> &[Card] {
    &rig.cards().view.hand.as_ref().unwrap().cards
}

#[test]
fn f22_a_discard_covers_and_a_lift_draws() {
    let mut rig = with(Options::default(), 3, diner::RICE);
    rig.card(Action::Discard(diner::RICE));
    assert_eq!((rig.holder(), wanted(&rig)), (None, Some((1, false))));
    assert!(!rig.tells_of(diner::RICE));
    rig.make(Move::Lift(seat(1)));
    assert_eq!((rig.holder(), hand(&rig).len(), rig.play().fresh), (Some(1), 6, 1));
}

#[test]
fn the_draw_that_comes_with_a_lift_does_not_wipe_the_news() {
    let mut rig = with(Options::default(), 3, Card::INGREDIENT_SWAP);
    rig.card(Action::Play(MixUp::IngredientSwap(seat(1))));
    rig.card(Action::Pick(0));
    rig.card(Action::Give(diner::BEEF));
    rig.make(Move::Lift(seat(1)));
    let board = rig.cards();
    assert!(matches!(
        board.log[board.log.len() - board.since_choice..],
        [
            ..,
            Event::Took { card: Some(_), .. },
            Event::Gave { card: Some(diner::BEEF), .. },
            Event::Drew { card: Some(_), .. }
        ]
    ));
}

#[test]
fn f23_a_slip_is_taken_back_under_its_makers_own_cover_until_the_next_player_looks() {
    let mut rig = with(Options::default(), 3, diner::RICE);
    let before = hand(&rig).to_vec();
    rig.card(Action::Discard(diner::RICE));
    rig.make(Move::TakeBack);
    assert_eq!((rig.holder(), wanted(&rig)), (None, Some((0, true))));
    assert!(!rig.tells_of(diner::RICE));
    assert_eq!(rig.attempt(Move::Lift(seat(1))), Err(Refusal::NotYourMove));
    rig.make(Move::Lift(seat(0)));
    assert_eq!(hand(&rig), before);

    let mut rig = with(Options::default(), 3, Card::PLATE_DROP);
    rig.card(Action::Play(MixUp::PlateDrop));
    assert!(rig.play().can_take_back);
    rig.make(Move::Lift(seat(1)));
    assert_eq!(rig.attempt(Move::TakeBack), Err(Refusal::NothingToTakeBack));
}

#[test]
fn f23_a_pass_that_is_taken_back_recalls_whoever_made_it() {
    let mut rig = with(Options::default(), 4, Card::CHEFS_SPECIAL);
    rig.card(Action::Play(MixUp::ChefsSpecial));
    rig.card(Action::Pass(diner::BEEF));
    assert_eq!(wanted(&rig), Some((2, false)));
    rig.make(Move::TakeBack);
    assert_eq!((rig.holder(), wanted(&rig)), (None, Some((0, true))));
}

#[test]
fn a_draw_waits_for_a_move_that_can_still_be_taken_back() {
    let mut rig = with(Options::default(), 2, Card::HEALTH_INSPECTION);
    rig.card(Action::Play(MixUp::HealthInspection(seat(1))));
    assert_eq!((hand(&rig).len(), rig.play().can_take_back), (5, true));
    rig.make(Move::Wake);
    assert_eq!((rig.holder(), hand(&rig).len()), (Some(0), 6));
}

#[test]
fn f17_neither_the_draw_nor_the_cover_costs_a_call() {
    let options = Options { spot_it_yourself: true, ..Options::default() };
    let can_call = |rig: &Rig| rig.cards().actions.contains(&Action::Call(diner::TACO));
    let mut rig = with(options, 3, Card::EIGHTY_SIX);
    rig.card(Action::Play(MixUp::EightySix(diner::PIZZA)));
    assert!(rig.holder() == Some(0) && can_call(&rig), "a Mix Up may have made the meal");
    rig.send(Request::Cover);
    rig.make(Move::Lift(seat(1)));
    assert!(hand(&rig).len() == 6 && can_call(&rig));
    rig.card(Action::Discard(diner::BEEF));
    assert_eq!(rig.holder(), None);
}

#[test]
fn three_bots_plain_turns_take_three_seconds_and_end_with_the_persons_draw() {
    let plain_wait = |seed| {
        let (mut rig, mut rng) = (Rig::start(setup(FirstServed, 1, 3), seed), Chance::seeded(1));
        while !matches!(rig.cards().actions.first(), Some(Action::Discard(_))) {
            rig.keen_step(&mut rng).then_some(())?;
        }
        let (card, start) = (hand(&rig)[0], rig.cards().log.len());
        rig.card(Action::Discard(card));
        let mut waits = Vec::new();
        while let Some(wait) = rig.play().goes_on_in {
            waits.push(wait.0);
            rig.make(Move::Wake);
        }
        let is_plain =
            |event: &Event| matches!(event, Event::Drew { .. } | Event::Discarded { .. });
        rig.cards().log[start..].iter().all(is_plain).then(|| (waits, hand(&rig).len()))
    };
    assert_eq!((0..40).find_map(plain_wait), Some((vec![1400, 800, 800], 6)));
}

#[test]
fn a_bots_mix_up_is_watched_before_the_persons_draw() {
    let (mut rig, mut rng) = (Rig::start(setup(FirstServed, 1, 1), 2), Chance::seeded(1));
    let mut waits = Vec::new();
    while waits.len() < 3 {
        if !rig.keen_step(&mut rng) {
            rig.make(Move::NextRound);
        }
        let fresh = &rig.cards().log[rig.cards().log.len() - rig.play().fresh..];
        if fresh.iter().any(|event| matches!(event, Event::Gave { to, .. } if *to == seat(0))) {
            waits.extend(rig.play().goes_on_in);
            assert_eq!(hand(&rig).len(), 5);
        }
    }
    assert_eq!(waits, [Millis(1600); 3]);
}

#[test]
fn the_only_menu_is_dealt_and_a_menu_that_is_a_choice_is_not() {
    let mut seven = Rig::start(setup(FirstServed, 7, 0), 1);
    seven.make(Move::Wake);
    assert_eq!(seven.cards().view.menu.on, diner::all_meals());
    assert_eq!(Rig::start(setup(FirstServed, 6, 0), 1).play().goes_on_in, None);
}

#[test]
fn o23_only_choices_are_made_for_people_but_never_a_roll_a_take_a_call_or_a_search() {
    use orders_up::Action::{GiveBack, Lapse, Place, Take, Trade};
    for find_it_yourself in [false, true] {
        let (mut rng, mut lone_takes) = (Chance::seeded(2), 0);
        let mut rig = Rig::on(Disk::default(), 1);
        for _ in 0..6 {
            let options = Options { find_it_yourself, ..Options::default() };
            rig.send(Request::Start(Setup { options, ..setup(OrdersUp, 4, 0) }));
            while rig.keen_step(&mut rng) {
                let is_made = match rig.tiles().actions[..] {
                    [Trade { .. } | GiveBack { .. } | Lapse] => true,
                    [Place { .. }] => !find_it_yourself,
                    [Take { .. }] => {
                        lone_takes += 1;
                        false
                    }
                    _ => false,
                };
                assert_eq!(rig.play().goes_on_in.is_some(), is_made, "{:?}", rig.tiles().actions);
            }
        }
        assert!(lone_takes > 10);
    }
}

#[test]
fn the_call_for_a_meal_is_never_made_for_a_person() {
    let (mut rig, mut rng) = (Rig::start(setup(FirstServed, 3, 0), 1), Chance::seeded(1));
    while rig.cards().view.stage != Stage::Call || rig.holder().is_none() {
        assert!(rig.keen_step(&mut rng));
    }
    let wake = Request::Move { step: rig.play().step, r#move: Move::Wake };
    assert_eq!((rig.play().goes_on_in, rig.ask(wake)), (None, Err(Refusal::NotYourMove)));
}

#[test]
fn options_are_saved_with_the_game_and_remembered_for_the_next() {
    let options = Options { find_it_yourself: true, on_the_house: true, ..Options::default() };
    for players in 2..=6 {
        let mut rig = Rig::on(Disk::default(), players as u8);
        rig.send(Request::Start(Setup { options, ..setup(OrdersUp, players, 0) }));
        let mut rig = Rig::resumed(rig.disk.copy());
        assert_eq!(rig.play().options, options);
        assert!(rig.tiles().view.checks.iter().all(|check| check.empty_spaces() == 4));
        rig.send(Request::Leave);
        assert_eq!(rig.lobby().last_tables[0].options, options);
    }
}
