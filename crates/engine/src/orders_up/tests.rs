//! One test or more for each numbered rule.

use protocol::Millis;
use protocol::bell::{Mistake, Press, Verdict};
use rig::diner::*;
use strum::VariantArray;

use super::*;

fn seat(index: usize) -> Seat {
    Seat::nth(index, Seat::LIMIT)
}

fn seats(indices: &[usize]) -> Seats {
    indices.iter().map(|&index| seat(index)).collect()
}

fn space(check: u8, index: u8) -> Space {
    Space { check: CheckId(check), index }
}

fn fresh(players: usize, checks: Option<u8>, seed: u64) -> Result<OrdersUp, Refusal> {
    OrdersUp::new(
        TileSet::diner(),
        players,
        Seats::EMPTY,
        Some(seat(0)),
        Options { checks, ..Options::default() },
        Chance::seeded(seed),
    )
}

/// Seat n holds check n. Check 0 is burger, hot dog, fries, salad, coffee and pie; check 1 is
/// sandwich, pancakes, soup, onion rings, soda and sundae.
fn table(players: usize, serving: &[Tile]) -> OrdersUp {
    let mut game = fresh(players, Some(1), 0).unwrap();
    for (number, checks) in (0..).zip(&mut game.seats) {
        checks[0].id = CheckId(number);
    }
    game.serving = serving.to_vec().into();
    game
}

impl OrdersUp {
    fn filled(mut self, owner: usize, spaces: usize) -> OrdersUp {
        let check = self.seats[owner].last_mut().unwrap();
        let dishes = check.dishes(&self.kitchen).iter().enumerate();
        check.tiles = dishes.map(|(index, &dish)| (index < spaces).then_some(dish)).collect();
        self
    }

    fn without_stacks(mut self) -> OrdersUp {
        self.stacks = Default::default();
        self
    }

    /// The die shows `face`, and these seats press at these times.
    fn rolls(&mut self, face: Face, presses: &[(usize, i32)]) -> Vec<Event> {
        self.phase = Phase::Bell { face, wrong: Seats::EMPTY };
        self.hears(presses, &[], false)
    }

    fn hears(
        &mut self,
        presses: &[(usize, i32)],
        head_starts: &[i32],
        face_unseen: bool,
    ) -> Vec<Event> {
        let presses =
            presses.iter().map(|&(who, at)| Press { seat: seat(who), at: Millis(at) }).collect();
        let race = Race {
            presses,
            head_starts: head_starts.iter().copied().map(Millis).collect(),
            face_unseen,
        };
        let mut events = Vec::new();
        self.judge(&race, &mut events).unwrap();
        events
    }

    fn does(&mut self, who: usize, action: Action) -> Vec<Event> {
        let mut events = Vec::new();
        self.apply(seat(who), action, &mut events).unwrap();
        events
    }

    fn offers(&self, who: usize) -> Vec<Action> {
        self.actions(seat(who))
    }

    fn heights(&self) -> [u8; 4] {
        self.view(None).stacks
    }
}

fn verdict(events: &[Event]) -> Option<Verdict> {
    events
        .iter()
        .find_map(|event| if let Event::RaceWon(verdict) = event { Some(*verdict) } else { None })
}

fn mistakes(events: &[Event]) -> Vec<Mistake> {
    events
        .iter()
        .filter_map(|event| if let Event::Rang(ring) = event { ring.mistake } else { None })
        .collect()
}

const USELESS: [Tile; 4] = [DONUT, DONUT, MILKSHAKE, MILKSHAKE];
const DRAWS: [Action; 4] = [
    Action::Draw { stack: 0 },
    Action::Draw { stack: 1 },
    Action::Draw { stack: 2 },
    Action::Draw { stack: 3 },
];

#[test]
fn the_checks_differ_and_share_each_course_evenly() {
    let courses: [(&[Tile], usize); 4] = [
        (&[BURGER, HOT_DOG, SANDWICH, PANCAKES], 2),
        (&[FRIES, SALAD, SOUP, ONION_RINGS], 2),
        (&[COFFEE, SODA, MILKSHAKE], 1),
        (&[PIE, SUNDAE, DONUT], 1),
    ];
    let diner = TileSet::diner();
    let checks = diner.checks();
    for (dishes, each) in courses {
        assert!(
            checks
                .iter()
                .all(|check| dishes.iter().filter(|dish| check.contains(dish)).count() == each)
        );
        let uses =
            dishes.iter().map(|dish| checks.iter().filter(|check| check.contains(dish)).count());
        assert!(uses.clone().max().unwrap() - uses.min().unwrap() <= 1);
    }
    assert!((0..checks.len()).all(|index| !checks[..index].contains(&checks[index])));
    assert_eq!(diner.die().iter().filter(|&&face| face == Face::OrdersUp).count(), 2);
    assert!(Face::VARIANTS.iter().all(|face| diner.die().contains(face)));
}

