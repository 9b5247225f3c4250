//! The judge of the bell (O7, O14, O17).

use arrayvec::ArrayVec;
use protocol::bell::{Mistake, Press, Ring, Verdict};
use protocol::orders_up::{Event, Face};
use protocol::{Millis, Refusal, Seat, Seats};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{OrdersUp, Phase};
use crate::Rules;

/// Every press of one window, people's and bots', in any order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Race {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub presses: Vec<Press>,
    /// By seat; a seat past the end has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub head_starts: Vec<Millis>,
    /// Play stopped while the die was still tumbling.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub face_unseen: bool,
}

impl OrdersUp {
    /// The face that has been rolled, while its presses have yet to be judged.
    pub fn face_to_judge(&self) -> Option<Face> {
        match self.phase {
            Phase::Bell { face, .. } => Some(face),
            _ => None,
        }
    }

    /// Those who are neither on Break nor out of this race.
    pub fn may_ring(&self) -> Seats {
        match self.phase {
            Phase::Bell { wrong, .. } => self.racers().minus(wrong),
            _ => Seats::EMPTY,
        }
    }

    pub(super) fn racers(&self) -> Seats {
        Seats::from_iter(Seat::all(self.players())).minus(self.on_break.or(self.helpers.unlucky()))
    }

    /// Judges one window. If the face was not seen, or the race is still open, the mistakes
    /// stand and the same face waits for another window.
    pub fn judge(&mut self, race: &Race, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let Phase::Bell { face, wrong } = self.phase else { return Err(Refusal::Illegal) };
        if race.presses.iter().any(|press| press.seat.index() >= self.players()) {
            return Err(Refusal::NoSuchSeat);
        }

        let mut rings: ArrayVec<Ring, { Seat::LIMIT }> = Seat::all(self.players())
            .filter(|&seat| !wrong.contains(seat))
            .filter_map(|seat| self.first_ring(seat, face, race))
            .collect();
        rings.sort_unstable_by_key(|ring| (ring.adjusted(), ring.seat));
        let mistaken = rings.iter().filter(|ring| ring.mistake.is_some()).map(|ring| ring.seat);
        let wrong = wrong.or(mistaken.collect());
        let verdict = self.verdict(&rings);
        self.phase = Phase::Bell { face, wrong };

        let race_is_open =
            face == Face::OrdersUp && verdict.is_none() && !self.may_ring().is_empty();
        let waits = race.face_unseen || race_is_open;
        if !waits {
            events.push(Event::Landed { seat: self.roller, face });
        }
        events.extend(rings.into_iter().map(Event::Rang));
        if !waits {
            if face == Face::OrdersUp {
                events.push(verdict.map_or(Event::RaceVoid, Event::RaceWon));
            }
            self.after_bell(face, wrong, verdict.map(|verdict| verdict.winner), events);
        }
        Ok(())
    }

    fn first_ring(&self, seat: Seat, face: Face, race: &Race) -> Option<Ring> {
        let is_barred = !self.racers().contains(seat);
        let mistake =
            |at| Mistake::of((!race.face_unseen).then_some(at), is_barred, face == Face::OrdersUp);
        let times = race.presses.iter().filter(|press| press.seat == seat).map(|press| press.at);
        let at = times.filter(|&at| !self.is_helper(seat) || mistake(at).is_none()).min()?;
        let head_start = race.head_starts.get(seat.index()).copied().unwrap_or_default();
        Some(Ring { seat, at, head_start, mistake: mistake(at) })
    }

    /// `rings` are in finishing order.
    fn verdict(&mut self, rings: &[Ring]) -> Option<Verdict> {
        let good = rings.iter().filter(|ring| ring.mistake.is_none());
        let best = good.clone().next()?.adjusted();
        let fastest: Seats =
            good.clone().take_while(|ring| ring.adjusted() == best).map(|ring| ring.seat).collect();
        let lot = if fastest.len() > 1 { self.chance.random_range(0..fastest.len()) } else { 0 };
        let margin = good.clone().nth(1).map(|second| second.adjusted() - best);
        Some(Verdict { winner: fastest.iter().nth(lot)?, fastest, margin })
    }
}
