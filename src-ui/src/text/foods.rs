//! The names of foods. Like the language, the kitchen that is on show holds for the whole screen.

use std::cell::RefCell;

use protocol::first_served::Card;
use protocol::kitchen::{BuiltIn, Food, KitchenId, Label, Labels, Picture};
use protocol::orders_up::Tile;

use super::{t, word};

thread_local! {
    static ON_SHOW: RefCell<Labels> = RefCell::default();
}

pub(crate) fn show(labels: &Labels) {
    ON_SHOW.with_borrow_mut(|shown| shown.clone_from(labels));
}

pub(crate) fn label(label: &Label) -> String {
    match label.picture {
        _ if !label.name.is_empty() => label.name.clone(),
        Picture::Drawing(food) => word::stock(food),
        Picture::Own(_) => t!("nameless-food"),
    }
}

pub(crate) fn food(food: Food) -> String {
    ON_SHOW
        .with_borrow(|labels| labels.get(food))
        .as_ref()
        .map_or_else(|| t!("nameless-food"), label)
}

pub(crate) fn card(card: Card) -> String {
    card.food().map_or_else(|| word::special(card), food)
}

pub(crate) fn tile(tile: Tile) -> String {
    tile.food().map_or_else(|| word::wild(tile), food)
}

pub(crate) fn kitchen(id: KitchenId, sign: &Label) -> String {
    match BuiltIn::of(id) {
        _ if !sign.name.is_empty() => sign.name.clone(),
        Some(built_in) => word::built_in(built_in),
        None => t!("our-kitchen"),
    }
}