#[test]
fn o1_two_or_three_players_get_two_checks_and_more_get_one() {
    let dealt =
        [2, 3, 4, 5, 6].map(|players| fresh(players, None, 0).unwrap().view(None).checks.len());
    assert_eq!(dealt, [4, 6, 4, 5, 6]);
    assert_eq!(fresh(7, None, 0), Err(Refusal::PlayerCount { min: 2, max: 6 }));
}

#[test]
fn o2_a_game_has_from_one_check_to_one_more_than_usual() {
    assert_eq!(fresh(3, Some(3), 0).unwrap().view(None).checks.len(), 9);
    assert_eq!(fresh(6, Some(2), 0).unwrap().view(None).checks.len(), 12);
    assert_eq!(fresh(3, Some(4), 0), Err(Refusal::CheckCount { max: 3 }));
    assert_eq!(fresh(4, Some(3), 0), Err(Refusal::CheckCount { max: 2 }));
    assert!(fresh(2, Some(0), 0).is_err());
}

#[test]
fn o3_four_shuffled_tiles_lie_face_up_beside_four_stacks_of_fifteen() {
    let game = fresh(2, None, 0).unwrap();
    assert_eq!((game.serving.len(), game.heights()), (4, [15; 4]));
    assert_ne!(game.stacks, fresh(2, None, 1).unwrap().stacks);
}

#[test]
fn o4_the_chosen_player_starts_or_else_anyone_may() {
    let starter = |first, seed| {
        OrdersUp::new(
            TileSet::diner(),
            3,
            Seats::EMPTY,
            first,
            Options::default(),
            Chance::seeded(seed),
        )
        .map(|g| g.roller)
    };
    assert_eq!(starter(Some(seat(2)), 0), Ok(seat(2)));
    assert_eq!(starter(Some(seat(3)), 0), Err(Refusal::NoSuchSeat));
    assert_eq!(Seats::from_iter((0..30).map(|seed| starter(None, seed).unwrap())).len(), 3);
}

#[test]
fn o5_a_turn_opens_by_topping_up_from_the_tallest_stack_with_what_there_is() {
    let mut game = table(2, &[BURGER, SOUP]);
    game.stacks = [vec![PIE], vec![PIE, SODA, FRIES], vec![], vec![]];
    game.rolls(Face::Break, &[]);
    assert_eq!((game.serving.len(), game.heights()), (4, [1, 1, 0, 0]));

    let mut short = table(2, &[BURGER]).without_stacks();
    short.stacks[2] = vec![PIE];
    short.rolls(Face::Break, &[]);
    assert_eq!((short.serving.len(), short.phase), (2, Phase::Roll));

    let mut full = table(2, &[BURGER; 6]);
    full.rolls(Face::Break, &[]);
    assert_eq!((full.serving.len(), full.heights()), (6, [15; 4]));
}

#[test]
fn o6_the_die_goes_left_whoever_wins_the_race() {
    let mut game = table(3, &[DONUT]);
    game.rolls(Face::OrdersUp, &[(2, 300)]);
    game.does(2, Action::Take { tile: DONUT, to: space(2, 5) });
    assert_eq!(
        (game.offers(1), game.offers(0), game.offers(2)),
        (vec![Action::Roll], vec![], vec![])
    );
}

#[test]
fn o7_the_first_to_ring_gets_a_take() {
    let mut game = table(3, &USELESS);
    let events = game.rolls(Face::OrdersUp, &[(0, 450), (1, 447), (2, 600)]);
    assert_eq!(
        verdict(&events),
        Some(Verdict { winner: seat(1), fastest: seats(&[1]), margin: Some(Millis(3)) })
    );
    assert_eq!(game.phase, Phase::Take { face: Face::OrdersUp, seat: seat(1) });
}

