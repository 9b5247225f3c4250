//! Backups. The host moves the file, and the screen only hears what it holds.

use protocol::{BackupFault, BackupRequest, Refusal, Scene};

use crate::sitting::Who;
use crate::{Showing, Table};

impl Table {
    /// The text of one file that holds everything that is stored.
    ///
    /// # Errors
    /// [`BackupFault::InPlay`], since it holds the hands, and [`BackupFault::Storage`] or
    /// [`BackupFault::TooLarge`] if it could not hold everything.
    pub fn back_up(&mut self, now: u64) -> Result<String, Refusal> {
        self.prepare_for_backup(now)?;
        Ok(self.library.back_up(now)?.write()?)
    }

    /// Reads a backup and changes nothing. The scene's `offer` says what it would add, and a
    /// [`BackupRequest`] answers that. A host need read no more than one byte past
    /// [`protocol::MAX_BACKUP_BYTES`].
    ///
    /// # Errors
    /// A [`BackupFault`] that says what is wrong with the file.
    pub fn offer_backup(&mut self, file: &[u8], now: u64) -> Result<Scene, Refusal> {
        self.prepare_for_backup(now)?;
        let backup = crate::store::Backup::read(file)?;
        self.offered = Some((self.library.offer(&backup)?, backup));
        Ok(self.reply(Who::Screen, None))
    }

    pub(crate) fn answer_offer(&mut self, answer: BackupRequest, now: u64) -> Result<(), Refusal> {
        if answer == BackupRequest::Restore {
            let (_, backup) = self.offered.as_ref().ok_or(Refusal::Stale)?;
            self.library.restore(backup, now)?;
        }
        self.offered = None;
        Ok(())
    }

    fn prepare_for_backup(&mut self, now: u64) -> Result<(), BackupFault> {
        self.library.catch_up(now);
        matches!(self.showing, Showing::Lobby(_)).then_some(()).ok_or(BackupFault::InPlay)
    }
}
