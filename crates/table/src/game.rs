//! Either game behind one type, and the moves and events of one round of it.

use engine::first_served::Happening;
use engine::orders_up::Race;
use engine::{Chance, FirstServed, OrdersUp, Rules};
use protocol::first_served as fs;
use protocol::orders_up as ou;
use protocol::{Flaw, GameKind, MoreOptions, Refusal, Seat, Seats, Setup};
use serde::{Deserialize, Serialize};

/// How many of the latest events go to a viewer that has read them all.
const LOG_SHOWN: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Game {
    OrdersUp(OrdersUp),
    FirstServed(FirstServed),
}

/// One move, as it is saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Entry {
    OrdersUp(Seat, ou::Action),
    Race(Race),
    FirstServed(Seat, fs::Action),
}

impl Entry {
    pub(crate) fn seat(&self) -> Option<Seat> {
        match *self {
            Entry::OrdersUp(seat, _) | Entry::FirstServed(seat, _) => Some(seat),
            Entry::Race(_) => None,
        }
    }
}

/// The events of a round. Only the list of the game being played is used.
#[derive(Default)]
pub(crate) struct History {
    pub(crate) orders_up: Vec<ou::Event>,
    pub(crate) first_served: Vec<Happening>,
    /// For each seat, where the events of its latest move begin.
    pub(crate) last_move: [usize; Seat::LIMIT],
    /// The same for its latest move other than a draw.
    pub(crate) last_choice: [usize; Seat::LIMIT],
}

impl History {
    pub(crate) fn len(&self) -> usize {
        self.orders_up.len() + self.first_served.len()
    }

    pub(crate) fn orders_up_log(&self) -> Vec<ou::Event> {
        latest(&self.orders_up, LOG_SHOWN).to_vec()
    }

    pub(crate) fn first_served_log(&self, audience: Seats, unread: usize) -> Vec<fs::Event> {
        let events = latest(&self.first_served, LOG_SHOWN.max(unread));
        events.iter().map(|event| event.seen_by(audience)).collect()
    }
}

fn latest<T>(events: &[T], count: usize) -> &[T] {
    &events[events.len().saturating_sub(count)..]
}

impl Game {
    pub(crate) fn new(setup: &Setup, more: MoreOptions, chance: Chance) -> Result<Game, Refusal> {
        let (players, first, options) = (setup.players.len(), setup.first, setup.options);
        match setup.game {
            GameKind::OrdersUp => {
                let deal = if more.on_the_house { OrdersUp::on_the_house } else { OrdersUp::new };
                deal(players, first, options, chance).map(Game::OrdersUp)
            }
            GameKind::FirstServed => {
                FirstServed::new(players, first, options, chance).map(Game::FirstServed)
            }
        }
    }

    pub(crate) fn kind(&self) -> GameKind {
        match self {
            Game::OrdersUp(_) => GameKind::OrdersUp,
            Game::FirstServed(_) => GameKind::FirstServed,
        }
    }

    pub(crate) fn awaited(&self) -> Seats {
        match self {
            Game::OrdersUp(game) => game.awaited(),
            Game::FirstServed(game) => game.awaited(),
        }
    }

    pub(crate) fn validate(&self, players: usize) -> Result<(), Flaw> {
        let seats = match self {
            Game::OrdersUp(game) => game.validate().map(|()| game.players()),
            Game::FirstServed(game) => game.validate().map(|()| game.players()),
        };
        Flaw::Players.unless(seats? == players)
    }

    /// Who won, once the game or round is over.
    pub(crate) fn winners(&self) -> Option<Seats> {
        match self {
            Game::OrdersUp(game) => game.outcome().map(|outcome| outcome.winners),
            Game::FirstServed(game) => game.win().map(|win| Seats::of(win.seat)),
        }
    }

    /// Whether the round has been won, or waits only for its winner's call.
    pub(crate) fn is_decided(&self) -> bool {
        let awaits_the_call = match self {
            Game::OrdersUp(game) => game.view(None).stage == ou::Stage::CheckPlease,
            Game::FirstServed(game) => game.view(None).stage == fs::Stage::Call,
        };
        awaits_the_call || self.winners().is_some()
    }

    /// Whether no further round can follow.
    pub(crate) fn is_over(&self) -> bool {
        match self {
            Game::OrdersUp(game) => game.outcome().is_some(),
            Game::FirstServed(game) => game.match_is_over(),
        }
    }

    /// For each seat the spaces filled or the rounds won, and the score that wins.
    pub(crate) fn scores(&self) -> (Vec<u16>, Option<u16>) {
        match self {
            Game::OrdersUp(game) => {
                let view = game.view(None);
                let goal = view.checks_of(Seat::FIRST).count() * ou::SPACES_ON_A_CHECK;
                let filled = |seat| (goal - view.empty_spaces_of(seat)) as u16;
                (Seat::all(game.players()).map(filled).collect(), Some(goal as u16))
            }
            Game::FirstServed(game) => {
                let view = game.view(None);
                (view.wins, view.target.map(u16::from))
            }
        }
    }

    pub(crate) fn round(&self) -> u16 {
        match self {
            Game::OrdersUp(_) => 1,
            Game::FirstServed(game) => game.view(None).round,
        }
    }

    pub(crate) fn perform(&mut self, entry: &Entry, history: &mut History) -> Result<(), Refusal> {
        let start = history.len();
        match (self, entry) {
            (Game::OrdersUp(game), &Entry::OrdersUp(seat, action)) => {
                game.apply(seat, action, &mut history.orders_up)
            }
            (Game::OrdersUp(game), Entry::Race(race)) => game.judge(race, &mut history.orders_up),
            (Game::FirstServed(game), &Entry::FirstServed(seat, action)) => {
                game.apply(seat, action, &mut history.first_served)
            }
            _ => Err(Refusal::Illegal),
        }?;
        if let Some(seat) = entry.seat() {
            history.last_move[seat.index()] = start;
            if !matches!(entry, Entry::FirstServed(_, fs::Action::Draw)) {
                history.last_choice[seat.index()] = start;
            }
        }
        Ok(())
    }

    /// The position and the events that `moves` lead to from here.
    pub(crate) fn after(&self, moves: &[Entry]) -> Result<(Game, History), Refusal> {
        let (mut game, mut history) = (self.clone(), History::default());
        moves.iter().try_for_each(|entry| game.perform(entry, &mut history))?;
        Ok((game, history))
    }
}
