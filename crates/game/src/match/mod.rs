//! A match in play. It does not know who is looking.

mod bots;
mod chairs;
mod grips;
mod pace;
mod take_back;
mod tutorial;

use protocol::bell::Press;
use protocol::{Level, Refusal, Seat, Seats};
use serde_json::json;
use store::Mark;

use crate::deeds::{Deeds, good_ring};
use crate::fair_bell::{Account, Advance};
use crate::game::Game;
use crate::position::{Entry, mark_of_round};
use crate::save::Save;

/// A round that runs past this many moves replays from part-way, so that its save stays small.
const MAX_MOVES_KEPT: usize = 2500;

pub struct Match {
    save: Save,
    /// At the save's position.
    game: Box<dyn Game>,
    is_tutorial: bool,
    /// Keeps a round that is played here apart from one that goes the same way on a copy.
    salt: u64,
    /// How many of the latest moves can be taken back.
    reversible: usize,
}

impl Match {
    /// If the moves do not lead to the position, the position wins.
    pub fn resume(mut save: Save, salt: u64) -> Match {
        let game = save.opening.after(&save.moves).ok().filter(|it| it.position() == save.position);
        let game = game.unwrap_or_else(|| save.reopen());
        save.deleted = None;
        Match { save, game, is_tutorial: false, salt, reversible: 0 }
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    /// The save, with the one thing that it keeps for the shared screen.
    pub fn save_with(&mut self, uncovered: Seats) -> &mut Save {
        self.save.uncovered = uncovered;
        &mut self.save
    }

    pub fn game(&self) -> &dyn Game {
        &*self.game
    }

    /// Under Fair bell, that of a seat which a person is playing, unless as a helper.
    pub fn account(&mut self, seat: Seat) -> Option<Account<'_>> {
        let racers = self.save.people().minus(self.save.helpers());
        let has_account = self.save.options.fair_bell && racers.contains(seat);
        let Save { players, advances, .. } = has_account.then_some(&mut self.save)?;
        advances.resize(players.len(), Advance::Due);
        Some(Account {
            head_start: &mut players[seat.index()].head_start,
            advance: &mut advances[seat.index()],
        })
    }

    /// A ring that came after the verdict wins no race, but counts towards the awards.
    pub fn credit_late_ring(&mut self, press: Press) {
        self.save.deeds.resize(self.save.players.len(), Deeds::default());
        for (seat, feat, count) in good_ring(press.seat, press.at) {
            self.save.deeds[seat.index()].note(feat, count);
        }
    }

    pub fn awaited_people(&self) -> Seats {
        self.game.awaited().and(self.save.people())
    }

    pub fn perform(&mut self, entry: Entry) -> Result<(), Refusal> {
        let (before, was_decided) = (self.game.events(), self.game.progress().is_decided);
        self.game.perform(&entry)?;
        self.save.position = self.game.position();
        self.reversible = self.reversible_after(&entry, before);
        self.save.add_move(entry);
        self.follow_grips();
        let is_decided = self.game.progress().is_decided;
        if self.save.moves.len() > MAX_MOVES_KEPT && !is_decided {
            self.reopen(self.save.all_deeds());
        }
        // A copy that is made while the winner has yet to call is of the same result.
        if !was_decided || self.save.result.is_none() {
            let round = || mark_of_round(&self.save.opening, &self.save.moves);
            let result = || Mark::of(json!((round(), self.save.lineage.line, self.salt)));
            self.save.result = is_decided.then(result);
        }
        Ok(())
    }

    pub fn next_round(&mut self) -> Result<(), Refusal> {
        self.game.next_round()?;
        self.begin_round(self.save.all_deeds());
        Ok(())
    }

    pub fn redeal(&mut self) -> Result<(), Refusal> {
        self.game.redeal()?;
        self.begin_round(self.save.all_deeds());
        Ok(())
    }

    pub fn stand_in(&mut self, seat: Seat, level: Option<Level>) -> Result<(), Refusal> {
        self.check_stand_in(seat, level)?;
        self.save.presence = self.save.presence();
        self.save.players[seat.index()].stand_in = level;
        self.reversible = 0;
        Ok(())
    }

    /// A bot's own seat never goes to a person, who would then see its cards.
    pub fn check_stand_in(&self, seat: Seat, level: Option<Level>) -> Result<(), Refusal> {
        let player = self.save.players.get(seat.index()).ok_or(Refusal::NoSuchSeat)?;
        if player.is_bot() || self.game.progress().is_over {
            Err(Refusal::Illegal)
        } else if level.is_some() && self.save.people() == Seats::of(seat) {
            Err(Refusal::NoPerson)
        } else {
            Ok(())
        }
    }

    fn begin_round(&mut self, deeds: Vec<Deeds>) {
        self.save.position = self.game.position();
        self.save.presence.clear();
        self.save.grips.clear();
        self.reopen(deeds);
    }

    /// `deeds` are all that is kept of the moves so far.
    fn reopen(&mut self, deeds: Vec<Deeds>) {
        self.save.deeds = deeds;
        self.game = self.save.reopen();
        self.reversible = 0;
    }
}
