//! The totals of formats 1 and 2, which counted by device and kept no list of results.
//!
//! Only a tally's own device added to it, so of two copies the larger holds all that the smaller
//! does. A copied folder broke that, and then the replays tell what the larger one lacks.

use std::collections::BTreeSet;

use game::Summary;
use protocol::GameId;

use crate::family::Family;
use crate::ledger::Outcome;
use crate::results::outcome;
use crate::tally::Rival;

/// A numbered round of a backup, whose replay is not here.
pub struct NumberedRound<'a> {
    pub replay: &'a Summary,
    /// Another round was played here under its number.
    pub has_twin: bool,
}

impl Family {
    pub fn has_tallied(&self, game: GameId, round: u16) -> bool {
        self.counted.get(&game).is_some_and(|&last| round <= last)
    }

    /// Whether `id` has ever named a game that was tallied.
    pub fn knows(&self, id: GameId) -> bool {
        self.counted.contains_key(&id)
    }

    /// Adds what `other` counted under one of our own origins. It comes before the tallies are
    /// compared.
    pub(crate) fn mend_shared_tallies(&mut self, other: &Family, rounds: &[NumberedRound]) {
        let is_only_in_their_tallies = |round: &&NumberedRound| {
            let result = round.replay.result;
            !self.results.contains(result)
                && !other.results.contains(result)
                && (round.has_twin || !self.has_counted(round.replay))
        };
        let rounds = rounds.iter().filter(is_only_in_their_tallies);
        let rounds = Vec::from_iter(rounds.map(|it| (it, outcome(it.replay))));
        let tallies = self.people.iter().chain(&other.people).flat_map(|it| &it.tallies);
        let devices = tallies.filter(|(_, it)| it.total() != it.earlier).map(|(&origin, _)| origin);
        // A twin from a device with its own origin may have come with an earlier restore.
        let has_one_origin = BTreeSet::from_iter(devices).len() == 1;
        for ours in &mut self.people {
            let Some(theirs) = other.by_id(ours.id) else { continue };
            // The rounds are known to be one origin's only if no other tally differs.
            let suspects = theirs.tallies.iter().filter(|&(origin, it)| {
                it.total() != it.earlier && (has_one_origin || ours.tallies.get(origin) != Some(it))
            });
            let [(origin, _)] = Vec::from_iter(suspects)[..] else { continue };
            let Some(tally) = ours.tallies.get_mut(origin) else { continue };
            for (_, outcome) in rounds.iter().filter(|(it, _)| has_one_origin || !it.has_twin) {
                outcome.add_to(tally, &[Rival::Person(ours.id)].into(), 1);
            }
        }
        // A twin's number cannot say that it has been counted, so the ledger does.
        for (round, outcome) in rounds.into_iter().filter(|(it, _)| it.has_twin) {
            let (winners, losers) = (BTreeSet::new(), BTreeSet::new());
            self.results.add(&Outcome { winners, losers, ..outcome }, [round.replay.result].into());
        }
    }

    pub(crate) fn absorb_counted(&mut self, other: &Family) {
        for (&game, &round) in &other.counted {
            let last = self.counted.entry(game).or_default();
            *last = round.max(*last);
        }
    }
}
