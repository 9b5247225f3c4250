//! One person's totals.

use std::collections::BTreeMap;

use protocol::kitchen::Label;
use protocol::{GameKind, Player, PlayerId, Regular, Score};
use serde::{Deserialize, Serialize};

/// Names the device that counted a tally, under format 1 or 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Origin(pub(crate) u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Rival {
    Person(PlayerId),
    Regular(Regular),
}

impl Rival {
    /// A guest is nobody's rival.
    pub(crate) fn of(player: &Player) -> Option<Rival> {
        player.person().map(Rival::Person).or(player.role.regular().map(Rival::Regular))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Tally {
    /// From format 1, which did not count the two games apart.
    pub(crate) earlier: Score,
    #[serde(flatten)]
    pub(crate) scores: BTreeMap<GameKind, Score>,
    pub(crate) meals: BTreeMap<Label, u32>,
    pub(crate) rivals: Vec<(Rival, Score)>,
}

impl Tally {
    pub(crate) fn total(&self) -> Score {
        self.scores.values().copied().fold(self.earlier, Score::plus)
    }

    /// `same` gives the one id under which to count a rival who has several.
    pub(crate) fn add(&mut self, other: &Tally, same: impl Fn(Rival) -> Rival) {
        self.join(other, same, u32::saturating_add);
    }

    /// Whatever comes to nothing is no longer listed.
    pub(crate) fn subtract(&mut self, other: &Tally, same: impl Fn(Rival) -> Rival) {
        self.join(other, same, u32::saturating_sub);
        self.scores.retain(|_, score| score.games > 0);
        self.meals.retain(|_, times| *times > 0);
        self.rivals.retain(|(_, score)| score.games > 0);
    }

    fn join(&mut self, other: &Tally, same: impl Fn(Rival) -> Rival, by: fn(u32, u32) -> u32) {
        let join = |ours: &mut Score, theirs: Score| {
            *ours = Score { games: by(ours.games, theirs.games), wins: by(ours.wins, theirs.wins) }
        };
        join(&mut self.earlier, other.earlier);
        for (&game, &score) in &other.scores {
            join(self.scores.entry(game).or_default(), score);
        }
        for (meal, &times) in &other.meals {
            let ours = self.meals.entry(meal.clone()).or_default();
            *ours = by(*ours, times);
        }
        for &(rival, score) in &other.rivals {
            let at = self.rivals.iter().position(|&(known, _)| known == same(rival));
            let at = at.unwrap_or_else(|| {
                self.rivals.push((same(rival), Score::default()));
                self.rivals.len() - 1
            });
            join(&mut self.rivals[at].1, score);
        }
    }

    pub(crate) fn is_possible(&self) -> bool {
        let against = self.rivals.iter().map(|(_, score)| score);
        let mut scores = against.chain(self.scores.values()).chain([&self.earlier]);
        scores.all(|score| score.wins <= score.games)
    }
}
