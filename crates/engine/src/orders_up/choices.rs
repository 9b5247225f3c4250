//! What a player may choose.

use protocol::Seat;
use protocol::orders_up::{Action, CheckId, Space, Tile};

use super::{DealtCheck, OrdersUp, Phase};
use crate::Rules;

impl OrdersUp {
    pub(super) fn offer(&self, seat: Seat, actions: &mut Vec<Action>) {
        match self.phase {
            Phase::Roll => actions.push(Action::Roll),
            Phase::GiveBack { .. } => actions.extend(
                self.spaces(seat)
                    .filter(|(_, _, tile)| tile.is_some())
                    .map(|(from, ..)| Action::GiveBack { from }),
            ),
            Phase::Take { .. } => {
                let before = actions.len();
                self.takes(seat).for_each(|take| actions.push(take));
                if actions.len() == before {
                    actions.extend(self.draws());
                }
                self.wild_moves(seat).for_each(|wild_move| actions.push(wild_move));
            }
            Phase::Place { tile, .. } => {
                actions.extend(self.spaces_for(seat, tile).map(|to| Action::Place { to }));
            }
            Phase::Trade { .. } => self.trades().for_each(|trade| actions.push(trade)),
            Phase::CheckPlease { .. } => actions.push(Action::CheckPlease),
            Phase::Bell { .. } | Phase::Over(_) => {}
        }
    }

    /// Whether [`Self::offer`] would list `action`, without making the list.
    pub(super) fn allows(&self, seat: Seat, action: Action) -> bool {
        let fits = |tile: Tile, to| {
            self.space(seat, to)
                .is_some_and(|(dish, lying)| lying.is_none() && self.kitchen.fits(tile, dish))
        };
        match (self.phase, action) {
            (Phase::Roll, Action::Roll) | (Phase::CheckPlease { .. }, Action::CheckPlease) => true,
            (Phase::GiveBack { .. }, Action::GiveBack { from }) => {
                matches!(self.space(seat, from), Some((_, Some(_))))
            }
            (Phase::Take { .. }, Action::Take { tile, to }) => {
                self.serving.contains(tile) && fits(tile, to)
            }
            (Phase::Take { .. }, Action::MoveWild { .. }) => {
                self.wild_moves(seat).any(|wild_move| wild_move == action)
            }
            (Phase::Take { .. }, Action::Draw { .. } | Action::Lapse) => {
                self.takes(seat).next().is_none() && self.draws().any(|draw| draw == action)
            }
            (Phase::Place { tile, .. }, Action::Place { to }) => fits(tile, to),
            (Phase::Trade { .. }, Action::Trade { mine, theirs }) => {
                self.tradable(seat).any(|id| id == mine)
                    && self.opponents_tradable().any(|id| id == theirs)
            }
            _ => false,
        }
    }

    /// Whether the Serving Area holds anything for `seat`, by O9 or O19.
    pub(super) fn can_use_serving_area(&self, seat: Seat) -> bool {
        self.takes(seat).next().is_some() || self.wild_moves(seat).next().is_some()
    }

    /// Whether `seat` could take a face-up `tile`, by O9 or O19.
    pub(super) fn can_take(&self, seat: Seat, tile: Tile) -> bool {
        let frees_a_wild = |action| match action {
            Action::MoveWild { from, .. } => {
                self.space(seat, from).is_some_and(|(dish, _)| dish == tile)
            }
            _ => false,
        };
        self.spaces_for(seat, tile).next().is_some() || self.wild_moves(seat).any(frees_a_wild)
    }

    /// The empty spaces that `tile` fits (O18).
    pub(super) fn spaces_for(&self, seat: Seat, tile: Tile) -> impl Iterator<Item = Space> {
        self.spaces(seat)
            .filter(move |&(_, dish, lying)| lying.is_none() && self.kitchen.fits(tile, dish))
            .map(|(space, ..)| space)
    }

    /// O9
    pub(super) fn takes(&self, seat: Seat) -> impl Iterator<Item = Action> {
        self.spaces(seat).filter(|(_, _, lying)| lying.is_none()).flat_map(move |(to, dish, _)| {
            self.kitchen
                .fitting(dish)
                .filter(|&tile| self.serving.contains(tile))
                .map(move |tile| Action::Take { tile, to })
        })
    }

    /// What a player may do when no face-up tile fits (O9, O19).
    fn draws(&self) -> impl Iterator<Item = Action> {
        (0..)
            .zip(&self.stacks)
            .filter(|(_, tiles)| !tiles.is_empty())
            .map(|(stack, _)| Action::Draw { stack })
            .chain(self.stacks_are_empty().then_some(Action::Lapse))
    }

    /// O19
    fn wild_moves(&self, seat: Seat) -> impl Iterator<Item = Action> {
        self.spaces(seat)
            .filter_map(|(from, dish, lying)| {
                let wild = lying.filter(|tile| tile.is_wild() && self.serving.contains(dish))?;
                Some((from, wild))
            })
            .flat_map(move |(from, wild)| {
                self.spaces_for(seat, wild).map(move |to| Action::MoveWild { from, to })
            })
    }

    /// O11
    pub(super) fn trades(&self) -> impl Iterator<Item = Action> {
        self.tradable(self.roller).flat_map(|mine| {
            self.opponents_tradable().map(move |theirs| Action::Trade { mine, theirs })
        })
    }

    fn opponents_tradable(&self) -> impl Iterator<Item = CheckId> {
        Seat::all(self.players())
            .filter(|&seat| seat != self.roller)
            .flat_map(|seat| self.tradable(seat))
    }

    fn tradable(&self, seat: Seat) -> impl Iterator<Item = CheckId> {
        let checks = self.checks(seat).iter().filter(move |_| !self.is_helper(seat));
        checks.filter(|check| self.may_trade(check)).map(|check| check.id)
    }

    /// Unfinished checks may, less those that Gentle Mix Up protects (O11, O22).
    pub(super) fn may_trade(&self, check: &DealtCheck) -> bool {
        check.empty_spaces() > usize::from(self.gentle_mix_up)
    }
}
