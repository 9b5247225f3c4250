//! Each person's diner: a thing for every finished game, and a prize for every shift.

use game::{Chance, Save};
use protocol::{Decor, Diner, Kind, Player, PlayerId, Refusal, Shift, Thing};
use rand::seq::IndexedRandom;
use strum::VariantArray;

use crate::decor;
use crate::family::Family;
use crate::person::Person;
use crate::premises::{Premises, copies, most_of};
use crate::tally::{Rival, Tally};

const CHOICES: usize = 3;

impl Family {
    pub(crate) fn diner(&self, head: &Person) -> Diner {
        let tally = self.with_struck(head);
        let visitors =
            Vec::from_iter(tally.rivals.iter().filter_map(|&(rival, score)| match rival {
                Rival::Regular(regular) if score.wins > 0 => Some(regular),
                _ => None,
            }));
        let (chosen, unopened) = (self.chosen(head), self.unopened(head, &tally).max(0) as u32);
        let left =
            Thing::VARIANTS.iter().map(|&it| most_of(it).saturating_sub(copies(&chosen, it)));
        let presents = unopened.min(left.sum::<usize>() as u32);

        // What is new comes first, and hats once there is a head for them.
        let rank = |&thing: &Thing| {
            (copies(&chosen, thing), thing.kind() == Kind::Hat && visitors.is_empty())
        };
        let stock = Thing::VARIANTS.iter().copied().filter(|&it| copies(&chosen, it) < most_of(it));
        let mut stock = Vec::from_iter(stock.filter(|_| presents > 0));
        stock.sort_by_key(rank);
        let last = stock.get(1).map(rank);
        stock.retain(|it| last.is_none_or(|last| rank(it) <= last));
        let mut chance = Chance::seeded(head.id.0).branch(chosen.len() as u64);
        let choices = stock.sample(&mut chance, CHOICES).copied().collect();
        Diner { decor: self.decor(head), presents, choices, visitors }
    }

    /// The diner that a match is played in: that of the round's winner, or the dealer, or whoever
    /// won last, or anyone, whichever is the first to have one.
    pub fn venue(
        &self,
        save: &Save,
        last_winners: impl Iterator<Item = PlayerId>,
    ) -> Option<Decor> {
        let progress = save.progress();
        let seats = progress.winners.into_iter().flatten().chain(progress.dealer);
        let at_the_table =
            |id| save.players.iter().find(|it| self.head_id(it.id) == self.head_id(id));
        let mut owners = (seats.filter_map(|seat| save.players.get(seat.index())))
            .chain(last_winners.filter_map(at_the_table))
            .chain(&save.players);
        owners.find_map(|player: &Player| Some(self.decor(self.head(self.seated(player)?))))
    }

    pub(crate) fn choose(&mut self, id: PlayerId, thing: Thing) -> Result<(), Refusal> {
        let Diner { decor, choices, .. } = self.diner(self.present(id)?);
        choices.contains(&thing).then_some(()).ok_or(Refusal::Stale)?;
        self.by_id_mut(id).into_iter().for_each(|person| person.diner.chosen.push(thing));
        self.arrange(id, decor)
    }

    pub(crate) fn arrange(&mut self, id: PlayerId, decor: Decor) -> Result<(), Refusal> {
        let head = self.present(id)?;
        let (decor, changes) =
            (self.furnish(head, decor), self.latest(head).changes.saturating_add(1));
        if let Some(Person { diner, .. }) = self.by_id_mut(id) {
            (diner.decor, diner.changes) = (decor, changes);
        }
        Ok(())
    }

    /// Comes before a game is counted, which must bring a present whatever was merged or parted.
    pub(crate) fn forgive_extra_things(&mut self, id: PlayerId) {
        let head = self.by_id(id).map(|it| self.head(it));
        let owed = head.map_or(0, |it| -self.unopened(it, &self.with_struck(it))).max(0) as u32;
        if let Some(Person { diner, .. }) = self.by_id_mut(id) {
            diner.extra = diner.extra.saturating_add(owed);
        }
    }

    fn present(&self, id: PlayerId) -> Result<&Person, Refusal> {
        self.by_id(id).filter(|it| it.is_present()).ok_or(Refusal::NoSuchPerson)
    }

    fn chosen(&self, head: &Person) -> Vec<Thing> {
        self.group(head).flat_map(|one| &one.diner.chosen).copied().collect()
    }

    fn unopened(&self, head: &Person, tally: &Tally) -> i64 {
        let spent = |one: &Person| one.diner.chosen.len() as i64 - i64::from(one.diner.extra);
        i64::from(tally.total().games) - self.group(head).map(spent).sum::<i64>()
    }

    /// Of people who have been merged, the diner that has had the most care.
    fn latest<'a>(&'a self, head: &'a Person) -> &'a Premises {
        &self.group(head).chain([head]).max_by_key(|one| one.diner.changes).unwrap_or(head).diner
    }

    fn decor(&self, head: &Person) -> Decor {
        self.furnish(head, self.latest(head).decor.clone())
    }

    fn furnish(&self, head: &Person, decor: Decor) -> Decor {
        let prizes = self.career(head).won.iter().map(Shift::prize);
        decor::furnish(
            decor,
            self.chosen(head).into_iter().chain(prizes).collect(),
            self.stickers(head),
        )
    }
}
