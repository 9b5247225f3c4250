//! The people who have played here, and their records.

use std::collections::BTreeMap;

use protocol::bell::Press;
use protocol::first_served::Meal;
use protocol::{
    Colour, Flaw, GameId, MAX_HEAD_START, Millis, Player, Record, Seat, Setup, Symbol, same_name,
    tidy_name,
};
use serde::{Deserialize, Serialize};

use crate::replay::Summary;
use crate::setup;
use crate::store::Stored;

/// How many of a player's latest rings make their typical time.
const RINGS_KEPT: usize = 25;
/// A slower ring says that the player was away, not how quick they are.
const SLOWEST_TIMED: Millis = Millis(5000);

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
    pub(crate) fn time(&mut self, players: &[Player], fair_bell: bool, rings: &[Press]) {
        for (seat, player) in people(players) {
            let person = self.person(player);
            if fair_bell {
                person.fair_head_start = player.head_start;
            }
            if let Some(ring) =
                rings.iter().find(|ring| ring.seat == seat && ring.at <= SLOWEST_TIMED)
            {
                person.best_ring = Some(person.best_ring.map_or(ring.at, |best| best.min(ring.at)));
                person.latest_rings.push(ring.at);
                person.latest_rings.drain(..person.latest_rings.len().saturating_sub(RINGS_KEPT));
            }
        }
    }

    pub(crate) fn rounds_counted(&self, game: GameId) -> u16 {
        self.counted.get(&game).copied().unwrap_or(0)
    }

    pub(crate) fn count(&mut self, game: GameId, result: &Summary) {
        self.counted.insert(game, result.finished.round);
        for (seat, player) in people(&result.finished.players) {
            let (person, won) = (self.person(player), result.finished.winners.contains(seat));
            person.games = person.games.saturating_add(1);
            person.wins = person.wins.saturating_add(won.into());
            if let Some(meal) = result.meal.filter(|_| won) {
                let cooked = person.meals.entry(meal).or_default();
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

fn people(players: &[Player]) -> impl Iterator<Item = (Seat, &Player)> {
    Seat::all(players.len()).zip(players).filter(|(_, player)| player.played_by().is_none())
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
    fn validate(&self) -> Result<(), Flaw> {
        Flaw::Tally.unless(self.people.iter().all(|person| person.wins <= person.games))?;
        Flaw::Players.unless(
            self.last_setup.iter().all(|last| setup::tidy(last.clone()).is_ok())
                && self.people.iter().all(|person| {
                    tidy_name(&person.name).is_ok()
                        && (Millis::ZERO..=MAX_HEAD_START).contains(&person.fair_head_start)
                }),
        )
    }
}
