//! People as they are shown: with the totals of every device, and of all who were merged.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use protocol::{Lobby, Player, Profile, Rivalry, Set};

use crate::family::Family;
use crate::person::{Person, Status};
use crate::tally::{Rival, Tally};

impl Family {
    /// The parts of the lobby that are about people.
    pub fn lobby(&self) -> Lobby {
        let those_who_are = |status| {
            let people = self.people.iter().filter(|person| person.status == status);
            people.map(|person| self.profile(person)).collect()
        };
        Lobby {
            people: those_who_are(Status::Present),
            removed: those_who_are(Status::Removed),
            last_tables: self.last_tables(),
            not_backed_up: self.here.not_backed_up,
            ..Lobby::default()
        }
    }

    /// Of those among `players` who are remembered.
    pub fn profiles(&self, players: &[Player]) -> Vec<Profile> {
        let heads = players.iter().filter_map(|it| self.seated(it)).map(|it| self.head(it));
        let ids = BTreeSet::from_iter(heads.filter(|it| it.is_present()).map(|it| it.id));
        ids.into_iter().filter_map(|id| self.by_id(id)).map(|it| self.profile(it)).collect()
    }

    pub(crate) fn profile(&self, person: &Person) -> Profile {
        let head = self.head(person);
        let (members, sum) = (Vec::from_iter(self.group(head)), self.totals(head));
        let group = || members.iter();
        let mut rings = Vec::from_iter(group().flat_map(|one| &one.latest_rings).copied());
        rings.sort_unstable();
        let others = sum.rivals.into_iter().filter(|&(rival, _)| rival != Rival::Person(head.id));
        let mut rivals = Vec::from_iter(
            others.filter_map(|(rival, score)| Some(Rivalry { rival: self.rival(rival)?, score })),
        );
        rivals.sort_by_key(|rivalry| Reverse(rivalry.score.games));
        let merged = group().filter(|one| one.id != head.id);
        let stickers = self.stickers(head);
        Profile {
            id: head.id,
            likeness: head.likeness(),
            former: head.former(),
            scores: sum.scores,
            earlier: sum.earlier,
            meals: sum.meals,
            best_ring: group().filter_map(|one| one.best_ring).min(),
            typical_ring: rings.get(rings.len() / 2).copied(),
            fair_head_start: head.fair_head_start,
            rivals,
            stickers,
            stickers_to_come: Set::from_iter(group().flat_map(|one| one.stickers_to_come))
                .minus(stickers),
            career: self.career(head),
            diner: self.diner(head),
            merged: merged.map(|one| (one.id, one.name.clone())).collect(),
        }
    }

    pub(crate) fn totals(&self, head: &Person) -> Tally {
        let (mut sum, mut struck) = (self.with_struck(head), Tally::default());
        for strike in self.strikes.values().filter(|strike| strike.is_struck) {
            strike.outcome.add_to(&mut struck, &self.selves(head), 1);
        }
        sum.subtract(&struck, |rival| self.same(rival));
        sum
    }

    /// Rewards go by this, since a strike takes none away.
    pub(crate) fn with_struck(&self, head: &Person) -> Tally {
        let (mut sum, listed) = (Tally::default(), self.results.tally(&self.selves(head)));
        for tally in self.group(head).flat_map(|one| one.tallies.values()).chain([&listed]) {
            sum.add(tally, |rival| self.same(rival));
        }
        sum
    }

    fn selves(&self, head: &Person) -> BTreeSet<Rival> {
        self.group(head).map(|it| Rival::Person(it.id)).collect()
    }

    fn same(&self, rival: Rival) -> Rival {
        match rival {
            Rival::Person(id) => Rival::Person(self.head_id(id)),
            regular => regular,
        }
    }

    fn rival(&self, rival: Rival) -> Option<Player> {
        match rival {
            Rival::Regular(regular) => Some(regular.player()),
            Rival::Person(id) => self.by_id(id).filter(|it| it.is_present()).map(Person::player),
        }
    }
}
