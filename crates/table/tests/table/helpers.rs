//! The little helper's seat (O25, F28).

use protocol::GameKind::{FirstServed, OrdersUp};
use protocol::bell::{Batch, Press};
use protocol::first_served::{Action, Stage};
use protocol::orders_up::{Event, Face};
use protocol::*;
use rig::*;

const HELPER: usize = 1;

fn with_a_helper(game: GameKind, people: usize) -> Setup {
    let mut table = setup(game, people, 0);
    table.players[HELPER].is_helper = true;
    table
}

/// As any player, but the helper slaps five times a second, from the roll on.
fn drumming(play: &Play, rng: &mut Chance) -> Option<Request> {
    let mut request = random_request(play, rng)?;
    if let Request::Move { r#move: Move::Bell(Batch { presses, .. }), .. } = &mut request {
        presses.retain(|press| press.seat != seat(HELPER));
        presses.extend((-4..9).map(|slap| Press { seat: seat(HELPER), at: Millis(200 * slap) }));
    }
    Some(request)
}

#[test]
fn o25_a_helper_who_never_stops_slapping_never_pays_keeps_their_check_and_wins_a_race_now_and_then()
{
    let (mut rng, helper) = (Chance::seeded(1), seat(HELPER));
    let (mut races, mut taken, mut trades) = (0, 0, 0);
    for seed in 0..15 {
        let mut table = with_a_helper(OrdersUp, 2 + usize::from(seed) % 5);
        table.options.fair_bell = true;
        let mut rig = Rig::start(table, seed);
        let check =
            Vec::from_iter(rig.tiles().view.checks_of(helper).map(|it| (it.id, it.dishes.len())));
        assert!(matches!(check[..], [(_, 3)]));
        while let Some(request) = drumming(rig.play(), &mut rng) {
            rig.send(request);
            let OrdersUpBoard { log, view, .. } = rig.tiles();
            assert!(view.checks_of(helper).map(|it| it.id).eq([check[0].0]));
            for event in &log[log.len() - rig.play().fresh..] {
                match *event {
                    Event::Rang(ring) if ring.seat == helper => assert_eq!(ring.mistake, None),
                    Event::GaveBack { seat, .. }
                    | Event::Landed { seat, face: Face::Break | Face::MixUp } => {
                        assert_ne!(seat, helper)
                    }
                    Event::Drew { seat, fits, .. } => assert!(fits || seat != helper),
                    Event::RaceWon(verdict) => {
                        (races, taken) = (races + 1, taken + u32::from(verdict.winner == helper))
                    }
                    Event::Traded { .. } => trades += 1,
                    _ => {}
                }
            }
        }
        assert_eq!(rig.play().players[HELPER].head_start, Millis::ZERO);
        assert!(
            rig.play().podium.iter().all(|it| it.seat != helper || it.feat != Feat::FastestRing)
        );
        rig.send(Request::Leave);
        assert!(
            rig.person("P1").best_ring.is_none()
                && rig.lobby().last_tables[0].players[HELPER].is_helper
        );
    }
    assert!(trades > 20 && taken > 10 && taken * 5 < races, "{taken} of {races}");
}

#[test]
fn f28_a_helpers_hand_lies_open_needs_no_cover_and_is_offered_only_what_it_can_spare() {
    let (mut rng, helper, mut kept) = (Chance::seeded(1), seat(HELPER), 0);
    for seed in 0..12 {
        let mut table = with_a_helper(FirstServed, 2 + usize::from(seed) % 3);
        table.options.spot_it_yourself = seed % 2 == 0;
        let mut rig = Rig::start(table, seed);
        while rig.keen_step(&mut rng) {
            if rig.play().can_take_back && rand::RngExt::random_ratio(&mut rng, 1, 5) {
                rig.make(Move::TakeBack);
            }
            let board @ FirstServedBoard { view, actions, handover, open_hands, .. } = rig.cards();
            assert!(open_hands.iter().map(|it| it.seat).eq([helper]));
            assert!(handover.is_none_or(|it| it.to != helper || board.holds_a_secret()));
            let Some(hand) = view.hand.as_ref().filter(|it| it.seat == helper) else { continue };
            assert!(
                view.stage == Stage::Call
                    || !actions.iter().any(|it| matches!(it, Action::Call(_)))
            );
            let nearest = |cards: &[first_served::Card]| {
                let covers = |meal| {
                    let recipe = view.recipe(meal).unwrap();
                    let held = recipe.iter().filter(|it| cards.contains(it)).count();
                    held + cards.iter().filter(|&&it| it == diner::SUBSTITUTE).count()
                };
                view.menu.on.iter().map(covers).max()
            };
            for (place, &card) in hand
                .cards
                .iter()
                .enumerate()
                .filter(|_| view.stage == Stage::Discard && !actions.is_empty())
            {
                let rest = [&hand.cards[..place], &hand.cards[place + 1..]].concat();
                if nearest(&rest) < nearest(&hand.cards) {
                    assert_eq!(
                        rig.play().hindrance(Piece::Card(card)),
                        Some(Hindrance::CardNeeded)
                    );
                    let discard = Move::FirstServed(Action::Discard(card));
                    assert_eq!(
                        Rig::resumed(rig.disk.copy()).attempt(discard),
                        Err(Refusal::Illegal)
                    );
                    kept += 1;
                }
            }
        }
        assert!(rig.play().finished.is_some());
    }
    assert!(kept > 100, "{kept}");
}

#[test]
fn somebody_may_become_a_helper_between_rounds() {
    let mut rig = Rig::start(setup(FirstServed, 3, 0), 1);
    rig.finish();
    let mut players = rig.play().players.clone();
    players[2].is_helper = true;
    rig.send(Request::Reseat { step: rig.play().step, players });
    let mut rig = Rig::resumed(rig.disk.copy());
    rig.finish();
    assert!(rig.cards().open_hands.iter().map(|it| it.seat).eq([seat(2)]));
}
