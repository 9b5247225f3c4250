//! One test or more for each numbered rule. F19 is the table's, and is tested there.

use protocol::first_served::{Event, Meal, Meals, MixUp};
use rig::diner::*;

use super::*;

const JUNK: [Card; 5] = [BUN, TORTILLA, DOUGH, CROUTONS, RICE];
const FOUR_OF_A_PIZZA: [Card; 5] = [DOUGH, CHEESE, TOMATO, MUSHROOM, RICE];

fn seat(index: usize) -> Seat {
    Seat::nth(index, Seat::LIMIT)
}

fn meals(meals: &[Meal]) -> Meals {
    meals.iter().copied().collect()
}

fn recipe(meal: Meal) -> [Card; 5] {
    Deck::diner().needs(meal).map(|(card, _)| card)
}

fn fresh(players: usize, options: Options, seed: u64) -> FirstServed {
    FirstServed::new(
        Deck::diner(),
        players,
        Seats::EMPTY,
        Some(seat(players - 1)),
        options,
        Chance::seeded(seed),
    )
    .unwrap()
}

/// Seat 0 is to draw, with cheeseburger, taco and pizza on the menu.
fn table(hands: &[[Card; 5]]) -> FirstServed {
    let mut game = fresh(hands.len(), Options::default(), 0);
    game.hands = hands.iter().map(|hand| hand.to_vec().try_into().unwrap()).collect();
    game.menu.on = meals(&[CHEESEBURGER, TACO, PIZZA]);
    game.phase = Phase::Draw;
    game
}

impl FirstServed {
    fn does(&mut self, who: usize, action: Action) -> Vec<Event> {
        let mut events = Vec::new();
        self.apply(seat(who), action, &mut events).unwrap();
        events.into_iter().map(|Happening(event)| event).collect()
    }

    fn draws(&mut self, card: Card) -> &mut FirstServed {
        self.deck.push(card);
        self.does(self.turn.index(), Action::Draw);
        self
    }

    fn plays(&mut self, mix_up: MixUp) -> Vec<Event> {
        let who = self.turn.index();
        self.draws(mix_up.card()).does(who, Action::Play(mix_up))
    }

    fn plays_offered(&self) -> Vec<MixUp> {
        let play = |action| if let Action::Play(mix_up) = action { Some(mix_up) } else { None };
        self.actions(self.turn).into_iter().filter_map(play).collect()
    }

    fn cards(&self, who: usize) -> &[Card] {
        self.hand(seat(who)).cards()
    }
}

#[test]
fn the_deck_has_108_cards() {
    assert_eq!(Deck::diner().cards().len(), 108);
}

#[test]
fn f1_the_chosen_player_deals_or_else_anyone_may() {
    let dealer = |first, seed| {
        FirstServed::new(
            Deck::diner(),
            3,
            Seats::EMPTY,
            first,
            Options::default(),
            Chance::seeded(seed),
        )
        .unwrap()
        .awaited()
    };
    assert_eq!(dealer(Some(seat(1)), 0), Seats::of(seat(1)));
    assert_eq!((0..30).fold(Seats::EMPTY, |all, seed| all.or(dealer(None, seed))).len(), 3);
}

#[test]
fn f2_the_dealer_picks_at_least_as_many_meals_as_the_table_needs() {
    let sizes = [2, 3, 4, 5, 6, 7, 8].map(|players| {
        let menus = fresh(players, Options::default(), 0).actions(seat(players - 1));
        assert!(menus.contains(&Action::Deal(all_meals())));
        menus
            .iter()
            .map(|action| if let Action::Deal(menu) = action { menu.len() } else { 0 })
            .min()
            .unwrap()
    });
    assert_eq!(sizes, [3, 3, 3, 4, 4, 5, 5]);
}

#[test]
fn f3_the_whole_deck_is_dealt_one_at_a_time_from_the_dealers_left() {
    let mut game = FirstServed::new(
        Deck::diner(),
        3,
        Seats::EMPTY,
        Some(seat(0)),
        Options::default(),
        Chance::seeded(0),
    )
    .unwrap();
    let mut shuffled = game.deck.clone();
    rand::seq::SliceRandom::shuffle(&mut shuffled[..], &mut game.chance.clone());
    game.does(0, Action::Deal(meals(&[CHEESEBURGER, TACO, PIZZA])));
    let every_third: Vec<Card> = shuffled.iter().rev().step_by(3).take(5).copied().collect();
    assert_eq!(game.hands[1], every_third.try_into().unwrap());
    assert_eq!((game.deck.len(), game.actions(seat(1))), (108 - 15, vec![Action::Draw]));
}

