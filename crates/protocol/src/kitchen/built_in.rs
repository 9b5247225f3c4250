//! The kitchens that come with the app. They are files, and are read as a family's are.

use std::sync::{Arc, OnceLock};

use strum::VariantArray;

use super::{Deck, Kitchen, KitchenId, Plan, Slip, TileSet, file};
use crate::word;

#[apply(word!)]
pub enum BuiltIn {
    /// A save that names no kitchen was dealt from this one, so its pieces can never change.
    Diner,
    Garden,
    Breakfast,
}

impl BuiltIn {
    pub const COUNT: usize = BuiltIn::VARIANTS.len();

    pub fn of(id: KitchenId) -> Option<BuiltIn> {
        BuiltIn::VARIANTS.iter().copied().find(|it| it.id() == id)
    }

    pub fn id(self) -> KitchenId {
        KitchenId(self as u64)
    }

    pub fn plan(self) -> &'static Plan {
        &self.read().0
    }

    pub fn kitchen(self) -> &'static Kitchen {
        &self.read().1
    }

    fn read(self) -> &'static (Plan, Kitchen) {
        static READ: [OnceLock<(Plan, Kitchen)>; BuiltIn::COUNT] = [const { OnceLock::new() }; _];
        READ[self as usize].get_or_init(|| {
            let text = match self {
                BuiltIn::Diner => include_str!("built-in/diner.txt"),
                BuiltIn::Garden => include_str!("built-in/garden.txt"),
                BuiltIn::Breakfast => include_str!("built-in/breakfast.txt"),
            };
            let plan = file::read(text, &mut |_| Err(Slip::NoPicture)).ok();
            let kitchen = plan.as_ref().and_then(|plan| Kitchen::new(plan).ok());
            plan.zip(kitchen).expect("a test reads each of these")
        })
    }
}

impl Deck {
    pub fn diner() -> Arc<Deck> {
        BuiltIn::Diner.kitchen().deck.clone()
    }

    pub fn is_diner(deck: &Arc<Deck>) -> bool {
        *deck == Deck::diner()
    }
}

impl TileSet {
    pub fn diner() -> Arc<TileSet> {
        BuiltIn::Diner.kitchen().tiles.clone()
    }

    pub fn is_diner(set: &Arc<TileSet>) -> bool {
        *set == TileSet::diner()
    }
}
