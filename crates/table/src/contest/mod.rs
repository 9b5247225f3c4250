//! The game in play: its position, moves, history and players. It does not know who is looking.

mod bots;
mod chairs;
mod pace;
mod take_back;

use engine::Rules;
use protocol::first_served::{Stage, View};
use protocol::{Level, Refusal, Regular, Seat, Seats};
use serde_json::json;

use crate::deeds::Deeds;
use crate::fair_bell::{Account, Advance};
use crate::game::{Entry, Game, History};
use crate::lineage::mark_of_round;
use crate::mark::Mark;
use crate::save::Save;

/// A round that runs past this many moves replays from part-way, so that its save stays small.
const MAX_MOVES_KEPT: usize = 2500;

pub(crate) struct Contest {
    save: Save,
    history: History,
    pub(crate) is_tutorial: bool,
    pub(crate) is_first_try: bool,
    /// Keeps a round that is played here apart from one that goes the same way on a copy.
    pub(crate) salt: u64,
    /// How many of the latest moves can be taken back.
    reversible: usize,
}

impl Contest {
    /// If the moves do not lead to the position, the position wins.
    pub(crate) fn resume(mut save: Save) -> Contest {
        let history = match save.opening.after(&save.moves) {
            Ok((position, history)) if position == save.position => history,
            _ => {
                save.reopen();
                History::default()
            }
        };
        save.deleted = None;
        Contest { save, history, is_tutorial: false, is_first_try: false, salt: 0, reversible: 0 }
    }

    pub(crate) fn save(&self) -> &Save {
        &self.save
    }

    /// The save, with the one thing that it keeps for the shared screen.
    pub(crate) fn save_with(&mut self, uncovered: Seats) -> &mut Save {
        self.save.uncovered = uncovered;
        &mut self.save
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    /// Under Fair bell, the standing of a seat that a person is playing.
    pub(crate) fn account(&mut self, seat: Seat) -> Option<Account<'_>> {
        let has_account = self.save.options.fair_bell && self.save.people().contains(seat);
        let Save { players, advances, .. } = has_account.then_some(&mut self.save)?;
        advances.resize(players.len(), Advance::Due);
        Some(Account {
            head_start: &mut players[seat.index()].head_start,
            advance: &mut advances[seat.index()],
        })
    }

    /// The bot that plays a seat now. A stand-in has no manner of its own.
    pub(crate) fn bot(&self, seat: Seat) -> Option<Regular> {
        let stand_in = self.save.players.get(seat.index())?.stand_in.map(Regular::plain);
        self.save.identities.get(seat.index())?.regular().or(stand_in)
    }

    pub(crate) fn awaited_people(&self) -> Seats {
        self.save.position.awaited().and(self.save.people())
    }

    /// The public view of a round of First Served, between its deal and its win.
    pub(crate) fn round_in_play(&self) -> Option<View> {
        let Game::FirstServed(game) = &self.save.position else { return None };
        Some(game.view(None)).filter(|view| view.stage != Stage::Deal && view.stage.win().is_none())
    }

    pub(crate) fn perform(&mut self, entry: Entry) -> Result<(), Refusal> {
        let (before, was_decided) = (self.history.len(), self.save.position.is_decided());
        self.save.position.perform(&entry, &mut self.history)?;
        self.reversible = self.reversible_after(&entry, before);
        self.save.add_move(entry);
        if self.save.moves.len() > MAX_MOVES_KEPT {
            self.reopen(Deeds::of(&self.save));
        }
        // A copy that is made while the winner has yet to call is of the same result.
        if !was_decided || self.save.result.is_none() {
            let round = || mark_of_round(&self.save.opening, &self.save.moves);
            let result = || Mark::of(json!((round(), self.save.lineage.line, self.salt)));
            self.save.result = self.save.position.is_decided().then(result);
        }
        Ok(())
    }

    pub(crate) fn start_round(
        &mut self,
        start: fn(&mut engine::FirstServed) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let deeds = Deeds::of(&self.save);
        let Game::FirstServed(game) = &mut self.save.position else { return Err(Refusal::Illegal) };
        start(game)?;
        self.save.presence.clear();
        self.reopen(deeds);
        Ok(())
    }

    pub(crate) fn stand_in(&mut self, seat: Seat, level: Option<Level>) -> Result<(), Refusal> {
        self.check_stand_in(seat, level)?;
        self.save.presence = self.save.presence();
        self.save.players[seat.index()].stand_in = level;
        self.reversible = 0;
        Ok(())
    }

    /// A bot's own seat never goes to a person, who would then see its cards.
    pub(crate) fn check_stand_in(&self, seat: Seat, level: Option<Level>) -> Result<(), Refusal> {
        let player = self.save.players.get(seat.index()).ok_or(Refusal::NoSuchSeat)?;
        if player.bot.is_some() || self.save.position.is_over() {
            Err(Refusal::Illegal)
        } else if level.is_some() && self.save.people() == Seats::of(seat) {
            Err(Refusal::NoPerson)
        } else {
            Ok(())
        }
    }

    /// `deeds` are all that is kept of the moves so far.
    fn reopen(&mut self, deeds: Vec<Deeds>) {
        self.save.deeds = deeds;
        self.save.reopen();
        self.history = History::default();
        self.reversible = 0;
    }
}
