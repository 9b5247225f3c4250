//! Anything in a diner that a finger can move, and what moving it does to the decor.

use leptos::prelude::AnyView;
use protocol::{Decor, Kind, Regular, Spot, Sticker, Thing};

use crate::text::word;
use crate::widgets::furniture;
use crate::widgets::sticker;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(super) enum Item {
    /// With how many of its kind come before it.
    InTheRoom(Thing, usize),
    InTheBox(Thing),
    Worn(Thing, Regular),
    Sticker(Sticker),
}

#[derive(Clone, Copy)]
pub(super) enum To {
    Spot(Spot),
    /// The table finds it a place.
    Anywhere,
    Head(Regular),
    TheBox,
}

impl Item {
    pub(super) fn thing(self) -> Option<Thing> {
        match self {
            Item::InTheRoom(thing, _) | Item::InTheBox(thing) | Item::Worn(thing, _) => Some(thing),
            Item::Sticker(_) => None,
        }
    }

    pub(super) fn picture(self) -> AnyView {
        match self {
            Item::InTheRoom(it, _) | Item::InTheBox(it) | Item::Worn(it, _) => furniture::thing(it),
            Item::Sticker(it) => sticker(it, String::new()),
        }
    }

    pub(super) fn label(self) -> String {
        match self {
            Item::InTheRoom(it, _) | Item::InTheBox(it) | Item::Worn(it, _) => word::thing(it),
            Item::Sticker(it) => word::earn(it),
        }
    }

    /// For `data-drag`.
    pub(super) fn name(self) -> String {
        serde_json::to_string(&self).unwrap_or_default()
    }

    pub(super) fn named(name: &str) -> Option<Item> {
        serde_json::from_str(name).ok()
    }

    /// It then lies over all others.
    pub(super) fn put(self, decor: &mut Decor, to: To) {
        let thing = match self {
            Item::Sticker(sticker) => {
                decor.stickers.retain(|&(other, _)| other != sticker);
                let count = decor.stickers.len();
                let spot = match to {
                    To::Spot(spot) => spot,
                    To::TheBox => return,
                    _ => Spot(((50 + 37 * count) % 100) as u8, ((25 + 19 * count) % 50) as u8),
                };
                return decor.stickers.push((sticker, spot));
            }
            Item::InTheRoom(thing, twin) => {
                let at =
                    (0..decor.things.len()).filter(|&at| decor.things[at].0 == thing).nth(twin);
                at.map(|at| decor.things.remove(at).0)
            }
            Item::InTheBox(thing) => {
                decor.away.iter().position(|&it| it == thing).map(|at| decor.away.remove(at))
            }
            Item::Worn(_, regular) => decor.hats.remove(&regular),
        };
        let Some(thing) = thing else { return };
        match to {
            To::TheBox => decor.away.push(thing),
            To::Head(regular) if thing.kind() == Kind::Hat => {
                decor.away.extend(decor.hats.insert(regular, thing))
            }
            To::Spot(spot) if thing.is_movable() => decor.things.push((thing, spot)),
            _ => {}
        }
    }
}

/// Each of `things`, with how many of its kind come before it.
pub(super) fn with_twins(things: &[Thing]) -> impl Iterator<Item = (Thing, usize)> {
    let twins = |at: usize| things[..at].iter().filter(|&&it| it == things[at]).count();
    (0..things.len()).map(move |at| (things[at], twins(at)))
}

#[test]
fn a_hat_takes_anothers_place_and_only_the_twin_that_was_moved_moves() {
    use Thing::{Crown, Stool, TopHat};
    let [left, middle, right] = [0, 50, 100].map(|x| Spot(x, 80));
    let mut decor = Decor {
        things: vec![(Stool, left), (Crown, left), (Stool, right)],
        hats: [(Regular::Mo, TopHat)].into(),
        ..Decor::default()
    };
    Item::InTheRoom(Crown, 0).put(&mut decor, To::Head(Regular::Mo));
    Item::InTheRoom(Stool, 0).put(&mut decor, To::Spot(middle));
    assert_eq!(decor.things, [(Stool, right), (Stool, middle)]);
    assert_eq!((decor.hats[&Regular::Mo], decor.away), (Crown, vec![TopHat]));
}
