//! Who holds the tablet, and whose hand it may show.

use engine::Rules;
use protocol::first_served::{Action, Stage, View};
use protocol::{Handover, Refusal, Seat, Seats};

use super::Sitting;
use crate::game::{Entry, Game};

impl Sitting {
    /// The person whose actions the screen offers.
    pub(super) fn actor(&self) -> Option<Seat> {
        match self.round_in_play() {
            Some(_) => self.holder,
            None => self.awaited_people().first(),
        }
    }

    pub(super) fn handover(&self) -> Option<Handover> {
        let to = self.wanted()?;
        (self.holder != Some(to))
            .then(|| Handover { to, uncovered_before: self.save.uncovered.contains(to) })
    }

    /// Those whose cards the screen may show.
    pub(super) fn audience(&self) -> Seats {
        if self.save.options.open_hands {
            self.save.people()
        } else {
            self.holder.into_iter().collect()
        }
    }

    pub(super) fn lift(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.round_in_play().ok_or(Refusal::Illegal)?;
        if self.save.options.open_hands && self.save.people().contains(seat) {
            self.holder = Some(seat);
            return Ok(());
        }
        if self.holder.is_some() {
            return Err(Refusal::Illegal);
        }
        if self.wanted() != Some(seat) {
            return Err(Refusal::NotYourMove);
        }
        self.holder = Some(seat);
        self.lifted_again = self.save.uncovered.contains(seat);
        self.save.uncovered = self.save.uncovered.with(seat);
        Ok(())
    }

    /// Says whether there was a hand to cover.
    pub(crate) fn cover(&mut self) -> bool {
        let covered = !self.save.options.open_hands && self.holder.take().is_some();
        if covered {
            self.reversible = 0;
        }
        covered
    }

    /// Keeps track of the hands after a move. The holder keeps the tablet until somebody else is
    /// needed, so bots' turns and skips cost no hand-over.
    pub(super) fn pass_tablet(&mut self, entry: &Entry) {
        let Entry::FirstServed(_, action) = entry else { return };
        let Some(view) = self.round_in_play() else {
            self.holder = None;
            return;
        };
        let dealt = matches!(action, Action::Deal(_));
        if dealt {
            self.holder = self.only_person();
        }
        if dealt || (view.stage == Stage::Draw && !matches!(action, Action::Call(_))) {
            self.save.uncovered = Seats::EMPTY;
            self.lifted_again = false;
        }
        self.note_holder();
    }

    /// A hand that stays on the screen into a move of its own counts as uncovered.
    pub(super) fn note_holder(&mut self) {
        self.follow_open_hands();
        let in_use = self.awaited_people().and(self.holder.into_iter().collect());
        self.save.uncovered = self.save.uncovered.or(in_use);
    }

    /// With no covers to lift, the screen turns by itself to whoever is needed.
    pub(super) fn follow_open_hands(&mut self) {
        if self.save.options.open_hands && self.round_in_play().is_some() {
            self.holder = self.wanted().or(self.holder).or(self.save.people().first());
        }
    }

    pub(super) fn awaited_people(&self) -> Seats {
        self.save.position.awaited().and(self.save.people())
    }

    /// The person who should hold the tablet. In a Chef's Special, whoever plays next picks last,
    /// and so keeps it for their turn.
    fn wanted(&self) -> Option<Seat> {
        let view = self.round_in_play()?;
        let awaited = self.awaited_people();
        if let Some(holder) = self.holder.filter(|&holder| awaited.contains(holder)) {
            return Some(holder);
        }
        let players = self.save.players.len();
        let order = || view.turn.left(players).leftwards(players);
        let plays_next =
            order().find(|&seat| self.save.people().minus(view.skipped).contains(seat));
        let sooner = order().find(|&seat| awaited.contains(seat) && Some(seat) != plays_next);
        sooner.or(awaited.first()).or(self.only_person())
    }

    fn only_person(&self) -> Option<Seat> {
        let people = self.save.people();
        people.first().filter(|_| people.len() == 1)
    }

    /// The public view of a round of First Served, between its deal and its win.
    fn round_in_play(&self) -> Option<View> {
        let Game::FirstServed(game) = &self.save.position else { return None };
        Some(game.view(None)).filter(|view| view.stage != Stage::Deal && view.stage.win().is_none())
    }
}
