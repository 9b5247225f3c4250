//! Every result, by name. Two devices' ledgers add up to their union, whatever was copied between
//! them, so no round is lost or counted twice.

use std::collections::BTreeSet;

use protocol::first_served::Meal;
use protocol::{GameKind, Score};
use serde::{Deserialize, Serialize};

use super::tally::{Rival, Tally};
use crate::mark::Mark;

/// Results that came out alike are listed together, so that each costs only its name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Ledger(Vec<(Outcome, BTreeSet<Mark>)>);

/// Guests, and people who were away for most of the round, are left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Outcome {
    pub(super) game: GameKind,
    pub(super) meal: Option<Meal>,
    pub(super) winners: BTreeSet<Rival>,
    pub(super) losers: BTreeSet<Rival>,
}

impl Ledger {
    pub(super) fn contains(&self, result: Mark) -> bool {
        self.0.iter().any(|(_, results)| results.contains(&result))
    }

    /// The results must be new to it.
    pub(super) fn add(&mut self, outcome: &Outcome, results: BTreeSet<Mark>) {
        match self.0.iter_mut().find(|(known, _)| known == outcome) {
            Some((_, known)) => known.extend(results),
            None if results.is_empty() => {}
            None => self.0.push((outcome.clone(), results)),
        }
    }

    pub(super) fn absorb(&mut self, other: &Ledger) {
        let mut known = BTreeSet::from_iter(self.0.iter().flat_map(|(_, it)| it).copied());
        for (outcome, results) in &other.0 {
            self.add(outcome, results.iter().copied().filter(|&it| known.insert(it)).collect());
        }
    }

    /// The totals of somebody who has played as any of `selves`.
    pub(super) fn tally(&self, selves: &BTreeSet<Rival>) -> Tally {
        let mut tally = Tally::default();
        for (outcome, results) in &self.0 {
            outcome.add_to(&mut tally, selves, results.len() as u32);
        }
        tally
    }
}

impl Outcome {
    pub(super) fn add_to(&self, tally: &mut Tally, selves: &BTreeSet<Rival>, times: u32) {
        let won = !self.winners.is_disjoint(selves);
        if !won && self.losers.is_disjoint(selves) {
            return;
        }
        let score = Score::new(times, if won { times } else { 0 });
        tally.count(self.game, score);
        self.meal.filter(|_| won).inspect(|&meal| tally.cook(meal, times));
        let others = if won { &self.losers } else { &self.winners };
        others.iter().for_each(|&rival| tally.meet(rival, score));
    }
}
