//! What the model child earns over weeks, with the app's own matches and records.

use std::fmt::Write;

use clap::Args;
use engine::Chance;
use game::{Entry, IDS_PER_GAME, Match, Race, Replay, Save};
use indicatif::ProgressBar;
use people::Family;
use protocol::bell::Press;
use protocol::kitchen::BuiltIn;
use protocol::orders_up::Face;
use protocol::{
    Colour, GameId, PeopleRequest, Player, PlayerId, Portrait, Profile, Refusal, Regular, Role,
    Seat, Shift,
};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::Serialize;

use crate::seats::CHILD;

const GAMES_AN_EVENING: u64 = 3;

#[derive(Args)]
pub(crate) struct Season {
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    children: u32,
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=365))]
    evenings: u64,
    /// The same seed gives the same results
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,
}

/// What one child has at the end of an evening.
#[derive(Clone, Copy, Default)]
struct Haul {
    /// Unlike each other.
    things: usize,
    stickers: usize,
    shifts: usize,
    stars: usize,
    most_stickers_in_a_game: usize,
}

/// One evening, over all the children. The four counts are medians.
#[derive(Serialize)]
struct Evening {
    things: usize,
    stickers: usize,
    shifts: usize,
    stars: usize,
    /// The shares who got a thing that they did not have, and who have won the last shift.
    something_new: f64,
    finished: f64,
    most_stickers: usize,
    most_stickers_in_a_game: usize,
}

pub(crate) fn play(season: &Season) -> Result<String, Refusal> {
    let (mut chance, progress) =
        (Chance::seeded(season.seed), ProgressBar::new(season.children.into()));
    let children = (0..season.children).map(|_| Child::new(chance.fork()).play(season.evenings));
    let children = progress.wrap_iter(children).collect::<Result<Vec<_>, _>>()?;
    progress.finish_and_clear();
    let evenings = Vec::from_iter((1..=season.evenings as usize).map(|it| evening(&children, it)));
    if season.json {
        return Ok(
            serde_json::json!({"children": season.children, "evenings": evenings}).to_string()
        );
    }
    let mut text =
        "Evening  Things  Stickers  Shifts  Stars  Something new  Last shift won".to_owned();
    for (number, Evening { things, stickers, shifts, stars, something_new, finished, .. }) in
        (1..).zip(&evenings)
    {
        let [new, finished] = [something_new, finished].map(|share| 100.0 * share);
        let _ = write!(
            text,
            "\n{number:>7}{things:>8}{stickers:>10}{shifts:>8}{stars:>7}{new:>14.1}%{finished:>15.1}%"
        );
    }
    let in_a_game = evenings.iter().map(|it| it.most_stickers_in_a_game).max().unwrap_or(0);
    let first = evenings[0].most_stickers;
    Ok(format!("{text}\n\nThe most stickers: {first} on a first evening, {in_a_game} in one game"))
}

fn evening(children: &[Vec<Haul>], number: usize) -> Evening {
    let pairs = || children.iter().map(|hauls| (hauls[number - 1], hauls[number]));
    let sorted = |count: fn((Haul, Haul)) -> usize| {
        let mut counts = Vec::from_iter(pairs().map(count));
        counts.sort_unstable();
        counts
    };
    let median = |count| sorted(count)[children.len() / 2];
    let most = |count| sorted(count)[children.len() - 1];
    let share = |count| sorted(count).iter().sum::<usize>() as f64 / children.len() as f64;
    Evening {
        things: median(|(_, now)| now.things),
        stickers: median(|(_, now)| now.stickers),
        shifts: median(|(_, now)| now.shifts),
        stars: median(|(_, now)| now.stars),
        something_new: share(|(before, now)| usize::from(now.things > before.things)),
        finished: share(|(_, now)| usize::from(now.shifts == Shift::all().count())),
        most_stickers: most(|(before, now)| now.stickers - before.stickers),
        most_stickers_in_a_game: most(|(_, now)| now.most_stickers_in_a_game),
    }
}

/// They play the next shift, take any help until the last is won, and then go back for the stars.
struct Child {
    player: Player,
    family: Family,
    chance: Chance,
}

impl Child {
    fn new(mut chance: Chance) -> Child {
        let id = PlayerId(chance.random::<u32>().into());
        let player = Player::new(id, Role::Person(Portrait::Fox), "Fox".into(), Colour::Red);
        let mut family = Family::default();
        family.remember(std::slice::from_ref(&player));
        Child { player, family, chance }
    }

    fn profile(&self) -> Result<Profile, Refusal> {
        self.family.lobby().people.pop().ok_or(Refusal::NoSuchPerson)
    }

    /// The first is from before any game.
    fn play(mut self, evenings: u64) -> Result<Vec<Haul>, Refusal> {
        let (mut hauls, mut haul) = (vec![Haul::default()], Haul::default());
        for game in 1..=evenings * GAMES_AN_EVENING {
            self.work_a_shift(GameId(game * IDS_PER_GAME))?;
            let Profile { stickers, career, diner, .. } = self.profile()?;
            haul = Haul {
                things: std::collections::BTreeSet::from_iter(diner.decor.all()).len(),
                stickers: stickers.len(),
                shifts: career.won.len(),
                stars: career.stars.len(),
                most_stickers_in_a_game: haul
                    .most_stickers_in_a_game
                    .max(stickers.len() - haul.stickers),
            };
            hauls.extend((game % GAMES_AN_EVENING == 0).then_some(haul));
        }
        Ok(hauls)
    }

    fn work_a_shift(&mut self, id: GameId) -> Result<(), Refusal> {
        let career = self.profile()?.career;
        let shift = career.next();
        let setup = self.family.shift(shift, self.player.clone(), !career.won.contains(shift))?;
        let save = Save::new(&setup, BuiltIn::Diner.plan(), Some(shift), self.chance.fork())?;
        let mut r#match = Match::resume(save, id.0);
        while r#match.game().progress().winners.is_none() {
            r#match.perform(self.next_move(&r#match).ok_or(Refusal::Illegal)?)?;
        }
        self.family.count(&Replay::of(id, r#match.save()).summary(id));
        let choice = self.profile()?.diner.choices.choose(&mut self.chance).copied();
        choice.map_or(Ok(()), |thing| {
            self.family.edit(&PeopleRequest::Choose { id: self.player.id, thing })
        })
    }

    fn next_move(&mut self, r#match: &Match) -> Option<Entry> {
        let (game, seat) = (r#match.game(), Seat::FIRST);
        if let Some(roll) = game.roll() {
            let face = if roll.is_race { Face::OrdersUp } else { Face::AddTwo };
            let own = CHILD.press(face, roll.may_ring.contains(seat), &mut self.chance);
            let presses = r#match.bot_presses().into_iter().chain(own.map(|at| Press { seat, at }));
            let head_starts = r#match.save().players.iter().map(|it| it.head_start).collect();
            return Some(Entry::Race(Race {
                presses: presses.collect(),
                head_starts,
                face_unseen: false,
            }));
        }
        match r#match.awaited_bot() {
            Some(bot) => r#match.bot_move(bot),
            None => {
                Entry::of(Some(seat), &game.choose(Regular::Robi, seat, &mut self.chance)?.r#move)
            }
        }
    }
}
