//! The pictures that the build cannot know: a family's own, and the wilds of each kitchen. Each
//! gets a style rule, so that a food is drawn by its id wherever it appears.

use std::cell::RefCell;

use protocol::kitchen::{Food, Labels, Picture, PictureId};
use protocol::orders_up::Course;
use strum::VariantArray;

use super::id;
use crate::platform::host::dress;
use crate::text::foods;

#[derive(Default)]
struct Larder {
    /// Each as a `data:` address.
    pictures: Vec<(PictureId, String)>,
    labels: Labels,
    dishes: Vec<(Food, Course)>,
}

thread_local! {
    static LARDER: RefCell<Larder> = RefCell::default();
}

/// From now on a food's id stands for that of this kitchen.
pub(crate) fn show(labels: &Labels, dishes: &[(Food, Course)]) {
    LARDER.with_borrow_mut(|larder| {
        if larder.labels != *labels || larder.dishes != dishes {
            (larder.labels, larder.dishes) = (labels.clone(), dishes.to_vec());
            foods::show(labels);
            larder.dress_foods();
        }
    });
}

pub(crate) fn stock(pictures: &[(PictureId, String)]) {
    LARDER.with_borrow_mut(|larder| {
        for (picture, address) in pictures {
            dress(
                &Picture::Own(*picture).to_string(),
                &format!("background-image: url('{address}')"),
            );
            larder.pictures.retain(|(known, _)| known != picture);
            larder.pictures.push((*picture, address.clone()));
        }
        larder.dress_foods();
    });
}

pub(crate) fn has(picture: PictureId) -> bool {
    LARDER.with_borrow(|larder| larder.address(picture).is_some())
}

/// Those of the kitchen on show.
pub(crate) fn pictures() -> Vec<(PictureId, String)> {
    LARDER.with_borrow(|larder| {
        let wanted = larder.labels.pictures();
        wanted.filter_map(|id| Some((id, larder.address(id)?.clone()))).collect()
    })
}

impl Larder {
    fn address(&self, picture: PictureId) -> Option<&String> {
        self.pictures.iter().find(|(known, _)| *known == picture).map(|(_, address)| address)
    }

    /// A picture that has yet to come, or has been lost, is a covered dish.
    fn image(&self, food: Food) -> String {
        let address = match self.labels.get(food).map(|label| label.picture) {
            Some(Picture::Drawing(food)) => Some(format!("pantry/{}.svg", id(food))),
            Some(Picture::Own(picture)) => self.address(picture).cloned(),
            None => None,
        };
        address.map_or("var(--covered-dish)".into(), |address| format!("url('{address}')"))
    }

    fn dress_foods(&self) {
        for &(food, _) in &self.labels.0 {
            dress(id(food), &format!("background-image: {}", self.image(food)));
        }
        for (course, wild) in Course::VARIANTS.iter().filter_map(|&it| Some((it, it.wild()?))) {
            let dishes = self.dishes.iter().filter(|(_, its)| *its == course);
            let images = Vec::from_iter(dishes.map(|&(food, _)| self.image(food)));
            if !images.is_empty() {
                dress(id(wild), &in_rows(&images));
            }
        }
    }
}

/// A wild pictures all that it stands for (O18), round a star.
fn in_rows(images: &[String]) -> String {
    let across = if images.len() > 4 { 3 } else { 2 };
    // By the number of dishes, their places in a grid of three by three, whose middle is the star's.
    const PLACES: [&str; 8] = ["1", "08", "027", "0268", "13568", "023568", "0123568", "01235678"];
    let places = PLACES[images.len().min(PLACES.len()) - 1].bytes().map(|digit| digit - b'0');
    let layer = |(image, place): (&String, u8)| {
        format!(
            ", {image} {}% {}% / {}% no-repeat content-box",
            place % 3 * 50,
            place / 3 * 50,
            108 / across
        )
    };
    let dishes = String::from_iter(images.iter().zip(places).map(layer));
    format!("background: var(--wild-star) 50% 50% / 26% no-repeat content-box{dishes}")
}
