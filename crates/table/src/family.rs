//! The people who have played here, and their records.

use std::collections::BTreeMap;

use protocol::bell::Press;
use protocol::first_served::Meal;
use protocol::{
    Colour, Document, Flaw, GameId, MAX_HEAD_START, Millis, Player, Record, Setup, Symbol,
};
use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::save::Save;
use crate::setup::{self, same_name};
use crate::store::Stored;

/// How many of a player's latest rings make their typical time.
const RINGS_KEPT: usize = 25;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Family {
    people: Vec<Person>,
    pub(crate) last_setup: Option<Setup>,
    /// The last round counted of each game. It is stored with the totals, so that a result and
    /// the fact that it was counted reach the disk together.
    counted: BTreeMap<GameId, u16>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Person {
    name: String,
    colour: Colour,
    symbol: Symbol,
    games: u32,
    wins: u32,
    best_ring: Option<Millis>,
    latest_rings: Vec<Millis>,
    fair_head_start: Millis,
    meals: BTreeMap<Meal, u32>,
}

impl Family {
    /// Under Fair bell, a player who was given no head start gets their remembered one.
    pub(crate) fn with_head_starts(&self, setup: &Setup) -> Vec<Player> {
        let mut players = setup.players.clone();
        for player in players.iter_mut().filter(|player| player.bot.is_none()) {
            let known = self.find(&player.name).map(|index| &self.people[index]);
            if setup.options.fair_bell && player.head_start == Millis::ZERO {
                player.head_start = known.map_or(Millis::ZERO, |person| person.fair_head_start);
            }
        }
        players
    }

    pub(crate) fn welcome(&mut self, mut setup: Setup) {
        for player in setup.players.iter_mut().filter(|player| player.bot.is_none()) {
            let person = self.person(player);
            (person.colour, person.symbol) = (player.colour, player.symbol);
            if setup.options.fair_bell {
                player.head_start = Millis::ZERO;
            }
        }
        self.last_setup = Some(setup);
    }

    /// Notes people's good rings, and where Fair bell now stands.
    pub(crate) fn time(&mut self, save: &Save, rings: &[Press]) {
        for (seat, player) in save.seats().filter(|(_, player)| player.played_by().is_none()) {
            let person = self.person(player);
            if save.options.fair_bell {
                person.fair_head_start = player.head_start;
            }
            if let Some(ring) = rings.iter().find(|ring| ring.seat == seat) {
                person.best_ring = Some(person.best_ring.map_or(ring.at, |best| best.min(ring.at)));
                person.latest_rings.push(ring.at);
                person.latest_rings.drain(..person.latest_rings.len().saturating_sub(RINGS_KEPT));
            }
        }
    }

    pub(crate) fn has_counted(&self, id: GameId, round: u16) -> bool {
        self.counted.get(&id).is_some_and(|&counted| counted >= round)
    }

    /// Adds the result of the round that `save` has finished.
    pub(crate) fn count(&mut self, id: GameId, save: &Save) {
        self.counted.insert(id, save.position.round());
        let winners = save.position.winners().unwrap_or_default();
        for (seat, player) in save.seats().filter(|(_, player)| player.played_by().is_none()) {
            let person = self.person(player);
            person.games = person.games.saturating_add(1);
            person.wins = person.wins.saturating_add(winners.contains(seat).into());
            if let Game::FirstServed(game) = &save.position
                && let Some(win) = game.win().filter(|win| win.seat == seat)
            {
                let cooked = person.meals.entry(win.meal).or_default();
                *cooked = cooked.saturating_add(1);
            }
        }
    }

    /// Whether `id` has ever named a game that was counted.
    pub(crate) fn knows(&self, id: GameId) -> bool {
        self.counted.contains_key(&id)
    }

    pub(crate) fn records(&self) -> Vec<Record> {
        self.people.iter().map(Person::record).collect()
    }

    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        self.people.iter().position(|person| same_name(&person.name, name))
    }

    pub(crate) fn forget(&mut self, name: &str) {
        self.people.retain(|person| !same_name(&person.name, name));
    }

    fn person(&mut self, player: &Player) -> &mut Person {
        let index = self.find(&player.name).unwrap_or_else(|| {
            self.people.push(Person::new(player));
            self.people.len() - 1
        });
        &mut self.people[index]
    }
}

impl Person {
    fn new(player: &Player) -> Person {
        Person {
            name: player.name.clone(),
            colour: player.colour,
            symbol: player.symbol,
            games: 0,
            wins: 0,
            best_ring: None,
            latest_rings: Vec::new(),
            fair_head_start: Millis::ZERO,
            meals: BTreeMap::new(),
        }
    }

    fn record(&self) -> Record {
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
}

impl Stored for Family {
    const DOCUMENT: Document = Document::Players;

    fn validate(&self) -> Result<(), Flaw> {
        Flaw::Tally.unless(self.people.iter().all(|person| person.wins <= person.games))?;
        Flaw::Players.unless(
            self.last_setup.iter().all(|last| setup::tidy(last.clone()).is_ok())
                && self.people.iter().all(|person| {
                    setup::tidy_name(&person.name).is_ok()
                        && (Millis::ZERO..=MAX_HEAD_START).contains(&person.fair_head_start)
                }),
        )
    }
}
