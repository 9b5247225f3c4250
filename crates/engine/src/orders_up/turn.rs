//! Carrying out a choice, and all that follows by itself.

use protocol::orders_up::{Action, CheckId, Event, Face, Outcome, Space, Tile};
use protocol::{Seat, Seats};

use super::{OrdersUp, Phase, SERVING_AREA};
use crate::Rules;

impl OrdersUp {
    /// `action` has passed [`Self::allows`].
    pub(super) fn carry_out(&mut self, seat: Seat, action: Action, events: &mut Vec<Event>) {
        match (self.phase, action) {
            (_, Action::Roll) => {
                let face = self.roll();
                events.push(Event::Rolled { seat });
                self.phase = Phase::Bell { face, wrong: Seats::EMPTY };
            }
            (Phase::GiveBack { face, owing, winner }, Action::GiveBack { from }) => {
                if let Some(tile) = self.replace(seat, from, None) {
                    self.serving.add(tile);
                    events.push(Event::GaveBack { seat, tile, from });
                }
                self.collect_penalties(face, owing.without(seat), winner, events);
            }
            (_, Action::Take { tile, to }) => {
                self.take(seat, tile, to, events);
                self.end_take(seat, events);
            }
            (_, Action::MoveWild { from, to }) => {
                if let Some((dish, Some(wild))) = self.space(seat, from) {
                    self.take(seat, dish, from, events);
                    self.replace(seat, to, Some(wild));
                    events.push(Event::MovedWild { seat, wild, from, to });
                }
                self.end_take(seat, events);
            }
            (Phase::Take { face, .. }, Action::Draw { stack }) => {
                self.draw(face, seat, stack, events);
            }
            (Phase::Place { tile, .. }, Action::Place { to }) => self.place(seat, tile, to, events),
            (_, Action::Lapse) => self.lapse(seat, events),
            (Phase::Trade { owing }, Action::Trade { mine, theirs }) => {
                self.trade(mine, theirs, events);
                self.collect_penalties(Face::MixUp, owing, None, events);
            }
            (_, Action::CheckPlease) => {
                self.end(Outcome { winners: Seats::of(seat), kitchen_closed: false }, events);
            }
            _ => {}
        }
    }

    /// Goes on from a judged bell. Only a trade comes before the penalties (O15).
    pub(super) fn after_bell(
        &mut self,
        face: Face,
        wrong: Seats,
        winner: Option<Seat>,
        events: &mut Vec<Event>,
    ) {
        if face == Face::MixUp {
            if self.trades().next().is_some() {
                self.phase = Phase::Trade { owing: wrong };
                return;
            }
            events.push(Event::NoTrade { seat: self.roller });
        }
        self.collect_penalties(face, wrong, winner, events);
    }

    /// Asks for the next penalty (O13, O14), or with none left carries out the face.
    fn collect_penalties(
        &mut self,
        face: Face,
        owing: Seats,
        winner: Option<Seat>,
        events: &mut Vec<Event>,
    ) {
        let owing: Seats = owing.iter().filter(|&seat| self.has_tiles(seat)).collect();
        if !owing.is_empty() {
            self.phase = Phase::GiveBack { face, owing, winner };
            return;
        }
        match (face, winner) {
            (Face::OrdersUp, Some(winner)) => return self.offer_take(face, winner, events),
            (Face::FreeMeal, _) => return self.offer_take(face, self.roller, events),
            (Face::AddTwo, _) => self.serve(2, events),
            (Face::Break, _) => self.on_break = self.on_break.with(self.roller),
            (Face::OrdersUp, None) | (Face::MixUp, _) => {}
        }
        self.pass_die(events);
    }

    fn offer_take(&mut self, face: Face, seat: Seat, events: &mut Vec<Event>) {
        if self.stacks_are_empty() && !self.can_use_serving_area(seat) {
            self.lapse(seat, events);
        } else {
            self.phase = Phase::Take { face, seat };
        }
    }

    fn lapse(&mut self, seat: Seat, events: &mut Vec<Event>) {
        events.push(Event::Lapsed { seat });
        self.pass_die(events);
    }

