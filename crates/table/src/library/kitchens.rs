//! The family's kitchens. Each is read when it is first wanted, so that none slows the launch.

use std::collections::{BTreeMap, BTreeSet};

use protocol::kitchen::limits::MAX_KITCHENS;
use protocol::kitchen::{BuiltIn, KitchenId, Listing, Opened, Plan, Slip};
use protocol::{Document, Options, Refusal};
use store::File;
use store::parcel::Contents;
use strum::VariantArray;

use super::kept_kitchen::KeptKitchen;
use super::{Library, unreadable};

/// Ids below this are for built-in kitchens.
const FIRST_OWN_ID: KitchenId = KitchenId(1000);

#[derive(Default)]
pub(super) struct Shelf {
    pub(super) kept: BTreeMap<KitchenId, (KeptKitchen, Listing)>,
    pub(super) unread: BTreeSet<KitchenId>,
    opened: KitchenId,
    /// The one that has been changed since it was opened.
    changing: Option<KitchenId>,
}

impl Shelf {
    pub(super) fn next_place(&self) -> u64 {
        self.kept.values().map(|(it, _)| it.order.saturating_add(1)).max().unwrap_or(0)
    }

    fn plan(&self, id: KitchenId) -> Option<&Plan> {
        let own = || self.kept.get(&id).filter(|(it, _)| !it.is_deleted).map(|(it, _)| &it.plan);
        BuiltIn::of(id).map(BuiltIn::plan).or_else(own)
    }

    fn put(&mut self, id: KitchenId, kitchen: KeptKitchen) {
        let listing = listing(id, &kitchen.plan, kitchen.is_deleted);
        self.kept.insert(id, (kitchen, listing));
    }

    pub(super) fn listings(&self) -> Vec<Listing> {
        let mut own = Vec::from_iter(self.kept.values());
        own.sort_by_key(|(it, _)| it.order);
        let built_in = BuiltIn::VARIANTS.iter().map(|it| listing(it.id(), it.plan(), false));
        built_in.chain(own.into_iter().map(|(_, listing)| listing.clone())).collect()
    }

    pub(super) fn opened(&self) -> Opened {
        let opened = self.plan(self.opened).map(|plan| (self.opened, plan));
        let (id, plan) = opened.unwrap_or((BuiltIn::Diner.id(), BuiltIn::Diner.plan()));
        Opened { id, plan: plan.clone() }
    }

    /// A kitchen that has been deleted gives way to the Diner.
    pub(super) fn renewed(&self, options: Options) -> Options {
        let is_there =
            self.unread.contains(&options.kitchen) || self.plan(options.kitchen).is_some();
        Options { kitchen: if is_there { options.kitchen } else { BuiltIn::Diner.id() }, ..options }
    }
}

fn listing(id: KitchenId, plan: &Plan, is_deleted: bool) -> Listing {
    let meals = plan.deck.meals.iter().map(|it| plan.label(it.meal)).collect();
    Listing {
        id,
        sign: plan.sign.clone(),
        meals,
        is_playable: plan.faults().is_empty(),
        is_deleted,
    }
}

impl Library {
    pub(crate) fn renewed(&self, options: Options) -> Options {
        self.kitchens.renewed(options)
    }

    pub(crate) fn kitchen(&mut self, id: KitchenId) -> Result<Plan, Refusal> {
        self.read_kitchen(id)?;
        self.kitchens.plan(id).cloned().ok_or(Refusal::NoSuchKitchen)
    }

    pub(crate) fn open_kitchen(&mut self, id: KitchenId) {
        self.read_kitchens();
        (self.kitchens.opened, self.kitchens.changing) = (id, None);
        self.sweep_pictures_once();
    }

    pub(crate) fn keep_kitchen(&mut self, id: KitchenId, plan: Plan) -> Result<(), Refusal> {
        self.read_kitchen(id)?;
        let mut kitchen = match self.kitchens.kept.get(&id) {
            Some((kitchen, _)) => kitchen.clone(),
            None => self.new_kitchen(id)?,
        };
        if self.kitchens.changing.replace(id) != Some(id) && self.kitchens.kept.contains_key(&id) {
            kitchen.note_state();
        }
        self.store_kitchen(id, KeptKitchen { plan, is_deleted: false, ..kitchen });
        self.kitchens.opened = id;
        Ok(())
    }

    pub(crate) fn take_in(&mut self, id: KitchenId, contents: &Contents) -> Result<(), Refusal> {
        let blank = self.new_kitchen(id)?;
        self.add_pictures(&Vec::from_iter(contents.pictures.values()))?;
        self.store_kitchen(id, KeptKitchen { plan: contents.plan.clone(), ..blank });
        self.open_kitchen(id);
        Ok(())
    }

    pub(crate) fn bin_kitchen(&mut self, id: KitchenId, is_deleted: bool) -> Result<(), Refusal> {
        self.read_kitchen(id)?;
        let (kitchen, _) = self.kitchens.kept.get(&id).ok_or(Refusal::NoSuchKitchen)?;
        self.store_kitchen(id, KeptKitchen { is_deleted, ..kitchen.clone() });
        Ok(())
    }

    pub(crate) fn erase_kitchen(&mut self, id: KitchenId) -> Result<(), Refusal> {
        self.read_kitchen(id)?;
        self.kitchens
            .kept
            .get(&id)
            .filter(|(it, _)| it.is_deleted)
            .ok_or(Refusal::NoSuchKitchen)?;
        self.kitchens.kept.remove(&id);
        self.vault.discard(File::Kitchen(id));
        self.sweep_pictures();
        Ok(())
    }

    /// Any that cannot be read stays `unread`, with a notice.
    pub(super) fn read_kitchens(&mut self) {
        for id in self.kitchens.unread.clone() {
            let _ = self.read_kitchen(id);
        }
    }

    pub(super) fn is_free_for_a_kitchen(&self, id: KitchenId) -> bool {
        let is_used = self.kitchens.kept.contains_key(&id) || self.kitchens.unread.contains(&id);
        id >= FIRST_OWN_ID && !is_used && !self.vault.is_newer(File::Kitchen(id))
    }

    fn read_kitchen(&mut self, id: KitchenId) -> Result<(), Refusal> {
        if self.kitchens.unread.contains(&id) {
            let (file, read) = (File::Kitchen(id), self.vault.load(File::Kitchen(id)));
            self.vault.note_reading(Document::Kitchen, file.to_string(), read.as_ref().err());
            let kitchen = read.map_err(unreadable)?;
            self.kitchens.unread.remove(&id);
            kitchen.into_iter().for_each(|kitchen| self.kitchens.put(id, kitchen));
        }
        Ok(())
    }

    fn new_kitchen(&mut self, id: KitchenId) -> Result<KeptKitchen, Refusal> {
        self.read_kitchens();
        self.is_free_for_a_kitchen(id).then_some(()).ok_or(Refusal::Illegal)?;
        Slip::ManyKitchens.unless(self.kitchens.kept.len() < MAX_KITCHENS)?;
        let order = self.kitchens.next_place();
        Ok(KeptKitchen { plan: Plan::default(), order, is_deleted: false, earlier: Vec::new() })
    }

    fn store_kitchen(&mut self, id: KitchenId, kitchen: KeptKitchen) {
        self.vault.store(File::Kitchen(id), &kitchen);
        self.kitchens.put(id, kitchen);
        self.note_news_for_a_backup();
    }
}
