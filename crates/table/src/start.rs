//! Bringing a game to the table: a new one, a shift, the next round's company, or a saved one.

use protocol::{
    GameId, GameKind, Identity, Party, PersonId, Player, Refusal, Setup, Shift, Step, same_name,
};
use serde_json::json;

use crate::contest::Contest;
use crate::mark::Mark;
use crate::save::Save;
use crate::sitting::Outcome;
use crate::{Table, unique_number};

impl Table {
    pub(crate) fn start(&mut self, party: Party, now: u64) -> Result<(), Refusal> {
        self.begin(party, None, now)
    }

    pub(crate) fn start_shift(
        &mut self,
        shift: Shift,
        player: Player,
        identity: Identity,
        now: u64,
    ) -> Result<(), Refusal> {
        if !shift.is_open(self.library.family().shifts_won(&player, identity)) {
            return Err(Refusal::ShiftLocked);
        }
        let mut players = vec![Player::person(player.name, player.colour, player.symbol)];
        for regular in shift.rivals() {
            let mut rival = regular.player();
            if same_name(&rival.name, &players[0].name) {
                rival.name += " 2";
            }
            players.extend(rival.apart_from(&players));
        }
        let rivals = shift.rivals().iter().copied().map(Identity::Regular);
        let (options, more) = shift.options();
        let setup = Setup { game: shift.game(), players, first: None, options };
        let identities = [identity].into_iter().chain(rivals).collect();
        self.begin(Party::new(setup, more, identities), Some(shift), now)
    }

    fn begin(&mut self, party: Party, shift: Option<Shift>, now: u64) -> Result<(), Refusal> {
        let party = self.recognise(party, now)?;
        let mut save = Save { shift, ..Save::new(&party, self.chance.fork())? };
        self.library.change_family(move |family| family.welcome(party.clone(), shift));
        let id = self.library.unused_id(now, &mut self.chance);
        save.lineage.line = Some(Mark::of(json!((id, &save.opening))));
        self.show_save(id, save, now);
        self.follow_up(Outcome::Change { good_rings: Vec::new() }, now);
        Ok(())
    }

    pub(crate) fn reseat(
        &mut self,
        step: Step,
        players: Vec<Player>,
        identities: Vec<Identity>,
        now: u64,
    ) -> Result<(), Refusal> {
        let &Save { options, more, .. } = self.sitting()?.contest().save();
        let setup = Setup { game: GameKind::FirstServed, players, first: None, options };
        let party = self.recognise(Party::new(setup, more, identities), now)?;
        let outcome = self.sitting()?.reseat(step, party.clone())?;
        self.library.change_family(move |family| family.welcome(party.clone(), None));
        self.follow_up(outcome, now);
        Ok(())
    }

    pub(crate) fn resume(&mut self, id: GameId, now: u64) -> Result<(), Refusal> {
        let mut save = self.library.save(id)?;
        save.note_resuming();
        self.library.family().dress(&mut save.players, &mut save.identities);
        self.show_save(id, save, now);
        Ok(())
    }

    fn recognise(&self, party: Party, now: u64) -> Result<Party, Refusal> {
        self.library.family().recognise(party, PersonId(unique_number(&self.chance, now)))
    }

    fn show_save(&mut self, id: GameId, mut save: Save, now: u64) {
        self.library.family().recall_head_starts(&mut save);
        let is_first_try = self.library.family().is_first_try(&save);
        let mut contest = Contest::resume(save);
        (contest.is_first_try, contest.salt) = (is_first_try, unique_number(&self.chance, now));
        self.show_game(Some(id), contest);
    }
}