    fn take(&mut self, seat: Seat, tile: Tile, to: Space, events: &mut Vec<Event>) {
        self.serving.remove(tile);
        self.replace(seat, to, Some(tile));
        events.push(Event::Took { seat, tile, to });
    }

    /// O9. The player is asked where the tile goes only if there is a choice.
    fn draw(&mut self, face: Face, seat: Seat, stack: u8, events: &mut Vec<Event>) {
        if self.is_helper(seat) {
            self.turn_up_a_fit(seat, stack.into());
        }
        let Some(tile) = self.stacks[usize::from(stack)].pop() else { return };
        let (first, second) = {
            let mut spaces = self.spaces_for(seat, tile);
            (spaces.next(), spaces.next())
        };
        events.push(Event::Drew { seat, tile, stack, fits: first.is_some() });
        match (first, second) {
            (Some(to), None) => self.place(seat, tile, to, events),
            (Some(_), Some(_)) => self.phase = Phase::Place { face, seat, tile },
            (None, _) => {
                self.serving.add(tile);
                self.pass_die(events);
            }
        }
    }

    fn place(&mut self, seat: Seat, tile: Tile, to: Space, events: &mut Vec<Event>) {
        self.replace(seat, to, Some(tile));
        events.push(Event::Placed { seat, tile, to });
        self.end_take(seat, events);
    }

    /// O20
    fn end_take(&mut self, seat: Seat, events: &mut Vec<Event>) {
        if self.empty_spaces(seat) == 0 {
            self.phase = Phase::CheckPlease { seat };
        } else {
            self.pass_die(events);
        }
    }

    /// O11
    fn trade(&mut self, mine: CheckId, theirs: CheckId, events: &mut Vec<Event>) {
        let find = |id| {
            Seat::all(self.players()).find_map(|seat| {
                let slot = self.checks(seat).iter().position(|check| check.id == id)?;
                Some((seat, slot, self.checks(seat)[slot]))
            })
        };
        if let (Some((seat, my_slot, given)), Some((with, their_slot, got))) =
            (find(mine), find(theirs))
        {
            self.seats[seat.index()][my_slot] = got;
            self.seats[with.index()][their_slot] = given;
            events.push(Event::Traded { seat, with, gave: mine, got: theirs });
        }
    }

    /// Turns tiles up from the tallest stack, as far as there are any (O5, O10).
    fn serve(&mut self, count: usize, events: &mut Vec<Event>) {
        for _ in 0..count {
            let tallest = self.stacks.iter_mut().enumerate().rev().max_by_key(|(_, s)| s.len());
            let Some((stack, Some(tile))) = tallest.map(|(n, tiles)| (n, tiles.pop())) else {
                return;
            };
            self.serving.add(tile);
            events.push(Event::Served { tile, stack: stack as u8 });
        }
    }

    /// Opens the next turn (O5, O6, O12, O21).
    fn pass_die(&mut self, events: &mut Vec<Event>) {
        self.roller = self.roller.left(self.players());
        self.on_break = self.on_break.without(self.roller);
        self.serve(SERVING_AREA.saturating_sub(self.serving.len()), events);
        self.phase = Phase::Roll;
        if self.kitchen_is_closed() {
            self.end(Outcome { winners: self.leaders(), kitchen_closed: true }, events);
        }
    }

    pub(super) fn kitchen_is_closed(&self) -> bool {
        self.stacks_are_empty()
            && !Seat::all(self.players()).any(|seat| self.can_use_serving_area(seat))
    }

    /// Those with the fewest empty spaces.
    pub(super) fn leaders(&self) -> Seats {
        let seats = Seat::all(self.players());
        let fewest = seats.clone().map(|seat| self.empty_spaces(seat)).min();
        seats.filter(|&seat| Some(self.empty_spaces(seat)) == fewest).collect()
    }

    fn end(&mut self, outcome: Outcome, events: &mut Vec<Event>) {
        self.phase = Phase::Over(outcome);
        events.push(Event::Ended(outcome));
    }
}
