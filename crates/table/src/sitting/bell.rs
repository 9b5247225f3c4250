//! The table's part in a race: bots' presses, head starts and late slaps.

use bots::bell::Reflexes;
use engine::orders_up::{FALSE_START_LIMIT, Race};
use protocol::bell::{Batch, Plan, Press, Ring, Verdict};
use protocol::orders_up::{Action, Event, Face};
use protocol::{Millis, Refusal, Seat, Seats};

use super::Sitting;
use crate::fair_bell;
use crate::game::{Entry, Game};

/// A slower ring says that the player was away, not how quick they are.
const SLOWEST_TIMED: Millis = Millis(5000);

/// What is needed to time those who had not rung by the verdict.
#[derive(Clone, Copy)]
pub(super) struct LastRace {
    winner: Ring,
    unheard: Seats,
    /// What Fair bell gives to each who rang and lost.
    gain: Millis,
    has_runner_up: bool,
}

impl Sitting {
    pub(super) fn note_roll(&mut self, entry: &Entry) {
        if matches!(entry, Entry::OrdersUp(_, Action::Roll)) {
            self.window_head_starts = self.save.players.iter().map(|p| p.head_start).collect();
        }
    }

    pub(super) fn plan(&self) -> Option<Plan> {
        let Game::OrdersUp(game) = &self.save.position else { return None };
        let (face, may_ring) = (game.face_to_judge()?, game.may_ring());
        // The tutorial's bot leaves the bell to the learner, unless the learner may not ring.
        let people_in = may_ring.and(self.save.people());
        let learner_is_out = face == Face::OrdersUp && people_in.is_empty();
        let ringers = self.save.seats().filter(|_| !self.is_tutorial || learner_is_out);
        let bot_presses = ringers.filter_map(|(seat, player)| {
            let reflexes = Reflexes::of(player.played_by()?);
            let at = reflexes.press(face, may_ring.contains(seat), &mut self.generator(seat))?;
            Some(Press { seat, at })
        });
        Some(Plan {
            is_race: face == Face::OrdersUp,
            // The window must not wait for a bot that will not ring.
            may_ring: if self.is_tutorial && !learner_is_out { people_in } else { may_ring },
            false_start_limit: FALSE_START_LIMIT,
            head_starts: self.window_head_starts.clone(),
            bot_presses: bot_presses.collect(),
        })
    }

    pub(super) fn judge(&mut self, batch: &Batch) -> Result<(), Refusal> {
        let plan = self.plan().ok_or(Refusal::Illegal)?;
        for press in &batch.presses {
            self.check_ringer(press)?;
            if press.at > batch.until {
                return Err(Refusal::Malformed("a press comes after its window closed".into()));
            }
        }
        let people = self.save.people().iter().filter_map(|seat| {
            batch.presses.iter().filter(|press| press.seat == seat).min_by_key(|press| press.at)
        });
        let bots = plan.bot_presses.iter().filter(|press| press.at <= batch.until);
        let has_head_starts = plan.head_starts.iter().any(|&start| start > Millis::ZERO);
        let race = Race {
            presses: people.chain(bots).copied().collect(),
            head_starts: if has_head_starts { plan.head_starts } else { Vec::new() },
            face_unseen: batch.until < Millis::ZERO,
        };
        self.perform(Entry::Race(race))?;

        let events = &self.history.orders_up[self.history.len() - self.request.events..];
        let (mut rings, mut won) = (Vec::new(), None);
        for event in events {
            match *event {
                Event::Rang(ring) => rings.push(ring),
                Event::RaceWon(verdict) => won = Some(verdict),
                _ => {}
            }
        }
        self.last_race = won.and_then(|verdict| self.settle(verdict, &rings, plan.may_ring));
        Ok(())
    }

    /// Each player is timed once a race.
    pub(crate) fn late_ring(&mut self, press: Press) -> Result<(), Refusal> {
        self.check_ringer(&press)?;
        let mut race = (self.last_race)
            .filter(|race| race.unheard.contains(press.seat) && press.at >= race.winner.at)
            .ok_or(Refusal::Stale)?;
        self.note_loser(&mut race, press);
        self.last_race = Some(race);
        Ok(())
    }

    fn check_ringer(&self, press: &Press) -> Result<(), Refusal> {
        match self.save.players.get(press.seat.index()) {
            None => Err(Refusal::NoSuchSeat),
            Some(player) if player.played_by().is_some() => Err(Refusal::NotYourMove),
            Some(_) => Ok(()),
        }
    }

    /// `rings` are in finishing order.
    fn settle(&mut self, verdict: Verdict, rings: &[Ring], may_ring: Seats) -> Option<LastRace> {
        let winner = *rings.iter().find(|ring| ring.seat == verdict.winner)?;
        let players = self.save.players.len();
        let mut race = LastRace {
            winner,
            unheard: may_ring.minus(rings.iter().map(|ring| ring.seat).collect()),
            gain: Millis::ZERO,
            has_runner_up: false,
        };
        if self.save.options.fair_bell {
            race.gain = fair_bell::pay_stake(self.head_start(winner.seat), players);
        }
        self.time(Press { seat: winner.seat, at: winner.at });
        for ring in rings.iter().filter(|ring| ring.mistake.is_none() && ring.seat != winner.seat) {
            self.note_loser(&mut race, Press { seat: ring.seat, at: ring.at });
        }
        Some(race)
    }

    fn note_loser(&mut self, race: &mut LastRace, press: Press) {
        race.unheard = race.unheard.without(press.seat);
        self.time(press);
        if !self.save.options.fair_bell {
            return;
        }
        if !std::mem::replace(&mut race.has_runner_up, true) {
            let margin = press.at - *self.head_start(press.seat) - race.winner.adjusted();
            fair_bell::trim(self.head_start(race.winner.seat), race.winner.head_start, margin);
        }
        if self.save.people().contains(press.seat) {
            fair_bell::credit(self.head_start(press.seat), race.gain);
        }
    }

    fn head_start(&mut self, seat: Seat) -> &mut Millis {
        &mut self.save.players[seat.index()].head_start
    }

    fn time(&mut self, press: Press) {
        if self.save.people().contains(press.seat) && press.at <= SLOWEST_TIMED {
            self.request.timed_rings.push(press);
        }
    }
}
