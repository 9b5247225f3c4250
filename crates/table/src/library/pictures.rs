//! Paintings and photographs. Each is one file, named by its content, and is read only to be shown.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use protocol::Refusal;
use protocol::kitchen::limits::MAX_PICTURES;
use protocol::kitchen::{PictureId, Slip};
use store::{File, StoredPicture};

use super::Library;

impl Library {
    pub(crate) fn picture(&mut self, id: PictureId) -> io::Result<Option<StoredPicture>> {
        if !self.pictures.contains(&id) {
            return Ok(None);
        }
        let picture = self.vault.load::<StoredPicture>(File::Picture(id))?;
        if picture.is_none() {
            self.pictures.remove(&id);
        }
        Ok(picture)
    }

    /// Those of `ids` that are here. All are asked for, so that a host which must fetch them first
    /// can do so at one go.
    pub(crate) fn pictures(
        &mut self,
        ids: impl IntoIterator<Item = PictureId>,
    ) -> io::Result<BTreeMap<PictureId, StoredPicture>> {
        let read = ids.into_iter().map(|id| Ok(self.picture(id)?.map(|picture| (id, picture))));
        Vec::from_iter(read).into_iter().filter_map(Result::transpose).collect()
    }

    pub(crate) fn add_pictures(&mut self, pictures: &[&StoredPicture]) -> Result<(), Refusal> {
        self.sweep_pictures_once();
        let new = Vec::from_iter(pictures.iter().filter(|it| !self.pictures.contains(&it.id())));
        Slip::ManyPictures.unless(self.pictures.len() + new.len() <= MAX_PICTURES)?;
        for picture in new {
            self.vault.store(File::Picture(picture.id()), *picture);
            self.pictures.insert(picture.id());
        }
        Ok(())
    }

    pub(super) fn pictures_in_use(&self) -> BTreeSet<PictureId> {
        let in_kitchens = self.kitchens.kept.values().flat_map(|(it, _)| it.plan.pictures());
        let in_saves = self.saves.values().flat_map(|it| &it.pictures);
        let in_games = in_saves.chain(self.replays.values().flat_map(|it| &it.pictures)).copied();
        in_kitchens.chain(in_games).chain(self.family().pictures()).collect()
    }

    /// Only before the first change, since from then on Undo may want one back.
    pub(super) fn sweep_pictures_once(&mut self) {
        if !std::mem::replace(&mut self.is_swept, true) {
            self.sweep_pictures();
        }
    }

    /// Removes those that nothing shows, unless a file that cannot be read might.
    pub(super) fn sweep_pictures(&mut self) {
        self.read_kitchens();
        let knows_all = self.is_complete() && self.kitchens.unread.is_empty();
        if knows_all && !self.vault.knows_of_newer_files() && self.vault.notices().is_empty() {
            let used = self.pictures_in_use();
            for id in self.pictures.extract_if(.., |id| !used.contains(id)) {
                self.vault.remove(File::Picture(id));
            }
        }
    }
}
