//! Every result, by name. Two devices' ledgers add up to their union, whatever was copied between
//! them, so no round is lost or counted twice.

use std::collections::BTreeSet;

use protocol::kitchen::Label;
use protocol::{GameKind, Score};
use serde::{Deserialize, Serialize};
use store::Mark;

use crate::tally::{Rival, Tally};

/// Results that came out alike are listed together, so that each costs only its name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ledger(Vec<(Outcome, BTreeSet<Mark>)>);

/// Guests, and people who were away for most of the round, are left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    /// Format 1 counted neither the games apart, nor who beat whom.
    pub(crate) game: Option<GameKind>,
    pub(crate) meal: Option<Label>,
    pub(crate) winners: BTreeSet<Rival>,
    pub(crate) losers: BTreeSet<Rival>,
}

/// It is kept when the result is put back, so that no older backup strikes that again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Strike {
    pub(crate) outcome: Outcome,
    pub(crate) is_struck: bool,
}

impl Ledger {
    pub(crate) fn contains(&self, result: Mark) -> bool {
        self.0.iter().any(|(_, results)| results.contains(&result))
    }

    pub(crate) fn meals(&self) -> impl Iterator<Item = &Label> {
        self.0.iter().filter_map(|(outcome, _)| outcome.meal.as_ref())
    }

    /// The results must be new to it.
    pub(crate) fn add(&mut self, outcome: &Outcome, results: BTreeSet<Mark>) {
        match self.0.iter_mut().find(|(known, _)| known == outcome) {
            Some((_, known)) => known.extend(results),
            None if results.is_empty() => {}
            None => self.0.push((outcome.clone(), results)),
        }
    }

    pub(crate) fn absorb(&mut self, other: &Ledger) {
        let mut known = BTreeSet::from_iter(self.0.iter().flat_map(|(_, it)| it).copied());
        for (outcome, results) in &other.0 {
            self.add(outcome, results.iter().copied().filter(|&it| known.insert(it)).collect());
        }
    }

    /// The totals of somebody who has played as any of `selves`.
    pub(crate) fn tally(&self, selves: &BTreeSet<Rival>) -> Tally {
        let mut tally = Tally::default();
        for (outcome, results) in &self.0 {
            outcome.add_to(&mut tally, selves, results.len() as u32);
        }
        tally
    }
}

impl Outcome {
    pub(crate) fn add_to(&self, tally: &mut Tally, selves: &BTreeSet<Rival>, times: u32) {
        let won = !self.winners.is_disjoint(selves);
        if !won && self.losers.is_disjoint(selves) {
            return;
        }
        let score = Score { games: times, wins: if won { times } else { 0 } };
        let mut more = Tally {
            meals: self
                .meal
                .clone()
                .filter(|_| won)
                .map(|meal| (meal, times))
                .into_iter()
                .collect(),
            ..Tally::default()
        };
        match self.game {
            Some(game) => {
                let others = if won { &self.losers } else { &self.winners };
                more.scores.insert(game, score);
                more.rivals.extend(others.iter().map(|&rival| (rival, score)));
            }
            None => more.earlier = score,
        }
        tally.add(&more, |rival| rival);
    }
}