#[test]
fn o8_free_meal_gives_the_roller_a_take() {
    let mut game = table(2, &[PIE, SOUP]);
    game.rolls(Face::FreeMeal, &[]);
    assert_eq!(game.offers(0), [Action::Take { tile: PIE, to: space(0, 5) }]);
}

#[test]
fn o9_a_player_draws_only_when_no_face_up_tile_fits_and_a_wild_counts() {
    let mut game = table(2, &[FREE_REFILLS, SOUP]);
    game.rolls(Face::FreeMeal, &[]);
    assert_eq!(game.offers(0), [Action::Take { tile: FREE_REFILLS, to: space(0, 4) }]);

    let mut game = table(2, &USELESS);
    game.rolls(Face::FreeMeal, &[]);
    assert_eq!(game.offers(0), DRAWS);
}

#[test]
fn o9_a_drawn_tile_is_placed_if_it_fits_and_otherwise_served() {
    let draw = |tile| {
        let mut game = table(2, &USELESS);
        game.stacks[3].push(tile);
        game.rolls(Face::FreeMeal, &[]);
        game.does(0, DRAWS[3]);
        game
    };
    assert_eq!(draw(FRIES).seats[0][0].tiles[2], Some(FRIES));
    assert!(draw(SOUP).serving.contains(SOUP) && !draw(SOUP).has_tiles(seat(0)));
    assert_eq!(
        draw(FREE_ENTREE).offers(0),
        [0, 1].map(|index| Action::Place { to: space(0, index) })
    );
}

#[test]
fn o9_a_take_lapses_when_nothing_fits_and_the_stacks_are_empty() {
    let mut game = table(2, &[SOUP]).without_stacks();
    assert!(game.rolls(Face::FreeMeal, &[]).contains(&Event::Lapsed { seat: seat(0) }));
    assert_eq!(game.offers(1), [Action::Roll]);
}

#[test]
fn o10_add_two_tiles_serves_two() {
    let mut game = table(2, &USELESS);
    game.rolls(Face::AddTwo, &[]);
    assert_eq!((game.serving.len(), game.heights()), (6, [14, 14, 15, 15]));
}

#[test]
fn o11_the_roller_must_trade_unfinished_checks_tiles_and_all() {
    let mut game = table(3, &USELESS).filled(0, 6).filled(1, 2).filled(2, 6);
    game.seats[0].push(DealtCheck { id: CheckId(8), tiles: [None; 6].into_iter().collect() });
    game.rolls(Face::MixUp, &[]);
    let trade = Action::Trade { mine: CheckId(8), theirs: CheckId(1) };
    assert_eq!(game.offers(0), [trade]);
    game.does(0, trade);
    assert_eq!((game.seats[0][1].id, game.empty_spaces(seat(0))), (CheckId(1), 4));
    assert_eq!(game.seats[1][0].id, CheckId(8));
}

#[test]
fn o12_a_break_lasts_until_the_rollers_own_next_turn() {
    let mut game = table(3, &USELESS);
    game.rolls(Face::Break, &[]);
    game.rolls(Face::AddTwo, &[]);
    assert_eq!(game.on_break, seats(&[0]));
    game.rolls(Face::AddTwo, &[]);
    assert_eq!((game.roller, game.on_break), (seat(0), Seats::EMPTY));
}

#[test]
fn o13_ringing_wrong_costs_a_tile_of_the_players_choice() {
    let mut game = table(2, &USELESS).filled(1, 2);
    game.rolls(Face::Break, &[(1, 400)]);
    assert_eq!(game.offers(1), [0, 1].map(|index| Action::GiveBack { from: space(1, index) }));
    game.does(1, Action::GiveBack { from: space(1, 1) });
    assert!(game.serving.contains(PANCAKES) && game.empty_spaces(seat(1)) == 5);
}

#[test]
fn o14_the_mistakes_are_another_face_a_break_and_a_false_start() {
    let mut game = table(4, &USELESS);
    game.on_break = seats(&[3]);
    let events = game.rolls(Face::OrdersUp, &[(0, 99), (1, 100), (2, 500), (3, 150)]);
    assert_eq!(mistakes(&events), [Mistake::FalseStart, Mistake::OnBreak]);
    assert_eq!(verdict(&events).unwrap().winner, seat(1));
    assert_eq!(
        mistakes(&table(2, &USELESS).rolls(Face::AddTwo, &[(0, 400)])),
        [Mistake::WrongFace]
    );
}

