//! One remembered person.

use std::collections::BTreeMap;

use protocol::first_served::Meal;
use protocol::{Colour, Flaw, MAX_HEAD_START, Millis, Player, Record, Symbol, tidy_name};
use serde::{Deserialize, Serialize};

use crate::fair_bell::Advance;

/// How many of a player's latest rings make their typical time.
const RINGS_KEPT: usize = 25;
/// A slower ring says that the player was away, not how quick they are.
const SLOWEST_TIMED: Millis = Millis(5000);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Person {
    pub(crate) name: String,
    colour: Colour,
    symbol: Symbol,
    /// They have yet to finish a game, and so have no record to show.
    #[serde(default)]
    pub(crate) is_new: bool,
    games: u32,
    wins: u32,
    best_ring: Option<Millis>,
    latest_rings: Vec<Millis>,
    pub(crate) fair_head_start: Millis,
    #[serde(default)]
    pub(crate) advance: Advance,
    meals: BTreeMap<Meal, u32>,
}

impl Person {
    pub(crate) fn new(player: &Player) -> Person {
        Person {
            name: player.name.clone(),
            colour: player.colour,
            symbol: player.symbol,
            is_new: true,
            games: 0,
            wins: 0,
            best_ring: None,
            latest_rings: Vec::new(),
            fair_head_start: Millis::ZERO,
            advance: Advance::Due,
            meals: BTreeMap::new(),
        }
    }

    pub(crate) fn player(&self) -> Player {
        let (name, colour, symbol) = (self.name.clone(), self.colour, self.symbol);
        Player { name, colour, symbol, bot: None, stand_in: None, head_start: Millis::ZERO }
    }

    pub(crate) fn has_a_past(&self) -> bool {
        !self.is_new || self.best_ring.is_some() || self.fair_head_start > Millis::ZERO
    }

    /// Whether a head start has been set by hand. Play again passes on the one that Fair bell left.
    pub(crate) fn is_overruled_by(&self, player: &Player) -> bool {
        ![Millis::ZERO, self.fair_head_start].contains(&player.head_start)
    }

    pub(crate) fn dress_as(&mut self, player: &Player) {
        (self.name, self.colour, self.symbol) = (player.name.clone(), player.colour, player.symbol);
    }

    pub(crate) fn time(&mut self, ring: Millis) {
        if ring <= SLOWEST_TIMED {
            self.best_ring = Some(self.best_ring.map_or(ring, |best| best.min(ring)));
            self.latest_rings.push(ring);
            self.latest_rings.drain(..self.latest_rings.len().saturating_sub(RINGS_KEPT));
        }
    }

    pub(crate) fn count(&mut self, won: bool, meal: Option<Meal>) {
        self.is_new = false;
        self.add(1, won.into(), meal.filter(|_| won).map(|meal| (meal, 1)));
    }

    /// Becomes `later`, with the totals of both.
    pub(crate) fn join(&mut self, later: Person) {
        let earlier = std::mem::replace(self, later);
        if self.latest_rings.is_empty() {
            (self.fair_head_start, self.advance) = (earlier.fair_head_start, earlier.advance);
        }
        self.is_new &= earlier.is_new;
        self.best_ring = self.best_ring.into_iter().chain(earlier.best_ring).min();
        let later_rings = std::mem::take(&mut self.latest_rings);
        earlier.latest_rings.into_iter().chain(later_rings).for_each(|ring| self.time(ring));
        self.add(earlier.games, earlier.wins, earlier.meals);
    }

    pub(crate) fn record(&self) -> Record {
        let mut rings = self.latest_rings.clone();
        rings.sort_unstable();
        Record {
            name: self.name.clone(),
            colour: self.colour,
            symbol: self.symbol,
            games: self.games,
            wins: self.wins,
            best_ring: self.best_ring,
            typical_ring: rings.get(rings.len() / 2).copied(),
            fair_head_start: self.fair_head_start,
            meals: self.meals.clone(),
        }
    }

    pub(crate) fn validate(&self) -> Result<(), Flaw> {
        Flaw::Tally.unless(self.wins <= self.games)?;
        let head_starts = Millis::ZERO..=MAX_HEAD_START;
        Flaw::Players
            .unless(tidy_name(&self.name).is_ok() && head_starts.contains(&self.fair_head_start))
    }

    fn add(&mut self, games: u32, wins: u32, meals: impl IntoIterator<Item = (Meal, u32)>) {
        self.games = self.games.saturating_add(games);
        self.wins = self.wins.saturating_add(wins);
        for (meal, count) in meals {
            let cooked = self.meals.entry(meal).or_default();
            *cooked = cooked.saturating_add(count);
        }
    }
}
