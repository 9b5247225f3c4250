//! What the shared screen and the phones may ask about kitchens.

use base64::prelude::{BASE64_STANDARD, Engine};
use protocol::Refusal;
use protocol::kitchen::limits::MAX_OWN_FOODS;
use protocol::kitchen::{Delivery, KitchenRequest, PictureId, Slip};
use store::StoredPicture;
use store::parcel::{self, Contents};

use crate::Table;
use crate::library::unreadable;

impl Table {
    /// A picture of the game on the table, as a `data:` address.
    pub fn picture_in_play(&mut self, id: PictureId) -> Option<String> {
        self.audience()?.r#match().save().labels.pictures().find(|&it| it == id)?;
        Some(self.library.picture(id).ok()??.address().to_owned())
    }

    pub(crate) fn mind_kitchens(&mut self, request: KitchenRequest) -> Result<(), Refusal> {
        let library = &mut self.library;
        let mut delivery = Delivery::default();
        match request {
            KitchenRequest::Open(id) => library.open_kitchen(id),
            KitchenRequest::Keep(id, plan) => library.keep_kitchen(id, plan.tidied()?)?,
            KitchenRequest::Delete(id) => library.bin_kitchen(id, true)?,
            KitchenRequest::Undelete(id) => library.bin_kitchen(id, false)?,
            KitchenRequest::Erase(id) => library.erase_kitchen(id)?,
            KitchenRequest::AddPicture(address) => {
                let picture = StoredPicture::new(&address).map_err(|slip| slip.at(""))?;
                library.add_pictures(&[&picture])?;
                delivery.pictures.push((picture.id(), picture.address().to_owned()));
            }
            KitchenRequest::Pictures(ids) => {
                Slip::ManyFoods.unless(ids.len() <= MAX_OWN_FOODS)?;
                let found = library.pictures(ids).map_err(unreadable)?;
                delivery
                    .pictures
                    .extend(found.into_iter().map(|(id, it)| (id, it.address().into())));
            }
            KitchenRequest::Pack { id, site } => {
                let plan = library.kitchen(id)?;
                let pictures = library.pictures(plan.pictures()).map_err(unreadable)?;
                let is_whole = plan.pictures().all(|id| pictures.contains_key(&id));
                Slip::LostPicture.unless(is_whole)?;
                delivery.parcel = Some(Contents { plan, pictures }.pack(&site));
            }
            KitchenRequest::OfferFile(encoded) => {
                let bytes = BASE64_STANDARD.decode(encoded);
                let bytes = bytes.map_err(|error| Refusal::Malformed(error.to_string()))?;
                delivery = self.offer_kitchen(parcel::from_file(&bytes)?);
            }
            KitchenRequest::OfferLink(link) => {
                delivery = self.offer_kitchen(parcel::from_link(&link)?)
            }
            KitchenRequest::TakeIn(id) => {
                library.take_in(id, self.offered_kitchen.as_ref().ok_or(Refusal::Stale)?)?;
                self.offered_kitchen = None;
            }
        }
        self.delivery = (delivery != Delivery::default()).then(|| delivery.into());
        Ok(())
    }

    fn offer_kitchen(&mut self, contents: Contents) -> Delivery {
        let (pictures, offered) = (contents.addresses(), Some(contents.plan.clone()));
        self.offered_kitchen = Some(contents);
        Delivery { pictures, offered, parcel: None }
    }
}
