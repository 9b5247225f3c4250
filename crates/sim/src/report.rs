use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use protocol::Seat;
use protocol::first_served::Meal;
use protocol::kitchen::Plan;
use protocol::kitchen::file::word_for;
use serde::Serialize;
use taste::Played;

use crate::seats::Contestant;

/// The figures of a run. A shared win is split between its winners.
#[derive(Default, Serialize)]
pub(crate) struct Report {
    games: u64,
    finished: u64,
    seats: Vec<Contestant>,
    wins: Vec<f64>,
    /// By place in the turn order.
    position_wins: Vec<f64>,
    meal_wins: BTreeMap<String, u64>,
    kitchen_closed: u64,
    p10_turns: u32,
    median_turns: u32,
    p90_turns: u32,
    p99_turns: u32,
    actions_per_second: u64,
    chef_decision_ms: Option<f64>,
}

pub(crate) struct Tally {
    report: Report,
    /// How many games took each number of turns.
    lengths: BTreeMap<u32, u64>,
    meals: BTreeMap<Meal, u64>,
    actions: u64,
}

impl Tally {
    pub(crate) fn new(seats: &[Contestant]) -> Tally {
        let report = Report {
            seats: seats.to_vec(),
            wins: vec![0.0; seats.len()],
            position_wins: vec![0.0; seats.len()],
            ..Report::default()
        };
        Tally { report, lengths: BTreeMap::new(), meals: BTreeMap::new(), actions: 0 }
    }

    pub(crate) fn count(&mut self, first: Seat, played: &Played) {
        let report = &mut self.report;
        let players = report.seats.len();
        report.games += 1;
        report.finished += u64::from(!played.winners.is_empty());
        report.kitchen_closed += u64::from(played.kitchen_closed);
        for winner in played.winners {
            let share = 1.0 / played.winners.len() as f64;
            report.wins[winner.index()] += share;
            report.position_wins[(winner.index() + players - first.index()) % players] += share;
        }
        if let Some(meal) = played.meal {
            *self.meals.entry(meal).or_default() += 1;
        }
        *self.lengths.entry(played.turns).or_default() += 1;
        self.actions += played.actions;
    }

    pub(crate) fn report(
        self,
        plan: &Plan,
        elapsed: Duration,
        chef_thinking: Option<Duration>,
    ) -> Report {
        Report {
            meal_wins: self.meals.iter().map(|(&it, &wins)| (word_for(plan, it), wins)).collect(),
            p10_turns: self.percentile(10),
            median_turns: self.percentile(50),
            p90_turns: self.percentile(90),
            p99_turns: self.percentile(99),
            actions_per_second: (self.actions as f64 / elapsed.as_secs_f64()) as u64,
            chef_decision_ms: chef_thinking.map(|time| time.as_secs_f64() * 1000.0),
            ..self.report
        }
    }

    fn percentile(&self, percent: u64) -> u32 {
        let rank = (self.report.games * percent).div_ceil(100);
        let mut counted = 0;
        let reached = self.lengths.iter().find(|(_, games)| {
            counted += *games;
            counted >= rank
        });
        reached.map_or(0, |(&turns, _)| turns)
    }
}

impl Report {
    /// A share of the games, with its 95% Wilson interval.
    fn row(&self, out: &mut fmt::Formatter<'_>, label: &str, count: f64) -> fmt::Result {
        const Z: f64 = 1.96;
        let games = self.games as f64;
        let centre = (count + Z * Z / 2.0) / (games + Z * Z);
        let half = Z / (games + Z * Z) * (count * (games - count) / games + Z * Z / 4.0).sqrt();
        let [share, low, high] = [count / games, centre - half, centre + half].map(|x| 100.0 * x);
        writeln!(out, "{label:<16}{count:>10.1}{share:>8.1}%   {:.1} to {high:.1}", low.max(0.0))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heading = |out: &mut fmt::Formatter<'_>, title| {
            writeln!(out, "\n{title:<16}{:>10}{:>9}   95% interval", "games", "share")
        };
        writeln!(out, "{} games, {} finished", self.games, self.finished)?;
        heading(out, "Won by seat")?;
        for (number, (seat, &wins)) in (1..).zip(self.seats.iter().zip(&self.wins)) {
            self.row(out, &format!("{number} {seat:?}").to_lowercase(), wins)?;
        }
        heading(out, "Won by position")?;
        for (number, &wins) in (1..).zip(&self.position_wins) {
            self.row(out, &number.to_string(), wins)?;
        }
        heading(out, "Ended by")?;
        for (meal, &wins) in &self.meal_wins {
            self.row(out, meal, wins as f64)?;
        }
        if self.meal_wins.is_empty() {
            self.row(out, "kitchen closing", self.kitchen_closed as f64)?;
        }
        self.row(out, "the turn limit", (self.games - self.finished) as f64)?;
        writeln!(out, "\nTurns: median {}, 99th percentile {}", self.median_turns, self.p99_turns)?;
        writeln!(out, "Eight games in ten take {} to {}", self.p10_turns, self.p90_turns)?;
        if let Some(ms) = self.chef_decision_ms {
            writeln!(out, "A chef decides in {ms:.4} ms on average")?;
        }
        write!(out, "{:.2} million actions a second", self.actions_per_second as f64 / 1e6)
    }
}
