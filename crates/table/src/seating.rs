//! Bringing a match to the table: a new one, the next round's company, a saved one or a tutorial.

use game::{Match, Save};
use protocol::{GameId, Player, Refusal, Setup, Shift, Step};
use rand::RngExt;

use crate::Table;

impl Table {
    pub(crate) fn start(
        &mut self,
        setup: Setup,
        shift: Option<Shift>,
        now: u64,
    ) -> Result<(), Refusal> {
        let setup = self.library.family().recognise(setup)?;
        let plan = self.library.kitchen(setup.options.kitchen)?;
        let mut save = Save::new(&setup, &plan, shift, self.chance.fork())?;
        self.welcome(setup, shift);
        let id = self.library.unused_id(now, &mut self.chance);
        save.begin_line(id);
        self.take_up(id, save, now);
        self.store_match(Vec::new(), now);
        Ok(())
    }

    pub(crate) fn reseat(
        &mut self,
        step: Step,
        players: Vec<Player>,
        now: u64,
    ) -> Result<(), Refusal> {
        let save = self.audience().ok_or(Refusal::NoGame)?.r#match().save();
        let setup =
            Setup { game: save.progress().game, players, first: None, options: save.options };
        let setup = self.library.family().recognise(setup)?;
        self.audience_mut()?.reseat(step, setup.players.clone())?;
        self.welcome(setup, None);
        self.store_match(Vec::new(), now);
        Ok(())
    }

    pub(crate) fn resume(&mut self, id: GameId, now: u64) -> Result<(), Refusal> {
        let mut save = match self.library.save(id) {
            Err(Refusal::NotFound) => self.library.ending(id)?,
            other => other?,
        };
        save.note_resuming();
        if self.library.family().has_strangers(&save.players) {
            let players = save.players.clone();
            self.library.change_family(move |family| family.remember(&players));
        }
        self.take_up(id, save, now);
        Ok(())
    }

    /// Where the tutorial on the table stands. A tutorial is never saved, so a host that can be
    /// reloaded keeps this for [`Table::resume_tutorial`].
    pub fn tutorial_bookmark(&self) -> Option<String> {
        self.audience()?.r#match().bookmark()
    }

    /// # Errors
    /// [`Refusal::Malformed`], or the refusal of a move that the tutorial does not allow.
    pub fn resume_tutorial(&mut self, bookmark: &str) -> Result<(), Refusal> {
        Match::from_bookmark(bookmark).map(|tutorial| self.show_match(None, tutorial))
    }

    /// A shift is none of the last tables.
    fn welcome(&mut self, setup: Setup, shift: Option<Shift>) {
        self.library.change_family(move |family| {
            family.welcome(&setup);
            if shift.is_none() {
                family.note_table(setup.clone());
            }
        });
    }

    fn take_up(&mut self, id: GameId, mut save: Save, now: u64) {
        self.library.family().recall_head_starts(&mut save);
        // A branch leaves the games' chance where it was.
        let salt = self.chance.branch(now).random();
        self.show_match(Some(id), Match::resume(save, salt));
    }
}
