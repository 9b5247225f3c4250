//! Making a backup, and merging one with what is here.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use game::{Replay, Save, Summary};
use people::{Answers, Family, Here, NumberedRound, Proposal};
use protocol::kitchen::{KitchenId, PictureId};
use protocol::{BackupFault, Change, GameId, MAX_BACKUP_PEOPLE, Refusal, Topic};
use store::{File, StoredPicture, StoredSettings, encode, is_out_of_room};

use super::kept_kitchen::KeptKitchen;
use super::{Backup, Library};

/// What a restore writes.
struct Plan<'a> {
    proposal: Proposal,
    settings: StoredSettings,
    family: Family,
    saves: BTreeMap<GameId, Save>,
    replays: Vec<(GameId, &'a Replay)>,
    kitchens: BTreeMap<KitchenId, KeptKitchen>,
    pictures: Vec<(&'a PictureId, &'a StoredPicture)>,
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
        let (settings, mut family) = (self.settings.get().clone(), self.family().clone());
        family.here = Here::default();
        let mut backup = Backup { made: now, settings, family, ..Backup::default() };
        for id in Vec::from_iter(self.saves.keys().copied()) {
            backup.saves.extend(self.read_save(id).map_err(fault)?.map(|save| (id, save)));
        }
        for (&id, summary) in &self.replays {
            let replay = self.vault.load(File::Replay(id)).map_err(fault)?;
            backup.replays.extend(replay.map(|replay| (id, (summary.clone(), replay))));
        }
        backup.kitchens.extend(self.kitchens.kept.iter().map(|(&id, (it, _))| (id, it.clone())));
        backup.pictures = self.pictures(self.pictures_in_use()).map_err(fault)?;
        Ok(backup)
    }

    pub(crate) fn offer(
        &mut self,
        backup: &Backup,
        answers: Answers,
    ) -> Result<Proposal, BackupFault> {
        Ok(self.plan(backup, answers)?.proposal)
    }

    /// Does what was `agreed`, or nothing if that is no longer what a restore would do.
    pub(crate) fn restore(&mut self, backup: &Backup, agreed: &Proposal) -> Result<(), Refusal> {
        let Plan { proposal, settings, family, saves, replays, kitchens, pictures } =
            self.plan(backup, agreed.answers.clone())?;
        if proposal.offer != agreed.offer {
            return Err(Refusal::Stale);
        }
        let singles = [(File::Settings, encode(&settings)), (File::Players, encode(&family))];
        let saves = saves.into_iter().map(|(id, save)| {
            let file = if save.deleted.is_some() { File::Junk(id) } else { File::Game(id) };
            (file, encode(&save))
        });
        let replays = replays.into_iter().map(|(id, it)| (File::Replay(id), encode(it)));
        let kitchens = kitchens.into_iter().map(|(id, it)| (File::Kitchen(id), encode(&it)));
        let pictures = pictures.into_iter().map(|(&id, it)| (File::Picture(id), encode(it)));
        let files = singles.into_iter().chain(saves).chain(replays).chain(kitchens).chain(pictures);
        self.vault.commit(files).map_err(fault)?;
        self.read_afresh();
        // The copy that stands in for damaged records must know of the restore too.
        self.change_family(|_| ());
        Ok(())
    }

    /// A backup that lacks a file, or a merge that cannot see one, would lose it.
    fn check_known(&mut self) -> Result<(), BackupFault> {
        self.read_kitchens();
        let is_newer = |file: &File| self.vault.is_newer(*file);
        let cause = match [File::Settings, File::Players].into_iter().find(is_newer) {
            Some(file) => format!("{file} is from a newer version"),
            None if self.is_complete() && self.kitchens.unread.is_empty() => return Ok(()),
            None => "some cannot be read".to_owned(),
        };
        Err(BackupFault::Storage(cause))
    }

    fn plan<'a>(&mut self, backup: &'a Backup, answers: Answers) -> Result<Plan<'a>, BackupFault> {
        self.check_known()?;
        let mut proposal = Proposal::new(backup.made, answers);
        let mut settings = backup.settings.clone();
        settings.follow(&StoredSettings::default(), self.settings.get());
        proposal.offer.settings = settings != *self.settings.get();

        let mut known = BTreeSet::from_iter(self.replays.values().map(|it| it.result));
        let lacking =
            Vec::from_iter(backup.replays.values().filter(|it| known.insert(it.0.result)));
        let numbered = lacking.iter().filter(|(it, _)| it.is_numbered && it.result_of.is_some());
        let numbered =
            numbered.map(|(replay, _)| NumberedRound { replay, has_twin: self.has_twin(replay) });
        let family = self.family().with(&backup.family, &Vec::from_iter(numbered), &mut proposal);
        let is_too_long = encode(&family).to_string().len() > store::MAX_BYTES;
        if is_too_long || family.headcount() > MAX_BACKUP_PEOPLE {
            return Err(BackupFault::TooMuch);
        }

        let saves = self.sort_saves(backup, &family, &mut proposal).map_err(fault)?;
        let replays = self.sort_replays(lacking, &mut proposal);
        let kitchens = self.sort_kitchens(backup, &mut proposal.offer)?;
        let pictures = self.sort_pictures(backup, &mut proposal.offer)?;
        Ok(Plan { proposal, settings, family, saves, replays, kitchens, pictures })
    }

    fn sort_replays<'a>(
        &self,
        lacking: Vec<&'a (Summary, Replay)>,
        proposal: &mut Proposal,
    ) -> Vec<(GameId, &'a Replay)> {
        let was_here = |(it, _): &&(Summary, Replay)| {
            let is_by_number = it.result_of.is_some() && !self.has_twin(it);
            self.family().lists(it.result) || (is_by_number && self.family().has_counted(it))
        };
        let (back, mut wanted): (Vec<_>, Vec<_>) = lacking.into_iter().partition(was_here);
        proposal.offer.replays = wanted.len() as u32;
        let count = back.len() as u32;
        if count > 0 && proposal.ask(Topic::Replays, true, Change::ReplaysBack(count)) {
            wanted.extend(back);
        }
        let place = |(summary, replay): &'a (Summary, Replay)| {
            let is_free = |id: &GameId| {
                !self.replays.contains_key(id) && !self.vault.is_newer(File::Replay(*id))
            };
            Some(([summary.finished.id, summary.result.into()].into_iter().find(is_free)?, replay))
        };
        wanted.into_iter().filter_map(place).collect()
    }

    /// Whether another round is here under the same number.
    fn has_twin(&self, replay: &Summary) -> bool {
        replay.is_numbered && self.replays.contains_key(&replay.finished.id)
    }
}