#[test]
fn f4_a_turn_is_one_draw_and_one_face_down_discard() {
    let mut game = table(&[JUNK; 3]);
    assert_eq!(game.actions(seat(0)), [Action::Draw]);
    assert_eq!(game.draws(ONION).cards(0).len(), 6);
    let mut events = Vec::new();
    game.apply(seat(0), Action::Discard(BUN), &mut events).unwrap();
    assert_eq!(
        (game.cards(0), game.turn),
        (&[TORTILLA, DOUGH, CROUTONS, RICE, ONION][..], seat(1))
    );
    assert_eq!(
        events[0].seen_by(Seats::of(seat(1))),
        Event::Discarded { seat: seat(0), card: None }
    );
}

#[test]
fn f5_a_mix_up_is_played_as_the_discard_or_discarded_with_no_effect() {
    let mut played = table(&[JUNK; 3]);
    played.plays(MixUp::EightySix(TACO));
    assert_eq!((played.cards(0), played.turn, played.menu.on.len()), (&JUNK[..], seat(1), 2));

    let mut discarded = table(&[JUNK; 3]);
    discarded.draws(EIGHTY_SIX).does(0, Action::Discard(EIGHTY_SIX));
    assert_eq!((discarded.turn, discarded.menu.on.len()), (seat(1), 3));
}

#[test]
fn f6_the_discards_and_played_mix_ups_are_reshuffled_even_in_mid_draw() {
    let mut game = table(&[JUNK; 3]);
    game.deck = vec![ONION];
    game.plays(MixUp::PlateDrop);
    let events = game.does(1, Action::Drop(BUN, RICE));
    assert!(matches!(events[1..], [Event::Drew { .. }, Event::Reshuffled, Event::Drew { .. }]));
    assert!(
        game.discards.is_empty()
            && game.deck.iter().chain(game.cards(1)).any(|&card| card == PLATE_DROP)
    );
}

#[test]
fn f7_menu_swap_brings_in_an_unused_meal_and_with_none_left_acts_as_eighty_six() {
    let mut game = table(&[JUNK; 3]);
    game.plays(MixUp::MenuSwap { off: TACO, on: Some(STIR_FRY) });
    assert_eq!(game.menu.on, meals(&[CHEESEBURGER, PIZZA, STIR_FRY]));
    let offered = game.clone().draws(MENU_SWAP).plays_offered();
    assert_eq!(
        offered,
        [CHEESEBURGER, PIZZA, STIR_FRY].map(|off| MixUp::MenuSwap { off, on: Some(CHICKEN_SALAD) })
    );

    game.plays(MixUp::MenuSwap { off: PIZZA, on: Some(CHICKEN_SALAD) });
    game.plays(MixUp::MenuSwap { off: STIR_FRY, on: None });
    assert_eq!((game.menu.on.len(), game.menu.eighty_sixed), (2, meals(&[STIR_FRY])));
}

#[test]
fn f8_eighty_six_takes_off_any_meal_but_the_last() {
    let mut game = table(&[JUNK; 3]);
    game.plays(MixUp::EightySix(TACO));
    game.plays(MixUp::EightySix(PIZZA));
    assert_eq!(game.menu.on, meals(&[CHEESEBURGER]));
    assert_eq!(game.draws(EIGHTY_SIX).plays_offered(), []);
}

#[test]
fn f9_restock_brings_back_a_chosen_eighty_sixed_meal_and_no_other() {
    let mut game = table(&[JUNK; 3]);
    game.plays(MixUp::MenuSwap { off: TACO, on: Some(STIR_FRY) });
    let menu = game.menu;
    game.plays(MixUp::Restock(None));
    assert_eq!(game.menu, menu);

    game.plays(MixUp::EightySix(PIZZA));
    game.plays(MixUp::EightySix(STIR_FRY));
    assert_eq!(
        game.clone().draws(RESTOCK).plays_offered(),
        [PIZZA, STIR_FRY].map(Some).map(MixUp::Restock)
    );
    game.plays(MixUp::Restock(Some(STIR_FRY)));
    assert_eq!(game.menu.on, meals(&[CHEESEBURGER, STIR_FRY]));
}

