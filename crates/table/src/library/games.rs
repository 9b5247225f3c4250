//! Games in progress, and their files.

use std::io;
use std::ops::Range;

use game::{Chance, IDS_PER_GAME, Save};
use protocol::{GameId, GameLabel, Refusal};
use rand::RngExt;
use store::File;

use super::{Library, Listed, found};

/// Seconds that no clock will show for two thousand years, and whose ids JavaScript can hold.
const FAR_FUTURE: Range<u64> = 1 << 36..1 << 37;

/// For a second copy of a game. The same round of the same game always comes to the same id.
pub(super) fn copy_id(id: GameId, save: &Save) -> GameId {
    let mark = crc32fast::hash(save.round_digest(id).as_bytes());
    GameId((FAR_FUTURE.start + u64::from(mark)) * IDS_PER_GAME)
}

impl Library {
    /// An id comes from the clock, unless some that are in use may be unknown.
    pub(crate) fn unused_id(&mut self, now: u64, chance: &mut Chance) -> GameId {
        let knows_all = self.is_listed && self.family.known().is_some();
        let second = if knows_all { now / 1000 } else { chance.fork().random_range(FAR_FUTURE) };
        let mut id = GameId(second.wrapping_mul(IDS_PER_GAME));
        while self.family().knows(id) || !self.taken.insert(id) {
            id = GameId(id.0.wrapping_add(IDS_PER_GAME));
        }
        id
    }

    /// Says which game a file holds, as far as that can be told.
    pub(super) fn label(&self, file: &str) -> Option<GameLabel> {
        let id = File::numbered(file)?.id()?;
        let second = id.0 / IDS_PER_GAME;
        let started = (second < FAR_FUTURE.start).then_some(second * 1000);
        let mut label = GameLabel { file: file.to_owned(), started, ..GameLabel::default() };
        let saved = self.saves.get(&id).map(|it| (it.game.game, &*it.game.title, &it.game.players));
        let replayed = self.replays.get(&id).map(|it| (it.finished.game, "", &it.finished.players));
        if let Some((game, title, players)) = saved.or(replayed) {
            (label.game, label.title) = (Some(game), title.to_owned());
            label.players = self.dressed(players).into_iter().map(|player| player.name).collect();
        }
        Some(label)
    }

    pub(crate) fn save(&mut self, id: GameId) -> Result<Save, Refusal> {
        found(self.read_save(id))
    }

    /// Stores a game that has just been played, at the head of the list.
    pub(crate) fn keep_played(&mut self, id: GameId, save: &mut Save, now: u64) {
        let orders = self.saves.values().map(|listed| listed.order);
        let latest = orders.chain(self.replays.values().map(|replay| replay.order)).max();
        save.last_played = now;
        save.order = latest.map_or(now, |latest| now.max(latest.saturating_add(1)));
        self.keep(id, save);
        self.note_news_for_a_backup();
    }

    pub(super) fn note_news_for_a_backup(&mut self) {
        if self.family().here.not_backed_up.is_none() {
            self.change_family(|family| {
                family.here.not_backed_up.get_or_insert(0);
            });
        }
    }

    pub(crate) fn keep(&mut self, id: GameId, save: &Save) {
        let file = self.shelve(id, save);
        self.vault.store(file, save);
        self.list(id, file, save);
    }

    /// Lists a game that was found in the storage, and finishes what a crash cut short.
    pub(super) fn take_stock_of(&mut self, id: GameId) -> io::Result<()> {
        if let Some(save) = self.read_save(id)? {
            let file = self.shelve(id, &save);
            self.list(id, file, &save);
        }
        Ok(())
    }

    pub(super) fn read_save(&mut self, id: GameId) -> io::Result<Option<Save>> {
        if let Some(save) = self.vault.load(File::Game(id))? {
            self.binned.remove(&id);
            return Ok(Some(save));
        }
        let Some(mut junk) = self.vault.load::<Save>(File::Junk(id))? else {
            self.saves.remove(&id);
            return Ok(None);
        };
        self.binned.insert(id);
        // On a full disk the file moves, but its place in the bin cannot be written into it.
        junk.deleted.get_or_insert(self.top_of_bin());
        Ok(Some(junk))
    }

    /// Moves a game's file into the bin or out of it, to agree with the save.
    fn shelve(&mut self, id: GameId, save: &Save) -> File {
        let (has_moved, from, to) = match save.deleted {
            Some(_) => (self.binned.insert(id), File::Game(id), File::Junk(id)),
            None => (self.binned.remove(&id), File::Junk(id), File::Game(id)),
        };
        if has_moved {
            self.vault.move_to(from, to);
        }
        to
    }

    fn list(&mut self, id: GameId, file: File, save: &Save) {
        let progress = save.progress();
        if progress.winners.is_some() {
            self.archive(id, save);
        }
        if progress.is_over {
            let moments = save.lineage.resumed_from.clone();
            if !moments.is_empty() {
                self.change_family(move |family| family.played_out.extend(&moments));
            }
            self.vault.remove(file);
            self.saves.remove(&id);
        } else {
            let (game, order) = (save.summary(id), save.order.max(save.last_played));
            let (line, pictures) = (save.line(id), save.labels.pictures().collect());
            self.saves.insert(id, Listed { game, order, deleted: save.deleted, line, pictures });
        }
    }
}
