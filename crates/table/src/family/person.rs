//! One remembered person.

use std::collections::BTreeMap;

use protocol::{
    Colour, Flaw, GameId, Identity, MAX_HEAD_START, Millis, PersonId, Player, Portrait, Set, Shift,
    Sticker, Symbol, same_name, tidy_name,
};
use serde::{Deserialize, Serialize};

use super::tally::{Origin, Tally};
use crate::fair_bell::Advance;

/// How many of a player's latest rings make their typical time.
const RINGS_KEPT: usize = 25;
/// A slower ring says that the player was away, not how quick they are.
const SLOWEST_TIMED: Millis = Millis(5000);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct Person {
    pub(super) id: PersonId,
    pub(super) name: String,
    pub(super) portrait: Portrait,
    pub(super) colour: Colour,
    pub(super) symbol: Symbol,
    pub(super) standing: Standing,
    /// They have yet to finish a game, and so have no record to show.
    pub(super) is_new: bool,
    pub(super) best_ring: Option<Millis>,
    pub(super) latest_rings: Vec<Millis>,
    pub(super) fair_head_start: Millis,
    pub(super) advance: Advance,
    /// What formats 1 and 2 counted. Later results are in the ledger.
    pub(super) tallies: BTreeMap<Origin, Tally>,
    /// Each with the game that earned it.
    pub(super) stickers: BTreeMap<Sticker, Option<GameId>>,
    pub(super) shifts: Set<Shift>,
}

/// Neither a removal nor a merge touches the records, so both can be undone at any time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Standing {
    Present,
    Removed,
    MergedInto(PersonId),
}

impl Person {
    pub(super) fn new(id: PersonId, portrait: Portrait, player: &Player) -> Person {
        Person {
            id,
            name: player.name.clone(),
            portrait,
            colour: player.colour,
            symbol: player.symbol,
            standing: Standing::Present,
            is_new: true,
            best_ring: None,
            latest_rings: Vec::new(),
            fair_head_start: Millis::ZERO,
            advance: Advance::Due,
            tallies: BTreeMap::new(),
            stickers: BTreeMap::new(),
            shifts: Set::EMPTY,
        }
    }

    pub(super) fn is_present(&self) -> bool {
        self.standing == Standing::Present
    }

    pub(super) fn is_head(&self) -> bool {
        !matches!(self.standing, Standing::MergedInto(_))
    }

    pub(super) fn player(&self) -> Player {
        Player::person(self.name.clone(), self.colour, self.symbol)
    }

    pub(super) fn identity(&self) -> Identity {
        Identity::Person(self.id, self.portrait)
    }

    pub(super) fn has_a_past(&self) -> bool {
        !self.is_new || self.best_ring.is_some() || self.fair_head_start > Millis::ZERO
    }

    /// Whether a race or a hand has set their head start, even to nothing.
    pub(super) fn has_a_head_start(&self) -> bool {
        !self.latest_rings.is_empty() || self.fair_head_start > Millis::ZERO
    }

    /// Whether a head start has been set by hand. Play again passes on the one that Fair bell left.
    pub(super) fn is_overruled_by(&self, player: &Player) -> bool {
        ![Millis::ZERO, self.fair_head_start].contains(&player.head_start)
    }

    pub(super) fn dress_as(&mut self, player: &Player) {
        (self.colour, self.symbol) = (player.colour, player.symbol);
        if same_name(&self.name, &player.name) {
            self.name.clone_from(&player.name);
        }
    }

    pub(super) fn time(&mut self, ring: Millis) {
        if ring <= SLOWEST_TIMED {
            self.best_ring = Some(self.best_ring.map_or(ring, |best| best.min(ring)));
            self.latest_rings.push(ring);
            self.latest_rings.drain(..self.latest_rings.len().saturating_sub(RINGS_KEPT));
        }
    }

    /// Takes in what another device knows of the same person.
    pub(super) fn absorb(&mut self, other: &Person) {
        for (&origin, theirs) in &other.tallies {
            let ours = self.tallies.entry(origin).or_insert_with(|| theirs.clone());
            if ours.total().games < theirs.total().games {
                ours.clone_from(theirs);
            }
        }
        for (&sticker, &game) in &other.stickers {
            self.stickers.entry(sticker).or_insert(game);
        }
        if !self.has_a_head_start() {
            (self.fair_head_start, self.advance) = (other.fair_head_start, other.advance);
        }
        if self.latest_rings.is_empty() {
            self.latest_rings.clone_from(&other.latest_rings);
        }
        self.shifts = self.shifts.or(other.shifts);
        self.is_new &= other.is_new;
        self.best_ring = self.best_ring.into_iter().chain(other.best_ring).min();
    }

    pub(super) fn validate(&self) -> Result<(), Flaw> {
        Flaw::Tally.unless(self.tallies.values().all(Tally::is_possible))?;
        let head_starts = Millis::ZERO..=MAX_HEAD_START;
        Flaw::Players
            .unless(tidy_name(&self.name).is_ok() && head_starts.contains(&self.fair_head_start))
    }
}
