//! The players of format 1, who were known only by name.

use std::collections::BTreeMap;

use protocol::first_served::Meal;
use protocol::{Colour, GameId, Millis, MoreOptions, Party, Player, Score, Setup, Sticker, Symbol};
use serde::Deserialize;

use super::tally::{Origin, Tally};
use crate::fair_bell::Advance;
use crate::identities::id_from_name;
use crate::stickers::LIGHTNING;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct Family {
    people: Vec<Person>,
    last_setup: Option<Setup>,
    #[serde(default)]
    last_more: MoreOptions,
    counted: BTreeMap<GameId, u16>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Person {
    name: String,
    colour: Colour,
    symbol: Symbol,
    #[serde(default)]
    is_new: bool,
    games: u32,
    wins: u32,
    best_ring: Option<Millis>,
    latest_rings: Vec<Millis>,
    fair_head_start: Millis,
    #[serde(default)]
    advance: Advance,
    meals: BTreeMap<Meal, u32>,
}

impl From<Family> for super::Family {
    fn from(Family { people, last_setup, last_more, counted }: Family) -> super::Family {
        // Every copy of one device's file has the same first game, and so comes to one origin.
        let origin = Origin(counted.keys().next().map_or(0, |first| first.0));
        let parties = Vec::from_iter(last_setup.map(|it| Party::new(it, last_more, Vec::new())));
        let mut family = super::Family { parties, counted, ..super::Family::default() };
        for old in people {
            let (id, player) = (id_from_name(&old.name), old.player());
            if family.by_id(id).is_none() {
                family.people.push(super::Person::new(id, old.symbol.into(), &player));
            }
            family.by_id_mut(id).into_iter().for_each(|person| old.add_to(person, origin));
        }
        family
    }
}

impl Person {
    fn player(&self) -> Player {
        Player::person(self.name.clone(), self.colour, self.symbol)
    }

    /// A file may hold one person under two spellings. The later one stays.
    fn add_to(&self, person: &mut super::Person, origin: Origin) {
        if person.tallies.is_empty() || !self.latest_rings.is_empty() {
            (person.fair_head_start, person.advance) = (self.fair_head_start, self.advance);
        }
        person.dress_as(&self.player());
        person.is_new &= self.is_new;
        self.latest_rings.iter().for_each(|&ring| person.time(ring));
        person.best_ring = person.best_ring.into_iter().chain(self.best_ring).min();
        if person.best_ring.is_some_and(|ring| ring < LIGHTNING) {
            person.stickers.insert(Sticker::Lightning, None);
        }
        let (earlier, meals) = (Score::new(self.games, self.wins), self.meals.clone());
        let tally = Tally { earlier, meals, ..Tally::default() };
        person.tallies.entry(origin).or_default().add(&tally, |rival| rival);
    }
}
