//! The people who have played here, and their records.

use std::collections::{BTreeMap, BTreeSet};

use protocol::bell::Press;
use protocol::{
    Flaw, GameId, Millis, MoreOptions, Player, Record, Seat, Setup, name_key, same_name,
};
use serde::{Deserialize, Deserializer, Serialize};

use crate::fair_bell::Advance;
use crate::person::Person;
use crate::replay::Summary;
use crate::save::Save;
use crate::setup;
use crate::store::Stored;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Family {
    #[serde(deserialize_with = "join_namesakes")]
    people: Vec<Person>,
    pub(crate) last_setup: Option<Setup>,
    #[serde(default)]
    pub(crate) last_more: MoreOptions,
    /// The last round counted of each game. It is stored with the totals, so that a result and
    /// the fact that it was counted reach the disk together.
    counted: BTreeMap<GameId, u16>,
}

/// A file may hold one person under two spellings. The later one stays.
fn join_namesakes<'de, D: Deserializer<'de>>(stored: D) -> Result<Vec<Person>, D::Error> {
    let (mut people, mut places) = (Vec::<Person>::new(), BTreeMap::new());
    for person in Vec::<Person>::deserialize(stored)? {
        let place = *places.entry(name_key(&person.name)).or_insert(people.len());
        match people.get_mut(place) {
            Some(earlier) => earlier.join(person),
            None => people.push(person),
        }
    }
    Ok(people)
}

impl Family {
    /// Under Fair bell, a person who was given no head start goes on from where they stood.
    pub(crate) fn recall_head_starts(&self, save: &mut Save) {
        let recall = |player: &mut Player| {
            let known = self.find(&player.name).map(|index| &self.people[index]);
            let goes_on =
                |person: &&Person| player.bot.is_none() && !person.is_overruled_by(player);
            let Some(person) = known.filter(goes_on) else { return Advance::Due };
            player.head_start = person.fair_head_start;
            person.advance
        };
        if save.options.fair_bell {
            save.advances = save.players.iter_mut().map(recall).collect();
        }
    }

    pub(crate) fn welcome(&mut self, mut setup: Setup, more: MoreOptions) {
        self.people.retain(Person::has_a_past);
        for player in setup.players.iter_mut().filter(|player| player.bot.is_none()) {
            let person = self.person(player);
            person.dress_as(player);
            if setup.options.fair_bell {
                if person.is_overruled_by(player) {
                    (person.fair_head_start, person.advance) = (player.head_start, Advance::Due);
                }
                player.head_start = Millis::ZERO;
            }
        }
        (self.last_setup, self.last_more) = (Some(setup), more);
    }

    /// Notes people's good rings, and where Fair bell stands if it has `advances`.
    pub(crate) fn time(&mut self, players: &[Player], advances: &[Advance], rings: &[Press]) {
        for (seat, player) in seats(players).filter(|(_, player)| player.played_by().is_none()) {
            let person = self.person(player);
            if let Some(&advance) = advances.get(seat.index()) {
                (person.fair_head_start, person.advance) = (player.head_start, advance);
            }
            if let Some(ring) = rings.iter().find(|ring| ring.seat == seat) {
                person.time(ring.at);
            }
        }
    }

    pub(crate) fn rounds_counted(&self, game: GameId) -> u16 {
        self.counted.get(&game).copied().unwrap_or(0)
    }

    pub(crate) fn count(&mut self, game: GameId, result: &Summary) {
        self.counted.insert(game, result.finished.round);
        for (seat, player) in seats(&result.finished.players) {
            if result.credited.map_or(player.played_by().is_none(), |seats| seats.contains(seat)) {
                self.person(player).count(result.finished.winners.contains(seat), result.meal);
            }
        }
    }

    /// Whether `id` has ever named a game that was counted.
    pub(crate) fn knows(&self, id: GameId) -> bool {
        self.counted.contains_key(&id)
    }

    /// The records, and the same for those who have yet to finish a game.
    pub(crate) fn records(&self) -> [Vec<Record>; 2] {
        [false, true].map(|is_new| {
            let people = self.people.iter().filter(|person| person.is_new == is_new);
            people.map(Person::record).collect()
        })
    }

    /// Those who have left this match, and then everyone else who is known and not at its table.
    pub(crate) fn bench(&self, save: &Save) -> Vec<Player> {
        let mut listed: BTreeSet<_> = save.players.iter().map(|one| name_key(&one.name)).collect();
        let away = save.away.iter().map(|one| one.player.clone());
        let all = away.chain(self.people.iter().map(Person::player));
        all.filter(|player| listed.insert(name_key(&player.name))).collect()
    }

    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        let key = name_key(name);
        self.people.iter().position(|person| name_key(&person.name) == key)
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

fn seats(players: &[Player]) -> impl Iterator<Item = (Seat, &Player)> {
    Seat::all(players.len()).zip(players)
}

impl Stored for Family {
    fn validate(&self) -> Result<(), Flaw> {
        self.people.iter().try_for_each(Person::validate)?;
        self.last_setup.iter().try_for_each(|last| {
            Flaw::Players.unless(last.game.check_player_count(last.players.len()).is_ok())?;
            setup::check_stored(&last.players)
        })
    }
}
