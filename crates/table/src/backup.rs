//! Backups. The host moves the file, and the screen only hears what it holds.

use people::Answers;
use protocol::{BackupFault, BackupRequest, Refusal};

use crate::library::Backup;
use crate::{Showing, Table};

impl Table {
    /// The text of one file that holds everything that is stored.
    ///
    /// # Errors
    /// [`BackupFault::InPlay`], since it holds the hands, and [`BackupFault::Storage`] or
    /// [`BackupFault::TooLarge`] if it could not hold everything.
    pub fn back_up(&mut self, now: u64) -> Result<String, Refusal> {
        self.prepare_for_backup()?;
        Ok(self.library.back_up(now)?.write()?)
    }

    /// For when the file from [`Table::back_up`] has been saved.
    pub fn note_backup(&mut self) {
        self.library.change_family(|family| family.here.not_backed_up = None);
    }

    /// Reads a backup and changes nothing. The next scene's `offer` says what it would do, and a
    /// [`BackupRequest`] answers that. A host need read no more than one byte past
    /// [`protocol::MAX_BACKUP_BYTES`].
    ///
    /// # Errors
    /// A [`BackupFault`] that says what is wrong with the file.
    pub fn offer_backup(&mut self, file: &[u8]) -> Result<(), Refusal> {
        self.prepare_for_backup()?;
        let backup = Backup::read(file)?;
        self.offered = Some((self.library.offer(&backup, Answers::new())?, backup));
        Ok(())
    }

    pub(crate) fn answer_offer(&mut self, request: BackupRequest) -> Result<(), Refusal> {
        match (request, &mut self.offered) {
            (BackupRequest::Decline, _) => self.offered = None,
            (_, None) => return Err(Refusal::Stale),
            (BackupRequest::Answer { topic, yes }, Some((proposal, backup))) => {
                let mut answers = proposal.answers.clone();
                answers.insert(topic, yes);
                *proposal = self.library.offer(backup, answers)?;
            }
            (BackupRequest::Restore, Some((proposal, backup))) => {
                self.library.restore(backup, proposal)?;
                self.offered = None;
            }
        }
        Ok(())
    }

    fn prepare_for_backup(&mut self) -> Result<(), BackupFault> {
        self.library.catch_up();
        matches!(self.showing, Showing::Lobby(_)).then_some(()).ok_or(BackupFault::InPlay)
    }
}
