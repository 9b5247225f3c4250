//! Who is in each seat, as a game starts and whenever it is shown again.

use protocol::{
    GameKind, Identity, Millis, Party, PersonId, Player, Refusal, Score, Set, Shift, same_name,
};

use super::person::Standing;
use super::{Family, Person};
use crate::fair_bell::Advance;
use crate::save::Save;
use crate::{identities, setup};

/// The family, the cousins, and two more.
pub(super) const PARTIES_KEPT: usize = 4;

/// Whether the same players are at both tables, in any order and for any game.
pub(super) fn same_company(one: &Party, other: &Party) -> bool {
    let key = |identity: &Identity| (identity.person(), identity.regular());
    let company = |party: &Party| {
        let mut company = Vec::from_iter(party.identities.iter().map(key));
        company.sort();
        company
    };
    company(one) == company(other)
}

impl Family {
    /// Checks a party, and finds out who its people are. Those who are new get ids from `fresh` on.
    pub(crate) fn recognise(
        &self,
        mut party: Party,
        mut fresh: PersonId,
    ) -> Result<Party, Refusal> {
        party.setup = setup::tidy(party.setup)?;
        let given = identities::fitting(&party.setup.players, &party.identities);
        party.identities.clear();
        for (player, identity) in party.setup.players.iter_mut().zip(given) {
            let known = self.seated(player, identity).map(|person| self.head(person));
            let identity = match (known, identity) {
                (Some(person), Identity::Person(..)) => {
                    player.name.clone_from(&person.name);
                    person.identity()
                }
                (Some(person), _) => person.identity(),
                (None, Identity::Person(_, portrait) | Identity::Newcomer(portrait)) => {
                    fresh = self.unused_id(PersonId(fresh.0 + 1));
                    Identity::Person(fresh, portrait)
                }
                (None, other) => other,
            };
            if identity.person().is_some() && party.identities.contains(&identity) {
                return Err(Refusal::SameName(player.name.clone()));
            }
            party.identities.push(identity);
        }
        party.setup = setup::tidy(party.setup)?;
        Ok(party)
    }

    /// Remembers the people of a party that has been recognised, and unless it is for a shift the
    /// party itself.
    pub(crate) fn welcome(&mut self, mut party: Party, shift: Option<Shift>) {
        let has_fair_bell = party.setup.options.fair_bell;
        for (player, &identity) in party.setup.players.iter_mut().zip(&party.identities) {
            let Some(person) = self.remembered(player, identity) else { continue };
            person.dress_as(player);
            if has_fair_bell {
                if person.is_overruled_by(player) {
                    (person.fair_head_start, person.advance) = (player.head_start, Advance::Due);
                }
                player.head_start = Millis::ZERO;
            }
        }
        if shift.is_none() {
            self.parties.retain(|other| !same_company(&party, other));
            self.parties.insert(0, party);
            self.parties.truncate(PARTIES_KEPT);
            self.forget_passers_by();
        }
    }

    /// Somebody who never played, and is at none of the last tables, was most likely a slip.
    fn forget_passers_by(&mut self) {
        let seated = self.parties.iter().flat_map(|party| &party.identities);
        let heads = self.people.iter().filter_map(|person| match person.standing {
            Standing::MergedInto(id) => Some(id),
            _ => None,
        });
        let wanted = Vec::from_iter(seated.filter_map(|identity| identity.person()).chain(heads));
        self.people.retain(|one| one.has_a_past() || !one.is_present() || wanted.contains(&one.id));
    }

    /// Under Fair bell a head start is the person's, whichever game last changed it.
    pub(crate) fn recall_head_starts(&self, save: &mut Save) {
        if !save.options.fair_bell {
            return;
        }
        save.advances.resize(save.players.len(), Advance::Due);
        let seats = save.players.iter_mut().zip(&mut save.advances).zip(&save.identities);
        for ((player, advance), &identity) in seats {
            if let Some(person) = self.seated(player, identity).filter(|it| it.has_a_head_start()) {
                (player.head_start, *advance) = (person.fair_head_start, person.advance);
            }
        }
    }

    /// Gives the people at a stored table the names and portraits that they have now.
    pub(crate) fn dress(&self, players: &mut [Player], identities: &mut [Identity]) {
        for (seat, identity) in identities.iter_mut().enumerate().take(players.len()) {
            let Some(person) = self.seated(&players[seat], *identity) else { continue };
            let Person { name, portrait, .. } = self.head(person);
            *identity = Identity::Person(person.id, *portrait);
            if *name != players[seat].name && !players.iter().any(|it| same_name(&it.name, name)) {
                players[seat].name.clone_from(name);
            }
        }
    }

    pub(crate) fn last_party(&self) -> Option<&Party> {
        self.parties.first()
    }

    /// Those that could start now: none of their people has been removed, or merged with another.
    pub(crate) fn parties(&self) -> Vec<Party> {
        let is_whole = |party: &&Party| {
            let mut seats = party.setup.players.iter().zip(&party.identities);
            seats.all(|(player, &it)| it.person().is_none() || self.seated(player, it).is_some())
        };
        let whole = self.parties.iter().filter(is_whole);
        whole.filter_map(|party| self.recognise(party.clone(), PersonId(0)).ok()).collect()
    }

    /// Those who have left this match, and then everyone else who is known and not at its table.
    pub(crate) fn bench(&self, save: &Save) -> Vec<(Player, Identity)> {
        let away = save.away.iter().map(|one| (one.player.clone(), one.identity()));
        let known = self.people.iter().filter(|person| person.is_present());
        let mut listed = Vec::from_iter(save.players.iter().cloned().zip(save.identities.clone()));
        for (player, identity) in away.chain(known.map(|it| (it.player(), it.identity()))) {
            let (mut player, mut identity) = ([player], [identity]);
            self.dress(&mut player, &mut identity);
            let ([player], [identity]) = (player, identity);
            if !listed.iter().any(|(other, _)| same_name(&other.name, &player.name)) {
                listed.push((player, identity));
            }
        }
        listed.split_off(save.players.len())
    }

    /// Whether one person plays among bots, and has never finished such a game. For a guest, it is
    /// whether nobody here has.
    pub(crate) fn is_first_try(&self, save: &Save) -> bool {
        let seats = save.players.iter().zip(&save.identities);
        let [(player, &identity)] = Vec::from_iter(seats.filter(|(it, _)| it.bot.is_none()))[..]
        else {
            return false;
        };
        let head = self.seated(player, identity).map(|person| self.head(person).id);
        let is_concerned =
            |it: &&Person| it.is_head() && (identity.person().is_none() || Some(it.id) == head);
        let mut tallies = self.people.iter().filter(is_concerned).map(|it| self.totals(it));
        tallies.all(|tally| {
            let score = match save.position.kind() {
                GameKind::OrdersUp => tally.orders_up,
                GameKind::FirstServed => tally.first_served,
            };
            score.plus(tally.earlier) == Score::default()
        })
    }

    pub(crate) fn shifts_won(&self, player: &Player, identity: Identity) -> Set<Shift> {
        self.seated(player, identity).map_or(Set::EMPTY, |person| self.profile(person).shifts)
    }
}
