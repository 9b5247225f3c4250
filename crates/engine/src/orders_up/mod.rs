//! Order's Up!: dice, food tiles and a race for the bell.

mod bell;
mod choices;
mod helpers;
mod hindrances;
mod serving;
#[cfg(test)]
mod tests;
mod turn;
mod validate;

use std::sync::Arc;

use protocol::kitchen::TileSet;
use protocol::orders_up::{
    Action, Check, CheckId, Event, Face, Outcome, Space, Spaces, Stage, Tile, View, allowed_checks,
    usual_checks,
};
use protocol::{Flaw, GameKind, Options, Refusal, Seat, Seats};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::{Chance, Rules, first_seat, is_default, refuse};
pub use bell::Race;
use helpers::{HELPERS_DISHES, Helpers};
pub use protocol::bell::FALSE_START_LIMIT;
use serving::Serving;

const SERVING_AREA: usize = 4;
const STACKS: usize = 4;
const ON_THE_HOUSE: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct OrdersUp {
    #[serde(default = "TileSet::diner", skip_serializing_if = "TileSet::is_diner")]
    kitchen: Arc<TileSet>,
    /// Each seat's checks.
    seats: Vec<Vec<DealtCheck>>,
    serving: Serving,
    /// The top tile is the last.
    stacks: [Vec<Tile>; STACKS],
    roller: Seat,
    on_break: Seats,
    phase: Phase,
    gentle_mix_up: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    helpers: Helpers,
    chance: Chance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Phase {
    Roll,
    /// `wrong` holds those who rang wrong before an interruption.
    Bell {
        face: Face,
        wrong: Seats,
    },
    /// The first of `owing` from the roller leftwards must pay.
    GiveBack {
        face: Face,
        owing: Seats,
        winner: Option<Seat>,
    },
    Take {
        face: Face,
        seat: Seat,
    },
    Place {
        face: Face,
        seat: Seat,
        tile: Tile,
    },
    Trade {
        owing: Seats,
    },
    CheckPlease {
        seat: Seat,
    },
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct DealtCheck {
    id: CheckId,
    tiles: Spaces<Option<Tile>>,
}

impl DealtCheck {
    /// A little helper's check has only the last few.
    fn dishes<'a>(&self, kitchen: &'a TileSet) -> &'a [Tile] {
        let printed = &kitchen.checks()[usize::from(self.id.0)];
        &printed[printed.len() - self.tiles.len()..]
    }

    fn empty_spaces(&self) -> usize {
        self.tiles.iter().filter(|tile| tile.is_none()).count()
    }

    fn face_up(&self, kitchen: &TileSet, owner: Seat) -> Check {
        let dishes = self.dishes(kitchen).iter().copied().collect();
        Check { id: self.id, owner, dishes, tiles: self.tiles }
    }
}

impl OrdersUp {
    /// Deals the checks and lays out the tiles (O1 to O4).
    pub fn new(
        kitchen: Arc<TileSet>,
        players: usize,
        helpers: Seats,
        first: Option<Seat>,
        options: Options,
        mut chance: Chance,
    ) -> Result<OrdersUp, Refusal> {
        let roller = first_seat(GameKind::OrdersUp, players, helpers, first, &mut chance)?;
        let each = options.checks.unwrap_or(usual_checks(players));
        if !allowed_checks(players).contains(&each) {
            return Err(Refusal::CheckCount { max: *allowed_checks(players).end() });
        }

        let blank = |(number, dishes): (u8, &Spaces<Tile>)| DealtCheck {
            id: CheckId(number),
            tiles: dishes.iter().map(|_| None).collect(),
        };
        let mut checks = Vec::from_iter((0..).zip(kitchen.checks()).map(blank));
        checks.shuffle(&mut chance);
        let mut tiles = Vec::from_iter(kitchen.tiles());
        tiles.shuffle(&mut chance);
        let (face_up, face_down) = tiles.split_at(SERVING_AREA);
        let cut = |stack| stack * face_down.len() / STACKS;

        let mut game = OrdersUp {
            kitchen,
            seats: checks.chunks(each.into()).take(players).map(<[_]>::to_vec).collect(),
            serving: face_up.to_vec().into(),
            stacks: std::array::from_fn(|n| face_down[cut(n)..cut(n + 1)].to_vec()),
            roller,
            on_break: Seats::EMPTY,
            phase: Phase::Roll,
            gentle_mix_up: options.gentle_mix_up,
            helpers: Helpers { seats: helpers, lucky: Seats::EMPTY },
            chance,
        };
        for seat in Seat::all(players) {
            let help = if seat == Seat::FIRST { options.help.into() } else { 0 };
            match &mut game.seats[seat.index()] {
                checks if helpers.contains(seat) => {
                    checks.truncate(1);
                    checks[0].tiles.truncate(HELPERS_DISHES);
                }
                _ if options.on_the_house => game.serve_on_the_house(seat, ON_THE_HOUSE),
                _ => game.serve_on_the_house(seat, help),
            }
        }
        Ok(game)
    }