#[test]
fn o14_a_roll_costs_one_tile_at_most_and_nothing_from_an_empty_check() {
    let mut game = table(2, &USELESS).filled(1, 3);
    game.rolls(Face::AddTwo, &[(0, 300), (1, -500), (1, -200), (1, 300)]);
    game.does(1, Action::GiveBack { from: space(1, 0) });
    assert_eq!((game.phase, game.empty_spaces(seat(1))), (Phase::Roll, 4));
}

#[test]
fn o14_a_wrong_ring_is_out_of_the_race_and_if_all_are_out_there_is_no_take() {
    let mut game = table(2, &USELESS);
    let events = game.rolls(Face::OrdersUp, &[(0, -20), (0, 200), (1, 900)]);
    assert_eq!(verdict(&events).unwrap().winner, seat(1));

    let mut game = table(2, &USELESS);
    assert!(game.rolls(Face::OrdersUp, &[(0, -20), (1, 50), (1, 300)]).contains(&Event::RaceVoid));
    assert_eq!(game.phase, Phase::Roll);
}

#[test]
fn o15_penalties_come_first_and_from_the_roller_leftwards() {
    let mut game = table(3, &USELESS).filled(0, 1).filled(2, 1);
    game.roller = seat(1);
    game.rolls(Face::AddTwo, &[(0, 200), (2, 300)]);
    game.does(2, Action::GiveBack { from: space(2, 0) });
    assert_eq!(game.heights(), [15; 4]);
    game.does(0, Action::GiveBack { from: space(0, 0) });
    assert_eq!(game.heights(), [14, 14, 15, 15]);
}

#[test]
fn o15_on_a_mix_up_penalties_come_after_the_trade() {
    let mut game = table(2, &USELESS).filled(1, 2);
    game.rolls(Face::MixUp, &[(0, 200), (1, 300)]);
    game.does(0, Action::Trade { mine: CheckId(0), theirs: CheckId(1) });
    game.does(0, Action::GiveBack { from: space(1, 0) });
    assert_eq!(game.phase, Phase::Roll);
}

/// The screen's half, that a resting finger sends no press, is in the browser's tests.
#[test]
fn o16_the_bell_counts_for_nothing_before_the_die_is_rolled() {
    let mut game = table(2, &USELESS);
    let race = Race { presses: vec![Press { seat: seat(1), at: Millis(-900) }], ..Race::default() };
    assert_eq!(game.judge(&race, &mut Vec::new()), Err(Refusal::Illegal));
    assert_eq!(game, table(2, &USELESS));
}

#[test]
fn o17_a_dead_heat_is_announced_and_a_race_waits_for_a_ring() {
    let mut game = table(3, &USELESS);
    assert_eq!(game.rolls(Face::OrdersUp, &[]), []);
    let verdict = verdict(&game.hears(&[(0, 401), (1, 400), (2, 400)], &[], false)).unwrap();
    assert!(verdict.fastest == seats(&[1, 2]) && verdict.fastest.contains(verdict.winner));
}

#[test]
fn o17_a_head_start_counts_for_order_and_dead_heats_but_not_for_false_starts() {
    let race = |presses: &[(usize, i32)]| {
        let mut game = table(2, &USELESS);
        game.rolls(Face::OrdersUp, &[]);
        game.hears(presses, &[0, 300], false)
    };
    assert_eq!(verdict(&race(&[(0, 400), (1, 699)])).unwrap().fastest, seats(&[1]));
    assert_eq!(verdict(&race(&[(0, 400), (1, 700)])).unwrap().fastest, seats(&[0, 1]));
    assert_eq!(mistakes(&race(&[(1, 150)])), []);
    assert_eq!(mistakes(&race(&[(1, 50)])), [Mistake::FalseStart]);
}

#[test]
fn an_interrupted_tumble_keeps_its_face_and_its_penalties_and_tells_nothing() {
    for &face in Face::VARIANTS {
        let mut game = table(2, &USELESS).filled(1, 1);
        game.phase = Phase::Bell { face, wrong: Seats::EMPTY };
        assert!(matches!(game.hears(&[(1, -50)], &[], true)[..], [Event::Rang(_)]));
        assert_eq!(game.phase, Phase::Bell { face, wrong: seats(&[1]) });
    }
}