#[test]
fn f10_ingredient_swap_takes_blind_and_gives_any_card_back() {
    let taken = (0..40).map(|seed| {
        let mut game =
            FirstServed { chance: Chance::seeded(seed), ..table(&[[ONION; 5], JUNK, JUNK]) };
        game.plays(MixUp::IngredientSwap(seat(2)));
        let [Event::Took { card: Some(card), .. }] = game.does(0, Action::Pick(0))[..] else {
            panic!()
        };
        assert_eq!(game.actions(seat(0)), [card, ONION].map(Action::Give));
        game.does(0, Action::Give(ONION));
        assert!(game.cards(0).contains(&card) && game.cards(2).contains(&ONION));
        card
    });
    assert_eq!(
        std::collections::BTreeSet::from_iter(taken).len(),
        5,
        "one place in the fan can hold any card"
    );
}

#[test]
fn f11_plate_drop_has_the_next_player_discard_two_and_only_then_draw_two() {
    let mut game = table(&[JUNK; 3]);
    game.deck.extend([ONION, BEEF]);
    game.plays(MixUp::PlateDrop);
    assert_eq!((game.cards(1), game.actions(seat(1)).len()), (&JUNK[..], 10));
    game.does(1, Action::Drop(BUN, DOUGH));
    assert_eq!((game.cards(1), game.turn), (&[TORTILLA, CROUTONS, RICE, BEEF, ONION][..], seat(1)));

    let mut game = FirstServed { skipped: Seats::of(seat(1)), ..table(&[JUNK; 3]) };
    game.plays(MixUp::PlateDrop);
    assert_eq!(game.awaited(), Seats::of(seat(1)));
}

#[test]
fn f12_all_pick_in_secret_and_then_all_cards_go_left_together() {
    let mut game =
        FirstServed { skipped: Seats::of(seat(2)), ..table(&[[BUN; 5], [RICE; 5], [ONION; 5]]) };
    game.plays(MixUp::ChefsSpecial);
    assert_eq!([game.does(0, Action::Pass(BUN)), game.does(2, Action::Pass(ONION))], [[], []]);
    assert_eq!(game.cards(1), [RICE; 5]);
    game.does(1, Action::Pass(RICE));
    assert_eq!([game.cards(0)[4], game.cards(1)[0], game.cards(2)[0]], [ONION, BUN, RICE]);
}

#[test]
fn f13_health_inspection_costs_another_player_one_turn() {
    let mut game = table(&[JUNK; 3]);
    game.plays(MixUp::HealthInspection(seat(2)));
    assert_eq!(game.draws(HEALTH_INSPECTION).plays_offered(), [MixUp::HealthInspection(seat(0))]);
    assert!(game.does(1, Action::Discard(BUN)).contains(&Event::Skipped { seat: seat(2) }));
    assert_eq!((game.turn, game.skipped), (seat(0), Seats::EMPTY));
}

#[test]
fn f14_a_match_covers_a_meal_on_the_menu_with_any_substitutes_and_no_mix_ups() {
    let matches = |cards: [Card; 5]| table(&[cards, JUNK]).matches(seat(0));
    assert_eq!(matches(recipe(PIZZA)), meals(&[PIZZA]));
    assert_eq!(matches([DOUGH, SUBSTITUTE, SUBSTITUTE, SUBSTITUTE, OLIVES]), meals(&[PIZZA]));
    assert!(matches(recipe(STIR_FRY)).is_empty());
    assert!(matches([DOUGH, CHEESE, TOMATO, MUSHROOM, RESTOCK]).is_empty());
    assert!(matches([DOUGH, CHEESE, CHEESE, TOMATO, SUBSTITUTE]).is_empty());
}

