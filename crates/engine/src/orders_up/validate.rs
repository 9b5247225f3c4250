//! Whether a position read from outside is legal.

use protocol::orders_up::{Face, allowed_checks};
use protocol::{Flaw, GameKind, Seat, Seats};

use super::{HELPERS_DISHES, OrdersUp, Phase, SERVING_AREA, STACKS};
use crate::Rules;

impl OrdersUp {
    pub(super) fn validate_pieces(&self) -> Result<(), Flaw> {
        Flaw::Players.unless(GameKind::OrdersUp.players().contains(&self.players()))?;

        let size = |seat| match self.checks(seat) {
            [check] if self.is_helper(seat) => check.tiles.len() == HELPERS_DISHES,
            checks => {
                !self.is_helper(seat)
                    && allowed_checks(self.players()).any(|it| usize::from(it) == checks.len())
                    && self.seats.iter().all(|others| others.len() <= checks.len())
                    && checks.iter().all(|it| it.tiles.len() == self.kitchen.plan().spaces())
            }
        };
        let mut numbers: Vec<u8> = self.seats.iter().flatten().map(|check| check.id.0).collect();
        numbers.sort_unstable();
        Flaw::Checks.unless(
            Seat::all(self.players()).all(size)
                && numbers.is_sorted_by(|a, b| a < b)
                && numbers.iter().all(|&number| usize::from(number) < self.kitchen.checks().len()),
        )?;
        let mut spaces = Seat::all(self.players()).flat_map(|seat| self.spaces(seat));
        Flaw::Checks.unless(
            spaces.all(|(_, dish, tile)| tile.is_none_or(|it| self.kitchen.fits(it, dish))),
        )?;

        let placed = self.seats.iter().flatten().flat_map(|check| check.tiles).flatten();
        let loose = self.stacks.iter().flatten().copied().chain(self.serving.tiles());
        let mut tiles = Vec::from_iter(placed.chain(loose));
        if let Phase::Place { tile, .. } = self.phase {
            tiles.push(tile);
        }
        tiles.sort_unstable();
        let tallest = (self.kitchen.plan().size() - SERVING_AREA).div_ceil(STACKS);
        Flaw::Tiles.unless(
            tiles.into_iter().eq(self.kitchen.tiles())
                && self.stacks.iter().all(|stack| stack.len() <= tallest),
        )
    }

    pub(super) fn validate_phase(&self) -> Result<(), Flaw> {
        let named = match self.phase {
            Phase::Roll => Seats::EMPTY,
            Phase::Bell { wrong: seats, .. } | Phase::Trade { owing: seats } => seats,
            Phase::GiveBack { owing, winner, .. } => owing.or(winner.into_iter().collect()),
            Phase::Take { seat, .. } | Phase::Place { seat, .. } | Phase::CheckPlease { seat } => {
                Seats::of(seat)
            }
            Phase::Over(outcome) => outcome.winners,
        };
        let seated = Seats::from_iter(Seat::all(self.players()));
        let others = self.on_break.or(self.helpers.seats).with(self.roller);
        Flaw::Seat.unless(named.or(others).minus(seated).is_empty())?;

        let finished: Seats = seated.iter().filter(|&seat| self.empty_spaces(seat) == 0).collect();
        let has_take = |face, seat| match face {
            Face::OrdersUp => !self.on_break.contains(seat),
            Face::FreeMeal => seat == self.roller,
            _ => false,
        };
        let follows = match self.phase {
            Phase::CheckPlease { .. } => finished == named,
            Phase::Over(outcome) if outcome.kitchen_closed => {
                finished.is_empty() && self.kitchen_is_closed() && named == self.leaders()
            }
            Phase::Over(_) => finished == named && named.len() == 1,
            _ if !finished.is_empty() => false,
            Phase::Roll | Phase::Bell { .. } => {
                (self.serving.len() >= SERVING_AREA || self.stacks_are_empty())
                    && !self.kitchen_is_closed()
            }
            Phase::GiveBack { face, owing, winner } => {
                !owing.is_empty()
                    && owing.iter().all(|seat| self.has_tiles(seat))
                    && winner.is_none_or(|seat| face == Face::OrdersUp && !owing.contains(seat))
            }
            Phase::Take { face, seat } | Phase::Place { face, seat, .. } => has_take(face, seat),
            Phase::Trade { .. } => true,
        };
        let can_choose = self.chooser().is_none_or(|seat| !self.actions(seat).is_empty());
        Flaw::Phase.unless(follows && can_choose && !self.on_break.contains(self.roller))
    }
}
