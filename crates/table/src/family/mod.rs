//! The people who have played here, and their records.

mod absorb;
mod edits;
mod format_1;
mod format_2;
mod ledger;
mod person;
mod profiles;
mod results;
mod seating;
mod tally;

use std::collections::{BTreeMap, BTreeSet};

use protocol::{Flaw, GameId, Identity, Party, PersonId, Player, name_key};
use serde::{Deserialize, Serialize};

use crate::mark::Mark;
use crate::store::Stored;
use crate::{identities, setup};
pub(crate) use format_2::NumberedRound;
use ledger::Ledger;
use person::{Person, Standing};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Family {
    people: Vec<Person>,
    /// The latest first.
    parties: Vec<Party>,
    #[serde(default)]
    results: Ledger,
    /// For each game, the last round that is in the people's tallies.
    counted: BTreeMap<GameId, u16>,
    /// The moments from which a game was played to its end, so that no backup revives it.
    #[serde(default)]
    pub(crate) played_out: BTreeSet<Mark>,
    #[serde(default)]
    pub(crate) here: Here,
}

/// What is true of this device alone, and so is in no backup.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Here {
    /// Those who were deleted for good, so that no restore brings them back unasked.
    erased_people: BTreeSet<PersonId>,
    /// The same for games, by their lines.
    pub(crate) erased_games: BTreeSet<Mark>,
    /// If anything has been played since the last backup, how many games were finished.
    pub(crate) not_backed_up: Option<u32>,
}

impl Family {
    pub(crate) fn headcount(&self) -> usize {
        self.people.len()
    }

    fn by_id(&self, id: PersonId) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    fn by_id_mut(&mut self, id: PersonId) -> Option<&mut Person> {
        self.people.iter_mut().find(|person| person.id == id)
    }

    /// Whom `person` has been merged into, or else they themselves. The count ends a circle.
    fn head<'a>(&'a self, person: &'a Person) -> &'a Person {
        let up = |person: &&Person| match person.standing {
            Standing::MergedInto(id) => self.by_id(id),
            _ => None,
        };
        std::iter::successors(Some(person), up).take(self.people.len()).last().unwrap_or(person)
    }

    /// A name still finds somebody who has been merged, unless another has taken it since.
    fn by_name(&self, name: &str) -> Option<&Person> {
        let key = name_key(name);
        let namesakes = self.people.iter().filter(|person| name_key(&person.name) == key);
        let first = namesakes.filter(|person| self.head(person).is_present());
        first.min_by_key(|person| !person.is_present()).map(|person| self.head(person))
    }

    /// Whose record a seat's play goes into, if they are known and have not been removed.
    fn seated(&self, player: &Player, identity: Identity) -> Option<&Person> {
        match identity {
            Identity::Person(id, _) => (self.by_id(id))
                .filter(|person| self.head(person).is_present())
                .or_else(|| self.by_name(&player.name)),
            Identity::Newcomer(_) => self.by_name(&player.name),
            _ => None,
        }
    }

    /// As [`Family::seated`], but somebody who is not known is added.
    fn remembered(&mut self, player: &Player, identity: Identity) -> Option<&mut Person> {
        let Identity::Person(wanted, portrait) = identity else { return None };
        let id = self.seated(player, identity).map(|person| person.id).unwrap_or_else(|| {
            let id = self.unused_id(wanted);
            self.people.push(Person::new(id, portrait, player));
            id
        });
        self.by_id_mut(id)
    }

    fn unused_id(&self, mut id: PersonId) -> PersonId {
        while self.by_id(id).is_some() || self.here.erased_people.contains(&id) {
            id.0 = id.0.wrapping_add(1);
        }
        id
    }
}

impl Stored for Family {
    fn from_format_1(json: &str) -> serde_json::Result<Family> {
        serde_json::from_str::<format_1::Family>(json).map(Family::from)
    }

    fn upgrade(&mut self) {
        let rounds = self.counted.values().fold(0, |all: u32, &it| all.saturating_add(it.into()));
        self.here.not_backed_up = (!self.people.is_empty()).then_some(rounds);
    }

    fn fill_in(&mut self) {
        for party in &mut self.parties {
            party.identities = identities::stored(&party.setup.players, &party.identities);
        }
    }

    fn validate(&self) -> Result<(), Flaw> {
        self.people.iter().try_for_each(Person::validate)?;
        let ids = BTreeSet::from_iter(self.people.iter().map(|person| person.id));
        let has_head = |person| self.head(person).is_head();
        Flaw::Players.unless(ids.len() == self.people.len() && self.people.iter().all(has_head))?;
        self.parties.iter().try_for_each(|Party { setup, .. }| {
            Flaw::Players.unless(setup.game.check_player_count(setup.players.len()).is_ok())?;
            setup::check_stored(&setup.players)
        })
    }
}