#[test]
fn f15_a_match_must_be_called_and_the_winning_hand_is_shown() {
    let mut game = table(&[FOUR_OF_A_PIZZA, JUNK, JUNK]);
    assert_eq!(game.draws(SUBSTITUTE).actions(seat(0)), [Action::Call(PIZZA)]);
    game.does(0, Action::Call(PIZZA));
    let win =
        Win { seat: seat(0), meal: PIZZA, cards: [DOUGH, CHEESE, TOMATO, MUSHROOM, SUBSTITUTE] };
    assert_eq!(game.view(None).stage, Stage::RoundOver(win));
}

#[test]
fn f16_after_a_mix_up_the_active_player_calls_first_and_then_leftwards() {
    let caller = |hands: &[[Card; 5]]| {
        let mut game = FirstServed { turn: seat(1), ..table(hands) };
        game.plays(MixUp::MenuSwap { off: TACO, on: Some(STIR_FRY) });
        game.phase
    };
    let stir_fry = recipe(STIR_FRY);
    assert_eq!(caller(&[stir_fry, stir_fry, stir_fry]), Phase::Call { seat: seat(1) });
    assert_eq!(caller(&[stir_fry, JUNK, stir_fry]), Phase::Call { seat: seat(2) });
}

#[test]
fn f16_hands_are_checked_after_the_deal_from_the_dealers_left() {
    let mut game = fresh(3, Options::default(), 0);
    game.deck = vec![SUBSTITUTE; 108];
    game.does(2, Action::Deal(all_meals()));
    assert_eq!(game.phase, Phase::Call { seat: seat(0) });
}

#[test]
fn f16_a_hand_is_not_checked_while_a_mix_up_is_half_done() {
    let mut game = table(&[FOUR_OF_A_PIZZA, [OLIVES; 5], JUNK]);
    game.plays(MixUp::IngredientSwap(seat(1)));
    game.does(0, Action::Pick(3));
    assert_eq!(game.phase, Phase::Give { to: seat(1) });
    game.does(0, Action::Give(RICE));
    assert_eq!(game.phase, Phase::Call { seat: seat(0) });
}

#[test]
fn f17_spot_it_yourself_points_out_nothing_and_allows_one_wrong_call_a_turn() {
    let mut game = FirstServed { spot_it_yourself: true, ..table(&[FOUR_OF_A_PIZZA, JUNK, JUNK]) };
    assert_eq!(game.draws(OLIVES).phase, Phase::Discard);
    assert_eq!(game.view(Some(seat(0))).hand.unwrap().nearness, []);
    assert_eq!(
        game.does(0, Action::Call(TACO)),
        [Event::CalledWrong { seat: seat(0), meal: TACO }]
    );
    assert!(game.callable(seat(0)).is_empty());
    game.does(0, Action::Discard(RICE));

    let mut half_done = game.clone();
    half_done.plays(MixUp::PlateDrop);
    assert!(half_done.callable(seat(0)).is_empty());
    game.does(0, Action::Call(PIZZA));
    assert_eq!(game.wins, [1, 0, 0]);
}

#[test]
fn f18_the_deal_moves_left_everything_returns_and_a_target_ends_the_match() {
    let mut game =
        FirstServed { target: Some(2), ..table(&[FOUR_OF_A_PIZZA, FOUR_OF_A_PIZZA, JUNK]) };
    game.skipped = Seats::of(seat(2));
    game.plays(MixUp::EightySix(TACO));
    game.draws(OLIVES).does(1, Action::Call(PIZZA));
    let mut match_point = FirstServed { wins: vec![0, 2, 0], ..game.clone() };
    assert!(
        matches!(match_point.stage(), Stage::MatchOver(_)) && match_point.next_round().is_err()
    );

    game.next_round().unwrap();
    assert_eq!(
        (game.dealer, game.menu.unused(all_meals()), game.skipped),
        (seat(0), all_meals(), Seats::EMPTY)
    );
    assert_eq!(
        (game.deck.len(), game.wins.clone(), game.view(None).round),
        (108, vec![0, 1, 0], 2)
    );
}

#[test]
fn f18_a_redeal_keeps_the_dealer_and_the_tally() {
    let mut game = FirstServed { wins: vec![1, 0, 0], ..table(&[JUNK; 3]) };
    assert!(game.next_round().is_err());
    game.redeal().unwrap();
    assert_eq!((game.phase, game.dealer, game.wins.clone()), (Phase::Deal, seat(2), vec![1, 0, 0]));
}
