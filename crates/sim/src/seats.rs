use std::time::{Duration, Instant};

use bots::bell::Reflexes;
use clap::ValueEnum;
use engine::Chance;
use protocol::bell::FALSE_START_LIMIT;
use protocol::orders_up::Face;
use protocol::{Level, Millis, Regular, Seat, Seats};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::Serialize;
use taste::Players;

pub(crate) const CHILD: Reflexes = Reflexes { mean: 1000.0, spread: 200.0, slip: 0.05 };
const BETWEEN_SLAPS: i32 = 333;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Contestant {
    Random,
    Trainee,
    Cook,
    Chef,
    /// Rings in 1,000 ± 200 ms and wrong on one roll in twenty, and chooses as a trainee does
    Child,
    /// A little helper, who slaps three times a second and takes whatever is offered
    Helper,
    Mo,
    Robi,
    Fizz,
    Pip,
    Dot,
    Jive,
    Bruna,
}

impl From<Regular> for Contestant {
    fn from(regular: Regular) -> Contestant {
        Contestant::from_str(regular.into(), true).unwrap_or(Contestant::Random)
    }
}

impl Contestant {
    /// Whose choices it makes.
    fn mind(self) -> Option<Regular> {
        Some(match self {
            Contestant::Random | Contestant::Helper => return None,
            Contestant::Trainee | Contestant::Child | Contestant::Robi => Regular::Robi,
            Contestant::Cook | Contestant::Dot => Regular::Dot,
            Contestant::Chef | Contestant::Bruna => Regular::Bruna,
            Contestant::Mo => Regular::Mo,
            Contestant::Fizz => Regular::Fizz,
            Contestant::Pip => Regular::Pip,
            Contestant::Jive => Regular::Jive,
        })
    }
}

/// The players of a run, each with a generator of its own.
pub(crate) struct Lineup {
    players: Vec<(Contestant, Chance)>,
    chef_decisions: u64,
    chef_time: Duration,
}

impl Lineup {
    pub(crate) fn new(seats: &[Contestant], chance: &mut Chance) -> Lineup {
        let players = seats.iter().map(|&seat| (seat, chance.fork())).collect();
        Lineup { players, chef_decisions: 0, chef_time: Duration::ZERO }
    }

    /// The mean time of a chef's decision, where there was a choice.
    pub(crate) fn chef_thinking(&self) -> Option<Duration> {
        (self.chef_decisions > 0).then(|| self.chef_time.div_f64(self.chef_decisions as f64))
    }
}

impl Players for Lineup {
    fn count(&self) -> usize {
        self.players.len()
    }

    fn helpers(&self) -> Seats {
        let seats = Seat::all(self.count());
        seats.filter(|seat| self.players[seat.index()].0 == Contestant::Helper).collect()
    }

    /// A random player reacts as a cook does, and rings wrong on one roll in fifty.
    fn press(&mut self, seat: Seat, face: Face, may_ring: bool) -> Option<Millis> {
        let (contestant, chance) = &mut self.players[seat.index()];
        let reflexes = match contestant.mind() {
            // The slaps before this one are never judged.
            None if *contestant == Contestant::Helper => {
                return Some(FALSE_START_LIMIT + Millis(chance.random_range(0..BETWEEN_SLAPS)));
            }
            None => Reflexes { slip: 1.0 / 50.0, ..Reflexes::of(Level::Cook) },
            _ if *contestant == Contestant::Child => CHILD,
            Some(regular) => return bots::cast::press(regular, face, may_ring, chance),
        };
        reflexes.press(face, may_ring, chance)
    }

    /// Asks `bot` for the seat's choice, unless the seat plays at random.
    fn choose<A: Copy>(
        &mut self,
        seat: Seat,
        actions: &[A],
        bot: impl FnOnce(Regular, &mut Chance) -> Option<A>,
    ) -> Option<A> {
        let (contestant, chance) = &mut self.players[seat.index()];
        match contestant.mind() {
            None => actions.choose(chance).copied(),
            Some(chef @ Regular::Bruna) if actions.len() > 1 => {
                let started = Instant::now();
                let choice = bot(chef, chance);
                self.chef_time += started.elapsed();
                self.chef_decisions += 1;
                choice
            }
            Some(regular) => bot(regular, chance),
        }
    }
}
