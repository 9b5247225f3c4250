//! Making a backup, and merging one with what is here.

use std::io;

use protocol::{BackupFault, GameId, Offer};

use super::Library;
use super::games::copy_id;
use crate::family::Family;
use crate::preferences::Preferences;
use crate::replay::Replay;
use crate::save::Save;
use crate::store::file::File;
use crate::store::vault::is_out_of_room;
use crate::store::{Backup, format};

/// What a restore writes.
struct Plan<'a> {
    offer: Offer,
    preferences: Preferences,
    family: Family,
    saves: Vec<(GameId, &'a Save)>,
    replays: Vec<&'a (GameId, Replay)>,
}

fn fault(error: io::Error) -> BackupFault {
    if is_out_of_room(&error) {
        BackupFault::NoRoom
    } else {
        BackupFault::Storage(error.to_string())
    }
}

impl Library {
    pub(crate) fn back_up(&mut self, now: u64) -> Result<Backup, BackupFault> {
        self.check_known()?;
        let (preferences, mut family) = (self.preferences.get().clone(), self.family().clone());
        family.origin = None;
        let mut backup = Backup { made: now, preferences, family, ..Backup::default() };
        for id in Vec::from_iter(self.saves.keys().copied()) {
            backup.saves.extend(self.read_save(id).map_err(fault)?.map(|save| (id, save)));
        }
        for &id in self.replays.keys() {
            let replay = self.vault.load(File::Replay(id)).map_err(fault)?;
            backup.replays.extend(replay.map(|replay| (id, replay)));
        }
        Ok(backup)
    }

    pub(crate) fn offer(&mut self, backup: &Backup) -> Result<Offer, BackupFault> {
        Ok(self.plan(backup)?.offer)
    }

    pub(crate) fn restore(&mut self, backup: &Backup, now: u64) -> Result<(), BackupFault> {
        let Plan { preferences, family, saves, replays, .. } = self.plan(backup)?;
        let singles = [
            (File::Settings, format::encode(&preferences)),
            (File::Players, format::encode(&family)),
        ];
        let saves = saves.into_iter().map(|(id, save)| {
            let file = if save.deleted.is_some() { File::Junk(id) } else { File::Game(id) };
            (file, format::encode(save))
        });
        let replays = replays.into_iter().map(|(id, it)| (File::Replay(*id), format::encode(it)));
        self.vault.commit(singles.into_iter().chain(saves).chain(replays)).map_err(fault)?;
        self.read_afresh(now);
        // The copy that stands in for damaged records must know of the restore too.
        self.change_family(|_| ());
        Ok(())
    }

    /// A backup that lacks a file, or a merge that cannot see one, would lose it.
    fn check_known(&self) -> Result<(), BackupFault> {
        let is_newer = |file: &File| self.vault.is_newer(*file);
        let cause = match [File::Settings, File::Players].into_iter().find(is_newer) {
            Some(file) => format!("{file} is from a newer version"),
            None if self.is_complete() => return Ok(()),
            None => "some cannot be read".to_owned(),
        };
        Err(BackupFault::Storage(cause))
    }

    fn plan<'a>(&mut self, backup: &'a Backup) -> Result<Plan<'a>, BackupFault> {
        self.check_known()?;
        let (mut offer, mut family) = (Offer::default(), self.family().clone());
        family.absorb(&backup.family, &mut offer);
        let preferences = self.preferences.get().filled_from(&backup.preferences);

        let mut saves = Vec::new();
        for (id, save) in &backup.saves {
            let counted = backup.family.rounds_counted(*id);
            if let Some(place) = self.place_for(*id, save, counted).map_err(fault)? {
                family.note_counted(place, counted);
                saves.push((place, save));
            }
        }
        let is_new = |(id, _): &&(GameId, Replay)| {
            !self.replays.contains_key(id) && !self.vault.is_newer(File::Replay(*id))
        };
        let replays = Vec::from_iter(backup.replays.iter().filter(is_new));
        if !replays.is_empty() {
            family.replays_restored = self.replays.len() + replays.len();
        }

        offer.made = backup.made;
        (offer.saves, offer.replays) = (saves.len() as u32, replays.len() as u32);
        offer.settings = preferences != *self.preferences.get();
        offer.is_known = saves.is_empty() && !offer.settings && family == *self.family();
        Ok(Plan { offer, preferences, family, saves, replays })
    }

    /// Where a backup's game goes, unless it has got as far here. It takes the place only of an
    /// earlier moment of itself; one that has gone another way here gets a place beside it.
    fn place_for(&mut self, id: GameId, theirs: &Save, counted: u16) -> io::Result<Option<GameId>> {
        for place in [id, copy_id(id, theirs)] {
            let ours = self.read_save(place)?;
            let is_newer = [File::Game(place), File::Junk(place)].map(|it| self.vault.is_newer(it));
            match ours {
                None if is_newer.contains(&true) => {}
                None => {
                    return Ok((self.family().rounds_counted(place) <= counted).then_some(place));
                }
                Some(ours) if theirs.leads_to(&ours) => break,
                Some(ours)
                    if ours.leads_to(theirs) && ours.deleted.or(theirs.deleted).is_none() =>
                {
                    return Ok(Some(place));
                }
                Some(_) => {}
            }
        }
        Ok(None)
    }
}