    /// Each of the seat's checks starts with so many dishes from the stacks, but never all (O2).
    fn serve_on_the_house(&mut self, seat: Seat, count: usize) {
        let mut pull = |dish| {
            let holding = self.stacks.iter_mut().filter(|stack| stack.contains(&dish));
            let stack = holding.max_by_key(|stack| stack.len())?;
            Some(stack.remove(stack.iter().position(|&tile| tile == dish)?))
        };
        for check in &mut self.seats[seat.index()] {
            let count = count.min(check.tiles.len() - 1);
            let spaces = check.dishes(&self.kitchen).iter().copied().zip(&mut check.tiles).rev();
            let served = spaces.filter_map(|(dish, space)| Some((pull(dish)?, space)));
            served.take(count).for_each(|(tile, space)| *space = Some(tile));
        }
    }

    pub fn kitchen(&self) -> &TileSet {
        &self.kitchen
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    fn checks(&self, seat: Seat) -> &[DealtCheck] {
        &self.seats[seat.index()]
    }

    /// Each of a seat's spaces, with its dish and its tile.
    fn spaces(&self, seat: Seat) -> impl Iterator<Item = (Space, Tile, Option<Tile>)> {
        self.checks(seat).iter().flat_map(|check| {
            let spaces = (0..).zip(check.dishes(&self.kitchen)).zip(&check.tiles);
            spaces.map(|((index, &dish), &tile)| (Space { check: check.id, index }, dish, tile))
        })
    }

    fn space(&self, seat: Seat, space: Space) -> Option<(Tile, Option<Tile>)> {
        let check = self.checks(seat).iter().find(|check| check.id == space.check)?;
        let index = usize::from(space.index);
        Some((*check.dishes(&self.kitchen).get(index)?, check.tiles[index]))
    }

    /// Lays `tile` on a space, or clears it, and returns what lay there.
    fn replace(&mut self, seat: Seat, space: Space, tile: Option<Tile>) -> Option<Tile> {
        let check = self.seats[seat.index()].iter_mut().find(|check| check.id == space.check)?;
        std::mem::replace(check.tiles.get_mut(usize::from(space.index))?, tile)
    }

    fn empty_spaces(&self, seat: Seat) -> usize {
        self.checks(seat).iter().map(DealtCheck::empty_spaces).sum()
    }

    fn has_tiles(&self, seat: Seat) -> bool {
        self.checks(seat).iter().any(|check| check.tiles.iter().any(Option::is_some))
    }

    fn stacks_are_empty(&self) -> bool {
        self.stacks.iter().all(Vec::is_empty)
    }

    fn chooser(&self) -> Option<Seat> {
        match self.phase {
            Phase::Roll | Phase::Trade { .. } => Some(self.roller),
            Phase::GiveBack { owing, .. } => {
                self.roller.leftwards(self.players()).find(|&seat| owing.contains(seat))
            }
            Phase::Take { seat, .. } | Phase::Place { seat, .. } | Phase::CheckPlease { seat } => {
                Some(seat)
            }
            Phase::Bell { .. } | Phase::Over(_) => None,
        }
    }
}

impl Rules for OrdersUp {
    type Action = Action;
    type Event = Event;
    type View = View;

    fn players(&self) -> usize {
        self.seats.len()
    }

    fn helpers(&self) -> Seats {
        self.helpers.seats
    }

    fn awaited(&self) -> Seats {
        self.chooser().into_iter().collect()
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        if self.chooser() == Some(seat) {
            self.offer(seat, actions);
        }
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if self.chooser() != Some(seat) || !self.allows(seat, action) {
            return Err(refuse(seat, self.awaited()));
        }
        self.carry_out(seat, action, events);
        Ok(())
    }

    fn view(&self, _seat: Option<Seat>) -> View {
        let (stage, face) = match self.phase {
            Phase::Roll => (Stage::Roll, None),
            Phase::Bell { face, .. } => (Stage::Bell, Some(face)),
            Phase::GiveBack { face, .. } => (Stage::GiveBack, Some(face)),
            Phase::Take { face, .. } => (Stage::Take, Some(face)),
            Phase::Place { face, tile, .. } => (Stage::Place(tile), Some(face)),
            Phase::Trade { .. } => (Stage::Trade, Some(Face::MixUp)),
            Phase::CheckPlease { .. } => (Stage::CheckPlease, None),
            Phase::Over(outcome) => (Stage::Over(outcome), None),
        };
        View {
            checks: Seat::all(self.players())
                .flat_map(|seat| {
                    self.checks(seat).iter().map(move |check| check.face_up(&self.kitchen, seat))
                })
                .collect(),
            serving: self.serving.piles().collect(),
            stacks: self.stacks.each_ref().map(|stack| stack.len() as u8),
            roller: self.roller,
            on_break: self.on_break,
            face,
            stage,
            awaited: self.chooser(),
            gentle_mix_up: self.gentle_mix_up,
        }
    }

    fn validate(&self) -> Result<(), Flaw> {
        self.validate_pieces()?;
        self.validate_phase()
    }
}
