//! Keeps the larder in step with the scene, and fetches each picture once.

use leptos::prelude::*;
use protocol::kitchen::limits::MAX_OWN_FOODS;
use protocol::kitchen::{Food, KitchenRequest, Labels, PictureId};
use protocol::orders_up::Course;
use protocol::{Board, Scene};

use super::{Page, Session};
use crate::widgets::larder;

impl Session {
    pub(crate) fn fetch_pictures(self, wanted: impl IntoIterator<Item = PictureId>) {
        let mut lacking = Vec::new();
        for picture in wanted {
            if !larder::has(picture) && !self.asked_for.read_value().contains(&picture) {
                self.asked_for.write_value().push(picture);
                lacking.push(picture);
            }
        }
        lacking
            .chunks(MAX_OWN_FOODS)
            .for_each(|some| self.send(KitchenRequest::Pictures(some.to_vec())));
    }

    pub(crate) fn show_kitchen(self, labels: &Labels, dishes: &[(Food, Course)]) {
        larder::show(labels, dishes);
        self.fetch_pictures(labels.pictures());
    }

    /// The editor shows a kitchen of its own, which is ahead of the table's.
    pub(super) fn show_foods(self, scene: &Scene) {
        scene.delivery.iter().for_each(|delivery| larder::stock(&delivery.pictures));
        let is_editing =
            matches!(self.page.get_untracked(), Page::Kitchen(_) | Page::OfferedKitchen);
        match (&scene.play, &scene.lobby) {
            (Some(play), _) => match &play.board {
                Board::OrdersUp(board) => self.show_kitchen(&play.labels, &board.dishes),
                Board::FirstServed(_) => self.show_kitchen(&play.labels, &[]),
            },
            (_, Some(lobby)) if !is_editing => {
                let plan = &lobby.kitchen.plan;
                self.show_kitchen(&plan.own, &plan.tiles.dishes);
            }
            _ => {}
        }
    }
}
