//! How bots choose in Order's Up!

use protocol::kitchen::TileSet;
use protocol::orders_up::{Action, Check, CheckId, Space, Tile, View};
use protocol::{Advice, Level, Seat};
use rand::Rng;

use crate::{Choice, best};

/// Picks one of `actions`, the legal ones for `seat`.
pub fn choose(
    level: Level,
    kitchen: &TileSet,
    seat: Seat,
    view: &View,
    actions: &[Action],
    rng: &mut impl Rng,
) -> Option<Choice<Action>> {
    let table = Reading { kitchen, seat, view };
    let action = best(actions, rng, |action| match level {
        Level::Trainee => table.trainee_score(action),
        Level::Cook => table.cook_score(action),
        Level::Chef => table.chef_score(action),
    })?;
    let advice = match action {
        Action::CheckPlease => Advice::Wins,
        _ if actions.len() == 1 => Advice::OnlyMove,
        Action::Take { .. } | Action::Place { .. } => Advice::Scarcest,
        Action::MoveWild { .. } => Advice::FreesWild,
        Action::Trade { .. } => Advice::BestTrade,
        Action::GiveBack { .. } => Advice::EasiestToReplace,
        Action::Roll | Action::Draw { .. } | Action::Lapse => Advice::AnyWillDo,
    };
    Some(Choice { action, advice, meal: None })
}

struct Reading<'a> {
    kitchen: &'a TileSet,
    seat: Seat,
    view: &'a View,
}

impl Reading<'_> {
    /// Takes whatever fits, and trades its emptiest check for any other.
    fn trainee_score(&self, action: Action) -> f32 {
        match action {
            Action::Trade { mine, .. } => self.empty(mine),
            Action::GiveBack { from } => -self.wildness(from),
            Action::Draw { .. } | Action::Lapse => -1.0,
            _ => 0.0,
        }
    }

    /// Fills the check that is nearest to done, and uses a wild only when it must.
    fn cook_score(&self, action: Action) -> f32 {
        match action {
            Action::Take { tile, to } => -self.empty(to.check) - 6.0 * f32::from(tile.is_wild()),
            Action::MoveWild { to, .. } | Action::Place { to } => -self.empty(to.check),
            Action::Draw { .. } | Action::Lapse => -20.0,
            Action::Trade { mine, theirs } => self.empty(mine) - self.empty(theirs),
            Action::GiveBack { from } => self.empty(from.check) - 6.0 * self.wildness(from),
            Action::Roll | Action::CheckPlease => 0.0,
        }
    }

    /// Fills the space that would be hardest to fill later, and trades against the leader.
    fn chef_score(&self, action: Action) -> f32 {
        let urgency = |to: Space| {
            let finishes = self.empty(to.check) == 1.0;
            self.scarcity(to) + 3.0 * f32::from(finishes) - 0.1 * self.empty(to.check)
        };
        match action {
            Action::Take { tile, to } => urgency(to) + self.denial(tile),
            Action::MoveWild { to, .. } | Action::Place { to } => urgency(to),
            Action::Draw { .. } | Action::Lapse => -20.0,
            Action::Trade { mine, theirs } => {
                let gain = self.work_left(mine) - self.work_left(theirs);
                let rival = self.view.check(theirs).map_or(self.seat, |check| check.owner);
                let rival_left: usize = self.view.checks_of(rival).map(Check::empty_spaces).sum();
                gain * (1.0 + 1.0 / (1.0 + rival_left as f32))
            }
            Action::GiveBack { from } => {
                let reopens = self.empty(from.check) == 0.0;
                -self.scarcity(from) - 3.0 * f32::from(reopens) - self.wildness(from)
            }
            Action::Roll | Action::CheckPlease => 0.0,
        }
    }

    fn empty(&self, check: CheckId) -> f32 {
        self.view.check(check).map_or(0, Check::empty_spaces) as f32
    }

    fn wildness(&self, space: Space) -> f32 {
        self.view.tile_at(space).is_some_and(Tile::is_wild).into()
    }

    /// Higher when few tiles of the space's dish lie face up, and many are already on checks.
    fn scarcity(&self, space: Space) -> f32 {
        let dish = self.view.dish_at(space);
        let pile = self.view.serving.iter().find(|(tile, _)| Some(*tile) == dish);
        let placed = self.view.checks.iter().flat_map(|check| check.tiles);
        let gone = placed.filter(|&tile| tile == dish).count();
        1.0 / f32::from(1 + pile.map_or(0, |&(_, count)| count)) + 0.2 * gone as f32
    }

    /// How much the others would have liked `tile`.
    fn denial(&self, tile: Tile) -> f32 {
        let wants = |check: &&Check| {
            check.spaces().any(|(_, dish, lying)| lying.is_none() && self.kitchen.fits(tile, dish))
        };
        let others = self.view.checks.iter().filter(|check| check.owner != self.seat);
        others.filter(wants).map(|check| 0.5 / check.empty_spaces() as f32).sum()
    }

    fn work_left(&self, check: CheckId) -> f32 {
        let spaces = self.view.check(check).into_iter().flat_map(|check| check.spaces());
        let empty = spaces.filter(|(_, _, lying)| lying.is_none());
        empty.map(|(space, ..)| 1.0 + 0.5 * self.scarcity(space)).sum()
    }
}