#[test]
fn o18_a_wild_fits_only_the_dishes_that_it_pictures() {
    let diner = TileSet::diner();
    let dishes = diner.plan().dishes.iter().map(|&(food, _)| Tile::of(food));
    let fitted = |wild| Vec::from_iter(dishes.clone().filter(|&dish| diner.fits(wild, dish)));
    assert_eq!(fitted(FREE_ENTREE), [BURGER, HOT_DOG, SANDWICH, PANCAKES]);
    assert_eq!(fitted(FREE_REFILLS), [COFFEE, SODA, MILKSHAKE]);
    assert_eq!(fitted(FREE_DESSERT), [PIE, SUNDAE, DONUT]);
    assert_eq!(fitted(SPECIAL_OF_THE_DAY).len(), 14);

    let mut game = table(2, &[FREE_DESSERT]);
    game.rolls(Face::FreeMeal, &[]);
    let on_fries = Action::Take { tile: FREE_DESSERT, to: space(0, 2) };
    assert_eq!(game.apply(seat(0), on_fries, &mut Vec::new()), Err(Refusal::Illegal));
}

#[test]
fn o19_the_real_dish_frees_a_wild_that_has_somewhere_to_go() {
    let wild_on_burger = |filled| {
        let mut game = table(2, &[BURGER, SOUP]).filled(0, filled);
        game.seats[0][0].tiles[0] = Some(FREE_ENTREE);
        game
    };
    let wild_move = Action::MoveWild { from: space(0, 0), to: space(0, 1) };
    let offers = |mut game: OrdersUp| {
        game.rolls(Face::FreeMeal, &[]);
        game.offers(0)
    };
    assert_eq!(offers(wild_on_burger(1)), [&DRAWS[..], &[wild_move]].concat());
    assert_eq!(offers(wild_on_burger(1).without_stacks()), [Action::Lapse, wild_move]);
    assert_eq!(offers(wild_on_burger(2)), DRAWS);

    let mut game = wild_on_burger(1);
    game.rolls(Face::FreeMeal, &[]);
    game.does(0, wild_move);
    assert_eq!(game.seats[0][0].tiles[..2], [Some(BURGER), Some(FREE_ENTREE)]);
}

#[test]
fn o20_full_checks_win_only_with_the_winners_own_call() {
    let mut game = table(2, &[PIE]).filled(0, 5);
    game.rolls(Face::FreeMeal, &[]);
    game.does(0, Action::Take { tile: PIE, to: space(0, 5) });
    assert_eq!((game.outcome(), game.offers(1)), (None, vec![]));
    game.does(0, Action::CheckPlease);
    assert_eq!(game.outcome(), Some(Outcome { winners: seats(&[0]), kitchen_closed: false }));
}

#[test]
fn o21_the_kitchen_closes_when_nobody_can_take_anything_and_a_tie_is_shared() {
    let outcome = |serving: &[Tile]| {
        let mut game = table(3, serving).filled(0, 3).filled(1, 3).filled(2, 2).without_stacks();
        game.rolls(Face::Break, &[]);
        game.outcome()
    };
    assert_eq!(outcome(&[BURGER]), Some(Outcome { winners: seats(&[0, 1]), kitchen_closed: true }));
    assert_eq!(outcome(&[DONUT]), None);

    let mut game = table(2, &[BURGER]).without_stacks();
    game.seats[0][0].tiles[0] = Some(FREE_ENTREE);
    game.rolls(Face::Break, &[]);
    assert_eq!(game.outcome(), None, "a wild can still be moved");
}

#[test]
fn o22_gentle_mix_up_protects_a_check_one_tile_from_done() {
    let mut game = OrdersUp { gentle_mix_up: true, ..table(3, &USELESS).filled(1, 5).filled(2, 4) };
    game.rolls(Face::MixUp, &[]);
    assert_eq!(game.offers(0), [Action::Trade { mine: CheckId(0), theirs: CheckId(2) }]);

    let mut game = OrdersUp { gentle_mix_up: true, ..table(2, &USELESS).filled(0, 5) };
    assert!(game.rolls(Face::MixUp, &[]).contains(&Event::NoTrade { seat: seat(0) }));
    assert_eq!(game.offers(1), [Action::Roll]);
}
