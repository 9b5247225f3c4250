//! The taste test: the real bots play a kitchen, and its counts are mended by what comes of it.
//!
//! Nothing is kept between calls. A host runs [`answer`] off the thread that draws, and the screen
//! sends each [`Trial`] back for as long as it wants more.

mod balance;
mod first_served;
mod orders_up;
mod play;
mod rules;

use engine::Chance;
use protocol::kitchen::{Kitchen, Trial};
use protocol::orders_up::Face;
use protocol::{GameKind, Level, Millis, Options, Refusal, Regular, Seat};

pub use play::{Played, Players};
pub use rules::Rules;

/// How many games one call plays. The first answer should not wait for many.
const FIRST_HELPING: u32 = 100;
const HELPING: u32 = 300;
/// A longer game counts as this long.
const LONGEST_COUNTED: usize = 500;
/// Far more than a plan at every limit.
const MAX_TRIAL_BYTES: usize = 256 * 1024;

/// [`go_on`], from JSON to JSON. It is `null` for a trial that cannot be played.
pub fn answer(json: &str) -> String {
    let trial = Some(json)
        .filter(|it| it.len() <= MAX_TRIAL_BYTES)
        .and_then(|it| serde_json::from_str(it).ok());
    serde_json::to_string(&trial.and_then(|trial| go_on(trial).ok())).unwrap_or_default()
}

/// Plays some more games. The same trial always comes to the same.
///
/// # Errors
/// [`Refusal::Unplayable`], and [`Refusal::PlayerCount`].
pub fn go_on(mut trial: Trial) -> Result<Trial, Refusal> {
    trial.game.check_player_count(trial.players)?;
    if trial.game == GameKind::OrdersUp && trial.balancing.take().is_some() {
        trial.plan.tiles.work_out_counts();
    }
    let kitchen = Kitchen::new(&trial.plan).map_err(|_| Refusal::Unplayable)?;
    let rules = Rules { kitchen, game: trial.game, options: Options::default() };
    let (tally, players) = (&mut trial.tally, trial.players);
    // Each deck that is tried has seeds of its own, and the taste test others again.
    let tries = trial.balancing.as_ref().map_or(0, |it| u64::from(it.tries) + 1);
    let mut chance = Chance::seeded(tries << 32 | u64::from(tally.games));
    let mut cooks = Cooks { players, chance: chance.fork() };
    for _ in 0..if tally.games == 0 { FIRST_HELPING } else { HELPING } {
        let played = rules.play(&mut cooks, Seat::FIRST, chance.fork())?;
        let length = LONGEST_COUNTED.min(played.turns as usize);
        tally.lengths.resize(tally.lengths.len().max(length + 1), 0);
        let meal = trial.plan.deck.meals.iter().position(|it| Some(it.meal) == played.meal);
        let counts = [&mut tally.games, &mut tally.lengths[length]]
            .into_iter()
            .chain(meal.map(|meal| &mut tally.meals[meal]))
            .chain(played.kitchen_closed.then_some(&mut tally.closed));
        counts.for_each(|count| *count = count.saturating_add(1));
        for winner in played.winners {
            tally.places[winner.index()] += 1.0 / played.winners.len() as f32;
        }
    }
    balance::go_on(&mut trial);
    Ok(trial)
}

struct Cooks {
    players: usize,
    chance: Chance,
}

impl Players for Cooks {
    fn count(&self) -> usize {
        self.players
    }

    fn press(&mut self, _: Seat, face: Face, may_ring: bool) -> Option<Millis> {
        bots::cast::press(Regular::plain(Level::Cook), face, may_ring, &mut self.chance)
    }

    fn choose<A: Copy>(
        &mut self,
        _: Seat,
        _: &[A],
        bot: impl FnOnce(Regular, &mut Chance) -> Option<A>,
    ) -> Option<A> {
        bot(Regular::plain(Level::Cook), &mut self.chance)
    }
}
