//! Plays many games on the real engine, on one thread, and prints the figures.

mod first_served;
mod orders_up;
mod report;
mod seats;

use std::io::Write;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Args, Parser, ValueEnum};
use engine::{Chance, OrdersUp};
use indicatif::ProgressBar;
use protocol::first_served::Meal;
use protocol::{Options, Refusal, Seat, Seats};

use report::Tally;
use seats::{Contestant, Lineup};

/// A game that passes this many turns counts as unfinished.
const TURN_LIMIT: u32 = 5000;
const QUIET_START: Duration = Duration::from_secs(1);

#[derive(Parser)]
#[command(name = "sim", about = "Plays many games of Short Order and prints the figures")]
enum Command {
    /// Play games between bots, moving the starting seat round
    Play(Run),
}

#[derive(Args)]
struct Run {
    #[arg(long)]
    game: Game,
    /// Who sits at the table, such as chef,cook,cook,random
    #[arg(long, value_delimiter = ',', required = true)]
    seats: Vec<Contestant>,
    /// How many games; in First Served a game is one round, unless there is a --target
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The same seed gives the same results
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Checks for each player in Order's Up!
    #[arg(long)]
    checks: Option<u8>,
    /// Start each check of Order's Up! with two dishes served
    #[arg(long)]
    on_the_house: bool,
    /// Make a game of First Served a whole match, to this many wins
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..))]
    target: Option<u8>,
    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Game {
    OrdersUp,
    FirstServed,
}

/// How one game went.
#[derive(Default)]
struct Played {
    /// Empty if the game was stopped.
    winners: Seats,
    meal: Option<Meal>,
    kitchen_closed: bool,
    turns: u32,
    actions: u64,
}

fn main() -> ExitCode {
    let Command::Play(run) = Command::parse();
    if run.checks.is_some() && run.game == Game::FirstServed {
        return fail("--checks is for orders-up: First Served has no checks");
    }
    if run.on_the_house && run.game == Game::FirstServed {
        return fail("--on-the-house is for orders-up: First Served has no checks");
    }
    if run.target.is_some() && run.game == Game::OrdersUp {
        return fail("--target is for first-served: Order's Up! has no rounds");
    }
    match play(&run) {
        Ok(text) => match writeln!(std::io::stdout(), "{text}") {
            Ok(()) => ExitCode::SUCCESS,
            Err(error) => fail(&format!("cannot print the results: {error}")),
        },
        Err(refusal @ Refusal::CheckCount { .. }) => fail(&format!("--checks: {refusal}")),
        Err(refusal @ Refusal::PlayerCount { .. }) => {
            fail(&format!("--seats lists {}, but {refusal}", run.seats.len()))
        }
        Err(refusal) => fail(&format!("the engine refused a move: {refusal}")),
    }
}

fn fail(message: &str) -> ExitCode {
    eprintln!("error: {message}");
    ExitCode::from(2)
}

fn play(run: &Run) -> Result<String, Refusal> {
    let mut chance = Chance::seeded(run.seed);
    let mut lineup = Lineup::new(&run.seats, &mut chance);
    let options = Options { checks: run.checks, target: run.target, ..Options::default() };
    let mut tally = Tally::new(&run.seats);
    let progress = ProgressBar::new(run.games);
    let started = Instant::now();
    for game in 0..run.games {
        let first = Seat::nth(game as usize, run.seats.len());
        let played = match run.game {
            Game::OrdersUp => {
                let deal = if run.on_the_house { OrdersUp::on_the_house } else { OrdersUp::new };
                let game = deal(lineup.len(), Some(first), options, chance.fork())?;
                orders_up::play(&mut lineup, game)?
            }
            Game::FirstServed => first_served::play(&mut lineup, first, options, chance.fork())?,
        };
        tally.count(first, &played);
        if game % 64 == 0 && started.elapsed() > QUIET_START {
            progress.set_position(game);
        }
    }
    progress.finish_and_clear();
    let report = tally.report(started.elapsed(), lineup.chef_thinking());
    Ok(if run.json { serde_json::json!(report).to_string() } else { report.to_string() })
}
