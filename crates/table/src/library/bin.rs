//! The bin keeps its latest games by count, so that no clock has a say.

use std::io;

use game::Save;
use protocol::{GameId, Refusal};
use store::File;

use super::Library;

const GAMES_KEPT: usize = 20;

impl Library {
    /// A restore may bring more than the usual number. One game then still pushes out only one.
    pub(super) fn bin_size(&self) -> usize {
        GAMES_KEPT.max(self.in_bin().count())
    }

    pub(crate) fn move_to_bin(&mut self, id: GameId) -> Result<(), Refusal> {
        let mut save = self.save(id)?;
        if save.deleted.is_some() {
            return Ok(());
        }
        save.deleted = Some(self.top_of_bin());
        if let Some((_, oldest)) =
            self.in_bin().min().filter(|_| self.in_bin().count() >= GAMES_KEPT)
        {
            self.erase(&[oldest]);
        }
        self.keep(id, &save);
        Ok(())
    }

    pub(crate) fn take_from_bin(&mut self, id: GameId) -> Result<(), Refusal> {
        let mut save = self.save(id)?;
        save.deleted = None;
        self.keep(id, &save);
        Ok(())
    }

    pub(crate) fn empty_bin(&mut self) {
        self.erase(&Vec::from_iter(self.binned.iter().copied()));
    }

    /// The place of the next game that goes to the bin.
    pub(super) fn top_of_bin(&self) -> u64 {
        self.in_bin().max().map_or(0, |(place, _)| place.saturating_add(1))
    }

    /// A restore brings a game out of the bin by writing it anew, and leaves the junk to this.
    pub(super) fn take_stock_of_junk(&mut self, id: GameId) -> io::Result<()> {
        let was_live = self.saves.get(&id).is_some_and(|it| it.deleted.is_none());
        if was_live && self.vault.load::<Save>(File::Junk(id))?.is_some() {
            self.vault.discard(File::Junk(id));
        }
        self.take_stock_of(id)
    }

    fn in_bin(&self) -> impl Iterator<Item = (u64, GameId)> {
        self.saves.iter().filter_map(|(&id, listed)| Some((listed.deleted?, id)))
    }

    fn erase(&mut self, games: &[GameId]) {
        let mut lines = Vec::new();
        for id in games {
            self.vault.discard(File::Junk(*id));
            self.binned.remove(id);
            lines.extend(self.saves.remove(id).map(|listed| listed.line));
        }
        self.change_family(move |family| family.here.erased_games.extend(&lines));
    }
}
