//! People as they are shown: with the totals of every device, and of all who were merged.

use std::cmp::Reverse;

use protocol::{Identity, Lobby, Profile, Record, Rivalry, Score};

use super::person::Standing;
use super::tally::{Rival, Tally};
use super::{Family, Person};
use crate::stickers;

impl Family {
    /// The parts of the lobby that are about people.
    pub(crate) fn lobby(&self) -> Lobby {
        let mut lobby = Lobby::default();
        for person in &self.people {
            match person.standing {
                Standing::Present => {
                    let profile = self.profile(person);
                    if self.group(person).any(|one| !one.is_new) {
                        lobby.records.push(profile.record.clone());
                    }
                    lobby.people.push(profile);
                }
                Standing::Removed => lobby.removed.push(self.profile(person)),
                Standing::MergedInto(_) => {}
            }
        }
        lobby.last_setup = self.last_party().map(|party| party.setup.clone());
        lobby.parties = self.parties();
        lobby.not_backed_up = self.here.not_backed_up;
        lobby
    }

    pub(super) fn profile(&self, person: &Person) -> Profile {
        let head = self.head(person);
        let (members, sum) = (Vec::from_iter(self.group(head)), self.totals(head));
        let group = || members.iter();
        let mut rings = Vec::from_iter(group().flat_map(|one| &one.latest_rings).copied());
        rings.sort_unstable();
        let record = Record {
            name: head.name.clone(),
            colour: head.colour,
            symbol: head.symbol,
            games: sum.total().games,
            wins: sum.total().wins,
            best_ring: group().filter_map(|one| one.best_ring).min(),
            typical_ring: rings.get(rings.len() / 2).copied(),
            fair_head_start: head.fair_head_start,
            meals: sum.meals,
        };
        let mut profile = Profile::new(head.id, head.portrait, record);
        (profile.orders_up, profile.first_served) = (sum.orders_up, sum.first_served);
        let others = sum.rivals.into_iter().filter(|&(rival, _)| rival != Rival::Person(head.id));
        profile.rivals = others.filter_map(|(rival, score)| self.rivalry(rival, score)).collect();
        profile.rivals.sort_by_key(|rivalry| Reverse(rivalry.score.games));
        profile.shifts = group().flat_map(|one| one.shifts).collect();
        profile.stickers = group().flat_map(|one| one.stickers.keys()).copied().collect();
        profile.stickers = profile.stickers.or(stickers::for_totals(&profile));
        let merged = group().filter(|one| one.id != head.id);
        profile.merged = merged.map(|one| (one.id, one.name.clone())).collect();
        profile
    }

    pub(super) fn totals(&self, head: &Person) -> Tally {
        let (group, mut sum) = (Vec::from_iter(self.group(head)), Tally::default());
        let listed = self.results.tally(&group.iter().map(|it| Rival::Person(it.id)).collect());
        for tally in group.iter().flat_map(|one| one.tallies.values()).chain([&listed]) {
            sum.add(tally, |rival| self.same_rival(rival));
        }
        sum
    }

    /// `head`, and all who have been merged into them.
    pub(super) fn group<'a>(&'a self, head: &'a Person) -> impl Iterator<Item = &'a Person> {
        self.people.iter().filter(|one| self.head(one).id == head.id)
    }

    fn same_rival(&self, rival: Rival) -> Rival {
        match rival {
            Rival::Person(id) => Rival::Person(self.by_id(id).map_or(id, |it| self.head(it).id)),
            regular => regular,
        }
    }

    fn rivalry(&self, rival: Rival, score: Score) -> Option<Rivalry> {
        let (player, identity) = match rival {
            Rival::Regular(regular) => (regular.player(), Identity::Regular(regular)),
            Rival::Person(id) => self
                .by_id(id)
                .filter(|it| it.is_present())
                .map(|it| (it.player(), it.identity()))?,
        };
        Some(Rivalry::new(player.name, player.colour, identity, score))
    }
}
