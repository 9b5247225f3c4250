//! All that a backup holds.

use std::collections::BTreeMap;

use game::{Replay, Save, Summary};
use people::Family;
use protocol::kitchen::{KitchenId, PictureId};
use protocol::{BackupFault, GameId};
use store::{File, StoredPicture, StoredSettings, archive, encode};

use super::kept_kitchen::KeptKitchen;

#[derive(Default)]
pub(crate) struct Backup {
    pub(super) made: u64,
    pub(super) settings: StoredSettings,
    pub(super) family: Family,
    pub(super) saves: Vec<(GameId, Save)>,
    pub(super) replays: BTreeMap<GameId, (Summary, Replay)>,
    pub(super) kitchens: Vec<(KitchenId, KeptKitchen)>,
    pub(super) pictures: BTreeMap<PictureId, StoredPicture>,
}

impl Backup {
    pub(crate) fn write(&self) -> Result<String, BackupFault> {
        let singles =
            [(File::Settings, encode(&self.settings)), (File::Players, encode(&self.family))];
        let saves = self.saves.iter().map(|(id, it)| (File::Game(*id), encode(it)));
        let replays = self.replays.iter().map(|(id, (_, it))| (File::Replay(*id), encode(it)));
        let kitchens = self.kitchens.iter().map(|(id, it)| (File::Kitchen(*id), encode(it)));
        let pictures = self.pictures.iter().map(|(id, it)| (File::Picture(*id), encode(it)));
        archive::pack(
            self.made,
            singles.into_iter().chain(saves).chain(replays).chain(kitchens).chain(pictures),
        )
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
                Some(File::Kitchen(id)) => backup.kitchens.push((id, packed.open()?)),
                Some(File::Picture(_)) => {
                    let picture: StoredPicture = packed.open()?;
                    backup.pictures.insert(picture.id(), picture);
                }
                _ => return Err(BackupFault::Damaged("it holds a file of no known kind".into())),
            }
            Ok(())
        })?;
        Ok(backup)
    }
}
