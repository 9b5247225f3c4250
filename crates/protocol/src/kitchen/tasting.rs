//! The taste test as the screen sees it. It sends a [`Trial`], and gets it back a little further on.

use serde::{Deserialize, Serialize};

use super::{DeckPlan, Plan};
use crate::first_served::MEALS;
use crate::{GameKind, Seat, word};

/// Enough to know each share to about a point.
const GAMES_TO_SETTLE: u32 = 4000;
/// A meal should win this percentage of the rounds.
const FAIR_SHARES: (f32, f32) = (15.0, 25.0);
/// The median round should take this many turns.
const GOOD_ROUND: (u32, u32) = (15, 40);
/// Points over par.
const FAVOUR: f32 = 4.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub plan: Plan,
    pub game: GameKind,
    pub players: usize,
    pub tally: Tally,
    /// While this is set, the plan's counts are being mended.
    pub balancing: Option<Balancing>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Balancing {
    /// How many decks have been tried.
    pub tries: u32,
    /// The best of them, and how far it was from the aims.
    pub best: Option<(DeckPlan, f32)>,
}

impl Balancing {
    pub const MOST_TRIES: u32 = 30;
}

impl Trial {
    pub fn new(plan: Plan, game: GameKind, players: usize) -> Trial {
        Trial { plan, game, players, tally: Tally::default(), balancing: None }
    }

    pub fn is_done(&self) -> bool {
        self.balancing.is_none() && self.tally.is_settled()
    }
}

/// How some games among cooks have gone. In First Served a game is one round.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub games: u32,
    /// The rounds won with each meal, by its place in the plan.
    pub meals: [u32; MEALS],
    /// The games won from each place in the order of play.
    pub places: [f32; Seat::LIMIT],
    /// How many games took each number of turns.
    pub lengths: Vec<u32>,
    /// Those in which the kitchen closed.
    pub closed: u32,
}

#[apply(word!)]
pub enum Ease {
    TooHard,
    Fair,
    TooEasy,
}

impl Tally {
    pub fn is_settled(&self) -> bool {
        self.games >= GAMES_TO_SETTLE
    }

    pub fn percent(&self, games: f32) -> f32 {
        100.0 * games / self.games.max(1) as f32
    }

    /// The turns within which `percent` of the games end.
    pub fn turns(&self, percent: u32) -> u32 {
        let mut rest = (u64::from(self.games) * u64::from(percent)).div_ceil(100);
        let is_reached = |&games: &u32| {
            rest = rest.saturating_sub(games.into());
            rest == 0
        };
        self.lengths.iter().position(is_reached).unwrap_or(self.lengths.len()) as u32
    }

    /// Of the meal in this place.
    pub fn ease(&self, meal: usize) -> Ease {
        match self.percent(self.meals[meal] as f32) {
            share if share < FAIR_SHARES.0 - self.doubt() => Ease::TooHard,
            share if share > FAIR_SHARES.1 + self.doubt() => Ease::TooEasy,
            _ => Ease::Fair,
        }
    }

    /// Of a round of First Served, by its length.
    pub fn pace(&self) -> Ease {
        match self.turns(50) {
            turns if turns < GOOD_ROUND.0 => Ease::TooEasy,
            turns if turns > GOOD_ROUND.1 => Ease::TooHard,
            _ => Ease::Fair,
        }
    }

    pub fn is_a_good_round(&self) -> bool {
        self.pace() == Ease::Fair && (0..MEALS).all(|meal| self.ease(meal) == Ease::Fair)
    }

    /// The place in the order of play that wins clearly more than its share.
    pub fn favoured(&self, players: usize) -> Option<usize> {
        let limit = 100.0 / players as f32 + FAVOUR + self.doubt();
        let best = (0..Seat::LIMIT).max_by(|&a, &b| self.places[a].total_cmp(&self.places[b]));
        best.filter(|&place| self.percent(self.places[place]) > limit)
    }

    /// Two standard errors, in points, so that a first answer blames nothing for bad luck.
    fn doubt(&self) -> f32 {
        if self.is_settled() { 0.0 } else { 90.0 / (self.games.max(1) as f32).sqrt() }
    }
}
