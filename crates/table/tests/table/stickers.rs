//! Each sticker is held against what the table showed.

use std::collections::BTreeSet;

use protocol::GameKind::{FirstServed, OrdersUp};
use protocol::first_served::{self as fs, Card, MixUp};
use protocol::orders_up::{Event, Face};
use protocol::*;
use rig::*;

#[derive(Default)]
struct Seen {
    tiles: Vec<Event>,
    cards: Vec<fs::Event>,
    /// The most tiles that the first seat was behind.
    behind: usize,
}

fn watch(rig: &mut Rig, rng: &mut Chance) -> Seen {
    let mut seen = Seen::default();
    while let Some(request) = keen_request(rig.play(), rng) {
        rig.send(request);
        let fresh = rig.play().fresh;
        match &rig.play().board {
            Board::FirstServed(board) => seen.cards.extend(&board.log[board.log.len() - fresh..]),
            Board::OrdersUp(OrdersUpBoard { log, view, .. }) => {
                seen.tiles.extend(&log[log.len() - fresh..]);
                let empty = Seat::all(rig.play().players.len()).map(|it| view.empty_spaces_of(it));
                seen.behind = seen.behind.max(view.empty_spaces_of(seat(0)) - empty.min().unwrap());
            }
        }
    }
    seen
}

/// What the first seat has earned in its first game.
fn deserved(seen: &Seen, people: usize) -> BTreeSet<Sticker> {
    use Sticker::*;
    let (me, mut earned) = (seat(0), BTreeSet::new());
    let (mut run, mut rings, mut mix_ups, mut turns) = (0, 0, 0, 0);
    for &event in &seen.tiles {
        let sticker = match event {
            Event::Rang(ring) if ring.seat == me => {
                rings += 1;
                ring.mistake.map(|_| Oops).or((ring.at < Millis(600)).then_some(Lightning))
            }
            Event::RaceWon(verdict) => {
                run = if verdict.winner == me { run + 1 } else { 0 };
                let close = run > 0 && verdict.is_photo_finish();
                let all = [(FirstRing, run > 0), (HatTrick, run > 2), (PhotoFinish, close)];
                earned.extend(all.iter().filter(|it| it.1).map(|it| it.0));
                None
            }
            Event::Took { seat, tile, .. } | Event::Placed { seat, tile, .. } => {
                (seat == me && tile.is_wild()).then_some(Wild)
            }
            Event::Traded { seat, .. } if seat == me => Some(Swap),
            Event::Landed { seat, face: Face::Break } if seat == me => Some(Nap),
            Event::Landed { seat, face: Face::FreeMeal } if seat == me => Some(FreeLunch),
            Event::Ended(outcome) if outcome.winners.contains(me) => {
                earned.extend((seen.behind > 2).then_some(Comeback));
                earned.extend((rings > 2 && !earned.contains(&Oops)).then_some(SteadyHand));
                Some(CheckPlease)
            }
            _ => None,
        };
        earned.extend(sticker);
    }
    for &event in &seen.cards {
        match event {
            fs::Event::Discarded { seat, .. } if seat == me => turns += 1,
            fs::Event::Played { seat, mix_up } if seat == me => {
                (turns, mix_ups) = (turns + 1, mix_ups + 1);
                earned.extend((mix_ups > 2).then_some(Mixer));
                earned.extend((mix_up == MixUp::PlateDrop).then_some(Butterfingers));
                earned.extend(matches!(mix_up, MixUp::HealthInspection(_)).then_some(Inspector));
            }
            fs::Event::Won(win) if win.seat == me => {
                let stickers = [Cheeseburger, Taco, Pizza, ChickenSalad, StirFry];
                let mut by_meal = diner::all_meals().iter().zip(stickers);
                earned.insert(by_meal.find(|&(meal, _)| meal == win.meal).unwrap().1);
                earned.extend(win.cards.contains(&Card::SUBSTITUTE).then_some(Substitute));
                earned.extend((turns < 3).then_some(QuickMeal));
            }
            _ => {}
        }
    }
    earned.insert(if seen.tiles.is_empty() { FirstHand } else { FirstCheck });
    earned.extend((people > 3).then_some(FullTable));
    earned
}

#[test]
fn a_first_game_earns_exactly_the_stickers_of_what_happened_in_it_and_gives_two() {
    let (mut rng, mut ever) = (Chance::seeded(1), BTreeSet::new());
    for seed in 0..90 {
        let people = if seed % 9 == 0 { 4 } else { 2 };
        let game = if seed % 3 == 0 { OrdersUp } else { FirstServed };
        let mut rig = Rig::on(Disk::default(), seed);
        rig.send(start(game, &["Ana", "Ben", "Cy", "Di"][..people]));
        let deserved = deserved(&watch(&mut rig, &mut rng), people);
        let shown = rig.play().earned.iter().filter(|(by, _)| *by == seat(0)).map(|&(_, it)| it);
        let (shown, ana) = (Set::from_iter(shown), Rig::on(rig.disk.copy(), 0).person("Ana"));
        assert_eq!((shown, shown.len()), (ana.stickers, deserved.len().min(2)));
        assert_eq!(BTreeSet::from_iter(shown.or(ana.stickers_to_come)), deserved, "seed {seed}");
        ever.extend(deserved);
    }
    // The other five take many games, the ladder or the chef.
    assert_eq!(ever.len(), 25, "{ever:?}");
}

#[test]
fn stickers_for_totals_are_earned_by_the_game_that_reaches_them_and_each_comes_once_in_its_turn() {
    let (mut rig, mut earned) = (Rig::on(Disk::default(), 1), Vec::new());
    let mut table = party(FirstServed, &["Ana", ""]);
    table.players[1] = Regular::Bruna.player();
    for games in 1.. {
        rig.send(Request::Start(table.clone()));
        rig.finish();
        earned.extend(rig.play().earned.iter().map(|&(_, sticker)| sticker));
        rig.send(Request::Leave);
        let record = rig.person("Ana");
        let has = [Sticker::TenGames, Sticker::BeatTheChef, Sticker::FullMenu]
            .map(|it| record.stickers.or(record.stickers_to_come).contains(it));
        assert_eq!(has, [games >= 10, record.total().wins > 0, record.meals.len() == 5]);
        if has == [true; 3] && record.stickers_to_come.is_empty() {
            break;
        }
    }
    earned.sort();
    assert_eq!(earned, Vec::from_iter(rig.person("Ana").stickers));
}

#[test]
fn a_whole_match_gives_nobody_more_than_two() {
    let mut table = party(FirstServed, &["Ana", "Ben"]);
    table.options.target = Some(4);
    let (mut rig, mut rng) = (Rig::start(table, 1), Chance::seeded(1));
    while rig.play().podium.is_empty() {
        if !rig.keen_step(&mut rng) {
            rig.make(Move::NextRound);
        }
    }
    assert_eq!(Vec::from_iter(rig.play().earned.iter().map(|(by, _)| by.index())), [0, 0, 1, 1]);
    assert!(rig.play().profiles.iter().all(|it| !it.stickers_to_come.is_empty()));
}
