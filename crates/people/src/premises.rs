//! One person's diner as it is stored, and how two copies of it become one.

use protocol::{Decor, Thing};
use serde::{Deserialize, Serialize};

use crate::decor::{self, DecorShape};

/// Once somebody has one of everything, they may have up to so many of what can be moved.
const MOST_ALIKE: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Premises {
    pub(crate) chosen: Vec<Thing>,
    /// Things beyond one for each game, as when two copies of a game each gave one.
    pub(crate) extra: u32,
    #[serde(with = "DecorShape")]
    pub(crate) decor: Decor,
    /// Counts the changes to `decor`. Of two copies, the one with more is the later.
    pub(crate) changes: u32,
}

pub(crate) fn copies(things: &[Thing], thing: Thing) -> usize {
    things.iter().filter(|&&it| it == thing).count()
}

pub(crate) fn most_of(thing: Thing) -> usize {
    match thing {
        _ if thing >= Thing::FIRST_PRIZE => 0,
        _ if thing.is_movable() => MOST_ALIKE,
        _ => 1,
    }
}

impl Premises {
    pub(crate) fn absorb(&mut self, other: &Premises) {
        for &thing in &other.chosen {
            if copies(&self.chosen, thing) < copies(&other.chosen, thing) {
                self.chosen.push(thing);
            }
        }
        let mut older = other.decor.clone();
        if other.changes > self.changes {
            std::mem::swap(&mut self.decor, &mut older);
        }
        decor::fill_in(&mut self.decor, &older);
        (self.extra, self.changes) = (self.extra.max(other.extra), self.changes.max(other.changes));
    }

    pub(crate) fn is_possible(&self) -> bool {
        self.chosen.iter().all(|&thing| copies(&self.chosen, thing) <= most_of(thing))
    }
}
