//! The shifts that a person has won and lost.

use protocol::{Career, Player, Refusal, Setup, Shift};

use crate::family::Family;
use crate::person::Person;

impl Person {
    pub(crate) fn note_shift(&mut self, shift: Shift, has_won: bool, had_help: bool) {
        let losses = self.losses.remove(&shift).unwrap_or(0);
        match (has_won, had_help) {
            (true, true) => self.helped = self.helped.with(shift),
            (true, false) => self.shifts = self.shifts.with(shift),
            (false, _) => drop(self.losses.insert(shift, losses.saturating_add(1))),
        }
    }
}

impl Family {
    pub(crate) fn career(&self, head: &Person) -> Career {
        let stars = self.group(head).flat_map(|one| one.shifts).collect();
        let won = self.group(head).flat_map(|one| one.helped.or(one.shifts)).collect();
        Career { won, stars, losses: head.losses.clone() }
    }

    /// The table for a shift, with the help that is on offer if it is wanted.
    pub fn shift(&self, shift: Shift, player: Player, wants_help: bool) -> Result<Setup, Refusal> {
        let player = self.recognise(shift.setup(player, 0))?.players.remove(0);
        let career = self.seated(&player).map(|it| self.career(self.head(it))).unwrap_or_default();
        let help = if wants_help { career.help(shift) } else { 0 };
        career.is_open(shift).then(|| shift.setup(player, help)).ok_or(Refusal::ShiftLocked)
    }
}
