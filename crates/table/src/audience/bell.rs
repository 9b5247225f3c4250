//! The table's part in a race: bots' presses, head starts and late slaps.

use game::{Entry, Match, Race, Roll, fair_bell};
use protocol::bell::{Batch, Plan, Press, Ring, Verdict};
use protocol::{Millis, Refusal, Seat, Seats};

#[derive(Default)]
pub(super) struct Bell {
    /// The head starts that the screen was told with the roll.
    head_starts: Vec<Millis>,
    last_race: Option<LastRace>,
}

/// What is needed to time those who had not rung by the verdict.
struct LastRace {
    winner: Ring,
    unheard: Seats,
    /// What Fair bell gives to each who rang and lost.
    gain: Millis,
    has_runner_up: bool,
}

impl Bell {
    pub(super) fn note_head_starts(&mut self, r#match: &Match) {
        self.head_starts = r#match.save().players.iter().map(|player| player.head_start).collect();
    }

    pub(super) fn forget_last_race(&mut self) {
        self.last_race = None;
    }

    pub(super) fn plan(&self, r#match: &Match) -> Option<Plan> {
        let save = r#match.save();
        let Roll { is_race, may_ring } = r#match.game().roll()?;
        // The tutorial's bot leaves the bell to the learner, unless the learner may not ring.
        let people_in = may_ring.and(save.people());
        let bots_ring = !r#match.is_tutorial() || (is_race && people_in.is_empty());
        // A head start is the person's, and no stand-in's.
        let head_starts = (save.players.iter().zip(&self.head_starts))
            .map(|(player, &start)| player.stand_in.map_or(start, |_| Millis::ZERO));
        Some(Plan {
            is_race,
            // The window must not wait for a bot that will not ring.
            may_ring: if bots_ring { may_ring } else { people_in },
            helpers: save.helpers(),
            head_starts: head_starts.collect(),
            bot_presses: if bots_ring { r#match.bot_presses() } else { Vec::new() },
        })
    }

    /// Returns the good rings of a race that was won.
    pub(super) fn judge(
        &mut self,
        r#match: &mut Match,
        batch: &Batch,
    ) -> Result<Vec<Press>, Refusal> {
        let plan = self.plan(r#match).ok_or(Refusal::Illegal)?;
        for press in &batch.presses {
            check_ringer(r#match, press)?;
            if press.at > batch.until {
                return Err(Refusal::Malformed("a press comes after its window closed".into()));
            }
        }
        let people = r#match.save().people().iter().filter_map(|seat| {
            let own = batch.presses.iter().filter(|press| press.seat == seat);
            own.filter(|it| !plan.is_noise(seat, Some(it.at))).min_by_key(|press| press.at)
        });
        let bots = plan.bot_presses.iter().filter(|press| press.at <= batch.until);
        let has_head_starts = plan.head_starts.iter().any(|&start| start > Millis::ZERO);
        let mut presses: Vec<Press> = people.chain(bots).copied().collect();
        if was_cut_short(&plan, &presses, batch.until) {
            presses.retain(|press| plan.is_foul(press.seat, Some(press.at)));
        }
        let race = Race {
            presses,
            head_starts: if has_head_starts { plan.head_starts } else { Vec::new() },
            face_unseen: batch.until < Millis::ZERO,
        };
        let before = r#match.game().events();
        r#match.perform(Entry::Race(race))?;

        let (mut rings, won) = r#match.game().rings(before);
        // A helper's time says nothing of anyone's speed.
        rings.retain(|ring| !plan.helpers.contains(ring.seat));
        let racers = plan.may_ring.minus(plan.helpers);
        self.last_race = won.and_then(|verdict| LastRace::settle(r#match, verdict, &rings, racers));
        Ok(rings.iter().filter(|_| won.is_some()).filter_map(good_press).collect())
    }

    /// Each player is timed once a race.
    pub(super) fn late_ring(&mut self, r#match: &mut Match, press: Press) -> Result<(), Refusal> {
        check_ringer(r#match, &press)?;
        let race = (self.last_race.as_mut())
            .filter(|race| race.unheard.contains(press.seat) && press.at >= race.winner.at)
            .filter(|_| !r#match.game().progress().is_over)
            .ok_or(Refusal::Stale)?;
        race.note_loser(r#match, press);
        r#match.credit_late_ring(press);
        Ok(())
    }
}

impl LastRace {
    /// `rings` are in finishing order. A race with no rival in it says nothing of anyone's speed.
    fn settle(
        r#match: &mut Match,
        verdict: Verdict,
        rings: &[Ring],
        may_ring: Seats,
    ) -> Option<LastRace> {
        let winner = *rings.iter().find(|ring| ring.seat == verdict.winner)?;
        let fouled = rings.iter().filter(|ring| ring.mistake.is_some()).map(|ring| ring.seat);
        may_ring.minus(fouled.collect()).without(winner.seat).first()?;
        let mut race = LastRace {
            winner,
            unheard: may_ring.minus(rings.iter().map(|ring| ring.seat).collect()),
            gain: Millis::ZERO,
            has_runner_up: false,
        };
        let stake = fair_bell::stake(r#match.save().players.len());
        race.gain = r#match.account(winner.seat).map_or(stake, |account| account.pay(stake));
        for press in rings.iter().filter_map(good_press).filter(|press| press.seat != winner.seat) {
            race.note_loser(r#match, press);
        }
        Some(race)
    }

    fn note_loser(&mut self, r#match: &mut Match, press: Press) {
        self.unheard = self.unheard.without(press.seat);
        let head_start = r#match.account(press.seat).map(|account| account.head_start());
        let margin = press.at - head_start.unwrap_or_default() - self.winner.adjusted();
        if !std::mem::replace(&mut self.has_runner_up, true)
            && let Some(winner) = r#match.account(self.winner.seat)
        {
            winner.trim(self.winner.head_start, margin);
        }
        if let Some(loser) = r#match.account(press.seat) {
            loser.credit(self.gain, margin - self.winner.head_start);
        }
    }
}

/// Whether the window closed while a head start could still have beaten the best ring.
fn was_cut_short(plan: &Plan, presses: &[Press], until: Millis) -> bool {
    let head_start = |seat: Seat| plan.head_starts.get(seat.index()).copied().unwrap_or_default();
    let good = presses.iter().filter(|press| !plan.is_foul(press.seat, Some(press.at)));
    let best = good.map(|press| press.at - head_start(press.seat)).min();
    let silent = plan.may_ring.minus(presses.iter().map(|press| press.seat).collect());
    silent.iter().any(|seat| Some(until - head_start(seat)) < best)
}

fn good_press(ring: &Ring) -> Option<Press> {
    ring.mistake.is_none().then_some(Press { seat: ring.seat, at: ring.at })
}

fn check_ringer(r#match: &Match, press: &Press) -> Result<(), Refusal> {
    match r#match.save().players.get(press.seat.index()) {
        None => Err(Refusal::NoSuchSeat),
        Some(player) if player.played_by().is_some() => Err(Refusal::NotYourMove),
        Some(_) => Ok(()),
    }
}
