//! Counts what each player has done, for the awards.

use std::collections::BTreeMap;

use engine::{FirstServed, Rules};
use protocol::first_served::{self as fs, MixUp};
use protocol::orders_up::{self as ou, Face};
use protocol::{Feat, Seat, Seats};
use serde::{Deserialize, Serialize};

use crate::game::{Entry, Game, History};
use crate::save::Save;

/// One player's count of each feat that they have any claim to.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Deeds(BTreeMap<Feat, u32>);

type Deed = (Seat, Feat, u32);

impl Deeds {
    /// By seat: the earlier rounds' deeds, and this one's so far.
    pub(crate) fn of(save: &Save) -> Vec<Deeds> {
        let mut all = save.deeds.clone();
        all.resize(save.players.len(), Deeds::default());
        let (mut game, mut history, mut deeds) = (save.opening.clone(), History::default(), vec![]);
        for entry in &save.moves {
            if game.perform(entry, &mut history).is_ok() {
                deeds.extend(arrears(&game));
            }
        }
        deeds.extend(history.orders_up.iter().flat_map(|&event| with_tiles(event)));
        let public = history.first_served.iter().map(|event| event.seen_by(Seats::EMPTY));
        deeds.extend(public.flat_map(with_cards));
        if let Game::FirstServed(game) = &save.position {
            deeds.extend(at_showdown(game, &save.moves));
        }
        for (seat, feat, count) in deeds {
            all[seat.index()].note(feat, count);
        }
        all
    }

    pub(crate) fn count(&self, feat: Feat) -> Option<u32> {
        self.0.get(&feat).copied()
    }

    fn note(&mut self, feat: Feat, count: u32) {
        let join = |so_far: &mut u32| {
            *so_far = match feat {
                Feat::FastestRing | Feat::QuickestMeal => count.min(*so_far),
                Feat::Comeback => count.max(*so_far),
                Feat::LastHand => count,
                _ => count.saturating_add(*so_far),
            }
        };
        self.0.entry(feat).and_modify(join).or_insert(count);
    }
}

/// How far each player is behind the leader.
fn arrears(game: &Game) -> impl Iterator<Item = Deed> + use<> {
    let (scores, _) = game.scores();
    let lead = scores.iter().copied().max().unwrap_or(0);
    let behind = Seat::all(scores.len()).zip(scores).filter(move |&(_, score)| score < lead);
    behind.map(move |(seat, score)| (seat, Feat::Comeback, (lead - score).into()))
}

fn with_tiles(event: ou::Event) -> Vec<Deed> {
    use ou::Event::*;
    let once = |seat, feat| vec![(seat, feat, 1)];
    match event {
        Rolled { seat } => once(seat, Feat::Rolls),
        Landed { seat, face: Face::FreeMeal } => once(seat, Feat::MostFreeMeals),
        Landed { seat, face: Face::Break } => once(seat, Feat::MostBreaks),
        Rang(ring) if ring.mistake.is_some() => once(ring.seat, Feat::MostRingsWrong),
        Rang(ring) => vec![
            (ring.seat, Feat::FastestRing, ring.at.0.unsigned_abs()),
            (ring.seat, Feat::SteadyHand, 1),
        ],
        RaceWon(verdict) => once(verdict.winner, Feat::MostRaces),
        Took { seat, tile, .. } | Placed { seat, tile, .. } => {
            let wild = tile.is_wild().then_some((seat, Feat::MostWilds, 1));
            wild.into_iter().chain(once(seat, Feat::TilesServed)).collect()
        }
        Traded { seat, .. } => once(seat, Feat::MostTrades),
        _ => Vec::new(),
    }
}

fn with_cards(event: fs::Event) -> Vec<Deed> {
    use fs::Event::*;
    let once = |seat, feat| vec![(seat, feat, 1)];
    match event {
        Drew { seat, .. } => once(seat, Feat::CardsDrawn),
        Played { seat, mix_up: MixUp::HealthInspection(inspected) } => {
            [once(seat, Feat::MostMixUps), once(inspected, Feat::MostInspected)].concat()
        }
        Played { seat, .. } => once(seat, Feat::MostMixUps),
        Took { seat, .. } => once(seat, Feat::MostCardsTaken),
        Dropped { seat, .. } => once(seat, Feat::MostPlatesDropped),
        Won(win) => once(win.seat, Feat::MealsServed),
        _ => Vec::new(),
    }
}

fn at_showdown(game: &FirstServed, moves: &[Entry]) -> Vec<Deed> {
    let Some(win) = game.win() else { return Vec::new() };
    let (menu, mut deeds) = (game.view(None).menu.on, Vec::new());
    for hand in game.showdown() {
        let Some(near) = hand.nearest(menu) else { continue };
        deeds.push((hand.seat, Feat::LastHand, near.covered.into()));
        deeds.extend((near.missing() == 1).then_some((hand.seat, Feat::OneCardAway, 1)));
    }
    // The turns can be counted only if the moves go back to the deal.
    if let [Entry::FirstServed(_, fs::Action::Deal(_)), ..] = moves {
        let draw = Entry::FirstServed(win.seat, fs::Action::Draw);
        let turns = moves.iter().filter(|&entry| *entry == draw).count();
        deeds.push((win.seat, Feat::QuickestMeal, turns as u32));
    }
    deeds
}
