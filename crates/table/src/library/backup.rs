//! All that a backup holds.

use std::collections::BTreeMap;

use game::{Replay, Save, Summary};
use people::Family;
use protocol::{BackupFault, GameId};
use store::{File, StoredSettings, archive, encode};

#[derive(Default)]
pub(crate) struct Backup {
    pub(super) made: u64,
    pub(super) settings: StoredSettings,
    pub(super) family: Family,
    pub(super) saves: Vec<(GameId, Save)>,
    pub(super) replays: BTreeMap<GameId, (Summary, Replay)>,
}

impl Backup {
    pub(crate) fn write(&self) -> Result<String, BackupFault> {
        let singles =
            [(File::Settings, encode(&self.settings)), (File::Players, encode(&self.family))];
        let saves = self.saves.iter().map(|(id, it)| (File::Game(*id), encode(it)));
        let replays = self.replays.iter().map(|(id, (_, it))| (File::Replay(*id), encode(it)));
        archive::pack(self.made, singles.into_iter().chain(saves).chain(replays))
    }

    pub(crate) fn read(bytes: &[u8]) -> Result<Backup, BackupFault> {
        let mut backup = Backup::default();
        backup.made = archive::unpack(bytes, |file, packed| {
            match file {
                Some(File::Settings) => backup.settings = packed.open()?,
                Some(File::Players) => backup.family = packed.open()?,
                Some(File::Game(id)) => backup.saves.push((id, packed.open()?)),
                Some(File::Replay(id)) => {
                    let replay: Replay = packed.open()?;
                    backup.replays.insert(id, (replay.summary(id), replay));
                }
                _ => return Err(BackupFault::Damaged("it holds a file of no known kind".into())),
            }
            Ok(())
        })?;
        Ok(backup)
    }
}
