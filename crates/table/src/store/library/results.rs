//! From a won round to its replay, and from there to the records.

use std::cmp::Reverse;
use std::io;

use protocol::{GameId, Refusal};

use super::{Library, found};
use crate::replay::{Replay, Summary, replay_id};
use crate::save::Save;
use crate::store::file::File;

const REPLAYS_KEPT: usize = 100;

impl Library {
    pub(crate) fn replay(&mut self, id: GameId) -> Result<Replay, Refusal> {
        found(self.read_replay(id))
    }

    pub(super) fn read_replay(&mut self, id: GameId) -> io::Result<Option<Replay>> {
        let replay = self.vault.load::<Replay>(File::Replay(id))?;
        match &replay {
            Some(replay) => self.replays.insert(id, replay.summary(id)),
            None => self.replays.remove(&id),
        };
        Ok(replay)
    }

    /// Makes the replay of the round that `save` has finished, unless that has been done.
    pub(super) fn archive(&mut self, game: GameId, save: &Save) {
        let round = save.position.round();
        let id = replay_id(game, round);
        let has_replay = self.replays.get(&id).is_some_and(|replay| replay.result_of.is_some());
        if has_replay || self.family().rounds_counted(game) >= round {
            return;
        }
        let replay = Replay::of(game, save);
        self.vault.store(File::Replay(id), &replay);
        // The won game gets there, then its replay, and only then the next round or the records.
        // So after any crash the result can be finished from what is there.
        self.vault.backlog.seal();
        self.replays.insert(id, replay.summary(id));
        self.count_results();
    }

    /// Adds to the records the replays that they lack, and then lets the oldest go.
    pub(super) fn count_results(&mut self) {
        // The records know only the last round counted, so none may be passed over unread.
        let may_skip =
            self.is_listed && !self.unread.iter().any(|file| matches!(file, File::Replay(_)));
        let Some(family) = self.family.known() else { return };
        let (mut has_changed, mut is_behind) = (false, false);
        for replay in self.replays.values() {
            let Some(game) = replay.result_of else { continue };
            let ahead = replay.finished.round.saturating_sub(family.rounds_counted(game));
            if ahead == 1 || (ahead > 1 && may_skip) {
                family.count(game, replay, self.fresh_origin);
                has_changed = true;
            } else {
                is_behind |= ahead > 1;
            }
        }
        if has_changed {
            self.vault.store(File::Players, family);
        }
        if !is_behind && !self.vault.is_newer(File::Players) {
            let surplus =
                self.latest_replays_first().skip(REPLAYS_KEPT.max(self.family().replays_restored));
            for id in Vec::from_iter(surplus.map(|replay| replay.finished.id)) {
                self.vault.remove(File::Replay(id));
                self.replays.remove(&id);
            }
        }
    }

    pub(super) fn latest_replays_first(&self) -> impl Iterator<Item = &Summary> {
        let mut replays: Vec<_> = self.replays.values().collect();
        replays.sort_by_key(|replay| Reverse((replay.order, replay.finished.id)));
        replays.into_iter()
    }
}
