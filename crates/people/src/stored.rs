//! `players.json`, in each of its formats.

use std::collections::BTreeSet;

use protocol::Flaw;
use serde_json::Value;
use store::{Object, Stored, older};

use crate::family::Family;
use crate::format_1;
use crate::person::Person;

impl Stored for Family {
    fn from_older(version: u64, mut file: Object) -> serde_json::Result<Family> {
        let people = if version == 1 { Some(format_1::take_people(&mut file)?) } else { None };
        for party in older::each(&mut file, "parties") {
            if let Some(Value::Object(setup)) = party.remove("setup") {
                party.extend(setup);
            }
            older::convert_table(party)?;
        }
        let mut family: Family = store::read(&file.into())?;
        people.into_iter().flatten().for_each(|old| old.join(&mut family));
        family.keep_proved_stickers();
        let rounds = family.counted.values().fold(0, |all: u32, &it| all.saturating_add(it.into()));
        family.here.not_backed_up = (!family.people.is_empty()).then_some(rounds);
        Ok(family)
    }

    fn validate(&self) -> Result<(), Flaw> {
        self.people.iter().try_for_each(Person::validate)?;
        let ids = BTreeSet::from_iter(self.people.iter().map(|person| person.id));
        let has_head = |person| self.head(person).is_head();
        Flaw::Players.unless(ids.len() == self.people.len() && self.people.iter().all(has_head))?;
        self.last_tables.iter().try_for_each(|setup| {
            Flaw::Players.unless(setup.game.check_player_count(setup.players.len()).is_ok())?;
            game::are_sound(&setup.players)
        })
    }
}
