//! Every award is checked against the game's own replays, counted afresh.

use std::collections::{BTreeMap, BTreeSet};

use protocol::GameKind::{FirstServed, OrdersUp};
use protocol::first_served::{self as fs, MixUp};
use protocol::orders_up::{self as ou, Face};
use protocol::*;
use rig::*;

/// What the replays show, for each seat.
#[derive(Default)]
struct Witness {
    /// One value for each time that something happened.
    seen: BTreeMap<(Seat, Feat), Vec<u32>>,
    scores: Vec<u32>,
    goal: u32,
}

impl Witness {
    fn watch(&mut self, rig: &mut Rig, id: GameId) {
        let mut turns = [0; Seat::LIMIT];
        for frame in 0.. {
            rig.send(Request::Replay { id, frame });
            let play = rig.play().clone();
            match &play.board {
                Board::OrdersUp(board) => self.see_tiles(board, play.fresh, play.players.len()),
                Board::FirstServed(board) => self.see_cards(board, play.fresh, &mut turns),
            }
            let lead = *self.scores.iter().max().unwrap();
            for (index, score) in self.scores.clone().into_iter().enumerate() {
                self.note(seat(index), Feat::Comeback, lead - score);
            }
            if frame == play.replay.unwrap().last {
                break;
            }
        }
    }

    fn note(&mut self, seat: Seat, feat: Feat, value: u32) {
        self.seen.entry((seat, feat)).or_default().push(value);
    }

    fn see_tiles(&mut self, board: &OrdersUpBoard, fresh: usize, players: usize) {
        for &event in &board.log[board.log.len() - fresh..] {
            match event {
                ou::Event::Landed { seat, face } => {
                    self.note(seat, Feat::Rolls, 1);
                    self.note(seat, Feat::MostBreaks, (face == Face::Break).into());
                    self.note(seat, Feat::MostFreeMeals, (face == Face::FreeMeal).into());
                }
                ou::Event::Rang(ring) => match ring.mistake {
                    Some(_) => self.note(ring.seat, Feat::MostRingsWrong, 1),
                    None => self.note(ring.seat, Feat::FastestRing, ring.at.0 as u32),
                },
                ou::Event::RaceWon(verdict) => self.note(verdict.winner, Feat::MostRaces, 1),
                ou::Event::Took { seat, tile, .. } | ou::Event::Placed { seat, tile, .. } => {
                    self.note(seat, Feat::TilesServed, 1);
                    self.note(seat, Feat::MostWilds, tile.is_wild().into());
                }
                ou::Event::Traded { seat, .. } => self.note(seat, Feat::MostTrades, 1),
                _ => {}
            }
        }
        let tiles = |seat| board.view.checks_of(seat).flat_map(|check| check.tiles);
        self.scores = Seat::all(players).map(|seat| tiles(seat).flatten().count() as u32).collect();
        self.goal = tiles(Seat::FIRST).count() as u32;
    }

    fn see_cards(&mut self, board: &FirstServedBoard, fresh: usize, turns: &mut [u32]) {
        let events = &board.log[board.log.len() - fresh..];
        for &event in events {
            match event {
                fs::Event::Drew { seat, .. } => {
                    self.note(seat, Feat::CardsDrawn, 1);
                    turns[seat.index()] +=
                        u32::from(!matches!(events[0], fs::Event::Dropped { .. }));
                }
                fs::Event::Played { seat, mix_up } => {
                    self.note(seat, Feat::MostMixUps, 1);
                    match mix_up {
                        MixUp::HealthInspection(other) => self.note(other, Feat::MostInspected, 1),
                        MixUp::IngredientSwap(_) => self.note(seat, Feat::MostCardsTaken, 1),
                        MixUp::PlateDrop => {
                            self.note(seat.left(board.view.wins.len()), Feat::MostPlatesDropped, 1)
                        }
                        _ => {}
                    }
                }
                fs::Event::Won(win) => {
                    self.note(win.seat, Feat::MealsServed, 1);
                    self.note(win.seat, Feat::QuickestMeal, turns[win.seat.index()]);
                    for hand in &board.open_hands {
                        let on_menu =
                            hand.nearness.iter().filter(|it| board.view.menu.on.contains(it.meal));
                        let covered = on_menu.map(|near| near.covered).max().unwrap();
                        self.note(hand.seat, Feat::LastHand, covered.into());
                        self.note(hand.seat, Feat::OneCardAway, (covered == 4).into());
                    }
                }
                _ => {}
            }
        }
        self.scores = board.view.wins.iter().map(|&wins| wins.into()).collect();
    }

