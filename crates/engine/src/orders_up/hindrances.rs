//! Why a piece is of no use now.

use protocol::{Hindrance, Piece, Seat};

use super::{OrdersUp, Phase};
use crate::Rules;

impl OrdersUp {
    /// What stops `seat` from using each piece. With `None`, nobody who is asking may move.
    pub fn hindrances(&self, seat: Option<Seat>) -> Vec<(Piece, Hindrance)> {
        let seat = seat.filter(|&seat| self.chooser() == Some(seat));
        let taker = seat.filter(|_| matches!(self.phase, Phase::Take { .. }));
        let piles = self.serving.piles().filter_map(|(tile, _)| {
            let why = match taker {
                Some(seat) if self.can_take(seat, tile) => return None,
                Some(_) => Hindrance::NoSpace,
                None => Hindrance::NoTake,
            };
            Some((Piece::Pile(tile), why))
        });
        let may_draw = taker.is_some_and(|seat| self.takes(seat).next().is_none());
        let stacks = (0..).zip(&self.stacks).filter_map(|(stack, tiles)| {
            let why = if tiles.is_empty() { Hindrance::StackEmpty } else { Hindrance::NoDraw };
            (tiles.is_empty() || !may_draw).then_some((Piece::Stack(stack), why))
        });
        let spaces = seat.into_iter().flat_map(|seat| self.spaces(seat));
        let spaces = spaces.filter_map(|(space, _, tile)| {
            let why = match (self.phase, tile) {
                (Phase::GiveBack { .. }, None) => Hindrance::SpaceEmpty,
                (Phase::Take { .. } | Phase::Place { .. }, Some(_)) => Hindrance::SpaceTaken,
                (Phase::Take { .. } | Phase::Place { .. }, None) => Hindrance::OtherDish,
                _ => return None,
            };
            Some((Piece::Space(space), why))
        });
        let owners =
            Seat::all(self.players()).filter(|_| matches!(self.phase, Phase::Trade { .. }));
        let checks = owners.flat_map(|owner| self.checks(owner).iter().map(move |it| (owner, it)));
        let checks = checks.filter_map(|(owner, check)| {
            let why = match check.empty_spaces() {
                _ if self.is_helper(owner) => Hindrance::CheckKept,
                _ if self.may_trade(check) => return None,
                0 => Hindrance::CheckFinished,
                _ => Hindrance::CheckProtected,
            };
            Some((Piece::Check(check.id), why))
        });
        piles.chain(stacks).chain(spaces).chain(checks).collect()
    }
}
