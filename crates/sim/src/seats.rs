use std::time::{Duration, Instant};

use bots::bell::Reflexes;
use clap::ValueEnum;
use engine::Chance;
use protocol::{Level, Seat};
use rand::seq::IndexedRandom;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Contestant {
    Random,
    Trainee,
    Cook,
    Chef,
}

impl Contestant {
    fn level(self) -> Option<Level> {
        match self {
            Contestant::Random => None,
            Contestant::Trainee => Some(Level::Trainee),
            Contestant::Cook => Some(Level::Cook),
            Contestant::Chef => Some(Level::Chef),
        }
    }
}

/// The players of a run, each with a generator of its own.
pub(crate) struct Lineup {
    players: Vec<(Option<Level>, Chance)>,
    chef_decisions: u64,
    chef_time: Duration,
}

impl Lineup {
    pub(crate) fn new(seats: &[Contestant], chance: &mut Chance) -> Lineup {
        let players = seats.iter().map(|seat| (seat.level(), chance.fork())).collect();
        Lineup { players, chef_decisions: 0, chef_time: Duration::ZERO }
    }

    pub(crate) fn len(&self) -> usize {
        self.players.len()
    }

    /// A random player reacts as a cook does, and rings wrong on one roll in fifty.
    pub(crate) fn reflexes(&mut self, seat: Seat) -> (Reflexes, &mut Chance) {
        let (level, chance) = &mut self.players[seat.index()];
        let random = Reflexes { slip: 1.0 / 50.0, ..Reflexes::of(Level::Cook) };
        (level.map_or(random, Reflexes::of), chance)
    }

    /// Asks `bot` for the seat's choice, unless the seat plays at random.
    pub(crate) fn choose<A: Copy>(
        &mut self,
        seat: Seat,
        actions: &[A],
        bot: impl FnOnce(Level, &mut Chance) -> Option<bots::Choice<A>>,
    ) -> Option<A> {
        let (level, chance) = &mut self.players[seat.index()];
        let choice = match *level {
            None => return actions.choose(chance).copied(),
            Some(Level::Chef) if actions.len() > 1 => {
                let started = Instant::now();
                let choice = bot(Level::Chef, chance);
                self.chef_time += started.elapsed();
                self.chef_decisions += 1;
                choice
            }
            Some(level) => bot(level, chance),
        };
        choice.map(|choice| choice.action)
    }

    /// The mean time of a chef's decision, where there was a choice.
    pub(crate) fn chef_thinking(&self) -> Option<Duration> {
        (self.chef_decisions > 0).then(|| self.chef_time.div_f64(self.chef_decisions as f64))
    }
}
