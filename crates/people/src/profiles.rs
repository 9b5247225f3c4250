//! People as they are shown: with the totals of every device, and of all who were merged.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use protocol::{Lobby, Player, Profile, Rivalry, Set};

use crate::family::Family;
use crate::person::{Person, Status};
use crate::stickers;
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
        let profile = Profile {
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
            stickers: Set::from_iter(group().flat_map(|one| one.stickers.keys()).copied()),
            shifts: group().flat_map(|one| one.shifts).collect(),
            merged: merged.map(|one| (one.id, one.name.clone())).collect(),
        };
        Profile { stickers: profile.stickers.or(stickers::for_totals(&profile)), ..profile }
    }

    pub(crate) fn totals(&self, head: &Person) -> Tally {
        let group = Vec::from_iter(self.group(head));
        let selves = BTreeSet::from_iter(group.iter().map(|it| Rival::Person(it.id)));
        let same = |rival| match rival {
            Rival::Person(id) => Rival::Person(self.head_id(id)),
            regular => regular,
        };
        let (mut sum, mut struck) = (Tally::default(), Tally::default());
        for tally in group.iter().flat_map(|one| one.tallies.values()) {
            sum.add(tally, same);
        }
        sum.add(&self.results.tally(&selves), same);
        for strike in self.strikes.values().filter(|strike| strike.is_struck) {
            strike.outcome.add_to(&mut struck, &selves, 1);
        }
        sum.subtract(&struck, same);
        sum
    }

    fn rival(&self, rival: Rival) -> Option<Player> {
        match rival {
            Rival::Regular(regular) => Some(regular.player()),
            Rival::Person(id) => self.by_id(id).filter(|it| it.is_present()).map(Person::player),
        }
    }
}
