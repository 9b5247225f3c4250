//! What becomes of a backup's kitchens and pictures. Nothing here is ever overwritten by less.

use std::collections::BTreeMap;

use protocol::kitchen::limits::{MAX_KITCHENS, MAX_PICTURES};
use protocol::kitchen::{KitchenId, PictureId};
use protocol::{BackupFault, Offer};
use store::StoredPicture;

use super::kept_kitchen::KeptKitchen;
use super::{Backup, Library};

impl Library {
    /// The kitchens that a restore writes. One that was changed on both sides is kept twice.
    pub(super) fn sort_kitchens(
        &self,
        backup: &Backup,
        offer: &mut Offer,
    ) -> Result<BTreeMap<KitchenId, KeptKitchen>, BackupFault> {
        let (kept, mut to_write) = (&self.kitchens.kept, BTreeMap::new());
        for (id, theirs) in &backup.kitchens {
            let (mark, order) =
                (theirs.mark(), self.kitchens.next_place().saturating_add(theirs.order));
            let twin = KitchenId(mark.number());
            let mut kin = [id, &twin].into_iter().filter_map(|id| kept.get(id));
            if kin.any(|(ours, _)| ours.plan == theirs.plan || ours.earlier.contains(&mark)) {
                continue;
            }
            match kept.get(id).filter(|(ours, _)| theirs.earlier.contains(&ours.mark())) {
                Some((ours, _)) => {
                    let (plan, earlier) = (theirs.plan.clone(), theirs.earlier.clone());
                    to_write.insert(*id, KeptKitchen { plan, earlier, ..*ours });
                }
                None => {
                    let place = [*id, twin].into_iter().find(|&it| self.is_free_for_a_kitchen(it));
                    to_write.extend(
                        place.map(|place| (place, KeptKitchen { order, ..theirs.clone() })),
                    );
                }
            }
        }
        offer.kitchens = to_write.len() as u32;
        let new = to_write.keys().filter(|id| !kept.contains_key(id)).count();
        (kept.len() + new <= MAX_KITCHENS).then_some(to_write).ok_or(BackupFault::TooMuch)
    }

    pub(super) fn sort_pictures<'a>(
        &self,
        backup: &'a Backup,
        offer: &mut Offer,
    ) -> Result<Vec<(&'a PictureId, &'a StoredPicture)>, BackupFault> {
        let new =
            Vec::from_iter(backup.pictures.iter().filter(|(id, _)| !self.pictures.contains(id)));
        // Those that come with a kitchen or a game need no line of their own.
        let in_use = self.pictures_in_use();
        offer.pictures = new.iter().filter(|(id, _)| in_use.contains(id)).count() as u32;
        (self.pictures.len() + new.len() <= MAX_PICTURES).then_some(new).ok_or(BackupFault::TooMuch)
    }
}