    fn all(&self, seat: Seat, feat: Feat) -> impl Iterator<Item = u32> {
        self.seen.get(&(seat, feat)).into_iter().flatten().copied()
    }

    fn bears_out(&self, Award { seat, place, feat, count, .. }: Award) -> bool {
        let (seats, score) = (Seat::all(self.scores.len()), self.scores[seat.index()]);
        let total = |seat, feat| self.all(seat, feat).sum::<u32>();
        let is_true = match feat {
            Feat::Comeback => place == 1 && count > 0 && self.all(seat, feat).max() == Some(count),
            Feat::FastestRing | Feat::QuickestMeal => {
                self.all(seat, feat).min() == Some(count)
                    && seats.flat_map(|seat| self.all(seat, feat)).min() == Some(count)
            }
            Feat::OneTileAway => score + 1 == self.goal,
            Feat::SteadyHand => {
                total(seat, Feat::MostRingsWrong) == 0
                    && self.all(seat, Feat::FastestRing).count() == count as usize
            }
            Feat::LastHand => self.all(seat, feat).last() == Some(count),
            Feat::Company => true,
            _ => {
                let claims_most = <&str>::from(feat).starts_with("most");
                let most = seats.map(|seat| total(seat, feat)).max();
                count > 0 && total(seat, feat) == count && (!claims_most || most == Some(count))
            }
        };
        is_true && usize::from(place) == 1 + self.scores.iter().filter(|&&it| it > score).count()
    }
}

/// Plays to the podium, with a restart between rounds, and checks it. Returns the feats on it.
fn judge(game: GameKind, players: usize, seed: u8) -> Vec<Feat> {
    let mut setup = setup(game, players.div_ceil(2), players / 2);
    setup.options.target = Some(1 + seed % 2);
    let (mut rig, mut rng, mut rounds) =
        (Rig::start(setup, seed), Chance::seeded(seed.into()), vec![]);
    while rig.play().podium.is_empty() {
        if !rounds.is_empty() {
            rig = Rig::resumed(rig.disk.copy());
            rig.make(Move::NextRound);
        }
        while rig.keen_step(&mut rng) {}
        rounds.extend(rig.play().finished);
    }
    let (podium, mut witness) = (rig.play().podium.clone(), Witness::default());
    rounds.into_iter().for_each(|id| witness.watch(&mut rig, id));
    let seats = Seats::from_iter(podium.iter().map(|award| award.seat));
    assert_eq!((podium.len(), seats), (players, Seat::all(players).collect()));
    assert!(podium.is_sorted_by_key(|award| award.place));
    for &award in &podium {
        assert!(witness.bears_out(award), "{award:?} of {players} players, seed {seed}");
    }
    podium.iter().map(|award| award.feat).collect()
}

#[test]
fn everyone_gets_one_award_and_every_award_is_true() {
    let mut given = BTreeSet::new();
    for game in [OrdersUp, FirstServed] {
        for players in game.players() {
            given.extend((0..3).flat_map(|seed| judge(game, players, 10 * players as u8 + seed)));
        }
    }
    let named = [Feat::FastestRing, Feat::MostInspected, Feat::OneCardAway, Feat::Comeback];
    assert!(given.len() >= 16 && named.iter().all(|feat| given.contains(feat)), "{given:?}");
}

#[test]
fn a_game_that_kept_none_of_its_moves_still_has_something_true_for_everyone() {
    let (mut rig, mut rng) = (Rig::start(setup(OrdersUp, 6, 0), 1), Chance::seeded(1));
    while rig.tiles().view.stage != ou::Stage::CheckPlease {
        rig.keen_step(&mut rng);
    }
    let mut rig = Rig::resumed(rig.edited(|save| save["moves"] = serde_json::json!([])));
    rig.finish();
    let feats = Vec::from_iter(rig.play().podium.iter().map(|award| award.feat));
    assert_eq!(feats.len(), 6);
    assert!(
        feats.iter().all(|feat| [Feat::OneTileAway, Feat::Company].contains(feat)),
        "{feats:?}"
    );
}
