//! Taking in the people of a backup.

use protocol::Offer;

use super::Family;
use super::person::Standing;
use super::seating::{PARTIES_KEPT, same_company};

impl Family {
    /// Adds what `other` knows and this does not, and notes that in `offer`. Somebody who has
    /// another id but a known name is merged, which can be undone.
    pub(crate) fn absorb(&mut self, other: &Family, offer: &mut Offer) {
        let before = self.clone();
        for theirs in &other.people {
            if let Some(ours) = self.by_id_mut(theirs.id) {
                ours.absorb(theirs);
                continue;
            }
            let mut person = theirs.clone();
            match before.by_name(&person.name).filter(|_| person.is_present()) {
                Some(namesake) => person.standing = Standing::MergedInto(namesake.id),
                None if person.is_present() => offer.people.push(person.name.clone()),
                None => {}
            }
            self.people.push(person);
        }
        for party in &other.parties {
            let is_new = !self.parties.iter().any(|ours| same_company(ours, party));
            if is_new && self.parties.len() < PARTIES_KEPT {
                self.parties.push(party.clone());
            }
        }
        other.counted.iter().for_each(|(&game, &round)| self.note_counted(game, round));
        offer.results = self.results().saturating_sub(before.results());
        offer.stickers = self.stickers().saturating_sub(before.stickers());
    }

    fn results(&self) -> u32 {
        self.people.iter().fold(0, |games, person| games.saturating_add(person.games()))
    }

    fn stickers(&self) -> u32 {
        let present = self.people.iter().filter(|person| person.is_present());
        present.map(|person| self.profile(person).stickers.len() as u32).sum()
    }
}
