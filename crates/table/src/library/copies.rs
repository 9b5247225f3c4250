//! What becomes of a backup's saved games, which may be copies of games that are here.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use game::{IDS_PER_GAME, Replay, Save, TitleNews};
use people::{Family, Proposal};
use protocol::{Change, GameId, SavedGame, Topic};
use store::{File, Mark};

use super::games::copy_id;
use super::{Backup, Library};

/// A game on one device, with what it takes to compare it.
struct Version {
    id: GameId,
    save: Save,
    moment: Mark,
}

/// How a backup's game stands to one here. The closest comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Relation {
    Same,
    Earlier,
    Further,
}

struct Sorter<'a> {
    library: &'a mut Library,
    backup: &'a Backup,
    family: &'a Family,
    proposal: &'a mut Proposal,
    /// The games here that have been read, as the restore leaves them.
    ours: BTreeMap<GameId, Version>,
    to_write: BTreeMap<GameId, Save>,
}

impl Library {
    /// The saves that a restore writes. `family` is the one that it leaves.
    pub(super) fn sort_saves(
        &mut self,
        backup: &Backup,
        family: &Family,
        proposal: &mut Proposal,
    ) -> io::Result<BTreeMap<GameId, Save>> {
        let mut lines = BTreeMap::<Mark, BTreeSet<GameId>>::new();
        for (&id, listed) in &self.saves {
            lines.entry(listed.line).or_default().insert(id);
        }
        let (ours, to_write) = Default::default();
        let mut sorter = Sorter { library: self, backup, family, proposal, ours, to_write };
        for (id, save) in &backup.saves {
            let mut kin = lines.get(&save.line(*id)).cloned().unwrap_or_default();
            // Format 2 put a second copy here, and did not note its line.
            let place = save.lineage.line.is_none().then(|| copy_id(*id, save));
            kin.extend(place.filter(|place| sorter.library.saves.contains_key(place)));
            sorter.sort(Version::new(*id, save.clone()), &kin)?;
        }
        Ok(sorter.to_write)
    }
}

impl Version {
    fn new(id: GameId, save: Save) -> Version {
        Version { id, moment: save.moment(), save }
    }

    /// Where format 1 or 2 put the replay of the round that is being played.
    fn numbered_replay(&self) -> GameId {
        let first = GameId::from(self.save.line(self.id));
        GameId(first.0.wrapping_add(self.save.progress().round.into()))
    }

    /// Those formats did not note where a game was resumed, so their later rounds have only the
    /// `replay` on `later`'s device to go by.
    fn leads_to(&self, later: &Version, replay: Option<&Replay>) -> bool {
        let is_later_round = self.save.progress().round < later.save.progress().round;
        let then = replay.filter(|_| is_later_round).and_then(|it| it.scores_after(&self.save));
        self.save.leads_to(self.moment, &later.save)
            || then.is_some_and(|then| {
                let now = later.save.progress().scores;
                then.len() == now.len() && then.iter().zip(&now).all(|(then, now)| then <= now)
            })
    }
}

impl Sorter<'_> {
    fn sort(&mut self, theirs: Version, kin: &BTreeSet<GameId>) -> io::Result<()> {
        let numbered = theirs.numbered_replay();
        let is_listed = self.library.replays.contains_key(&numbered);
        let our_replay = if is_listed { self.library.read_replay(numbered)? } else { None };
        let mut relatives = Vec::new();
        for &id in kin {
            if !self.ours.contains_key(&id) {
                self.ours.extend(self.library.read_save(id)?.map(|it| (id, Version::new(id, it))));
            }
            let Some(ours) = self.ours.get(&id) else { continue };
            let their_replay = self.backup.replays.get(&ours.numbered_replay()).map(|it| &it.1);
            let relation = match () {
                () if ours.moment == theirs.moment => Relation::Same,
                () if theirs.leads_to(ours, our_replay.as_ref()) => Relation::Earlier,
                () if ours.leads_to(&theirs, their_replay) => Relation::Further,
                () => continue,
            };
            relatives.push((relation, id != theirs.id, ours.save.deleted.is_some(), id));
        }
        match relatives.into_iter().min() {
            Some((relation, .., id)) => self.update(id, &theirs, relation),
            None if self.is_played_out(&theirs, our_replay) => self.proposal.offer.finished += 1,
            None => self.add(theirs, !kin.is_empty()),
        }
        Ok(())
    }

    fn is_played_out(&self, theirs: &Version, our_replay: Option<Replay>) -> bool {
        let mut rounds = self.library.replays.values().filter(|it| it.result_of == Some(theirs.id));
        self.library.family().played_out.contains(&theirs.moment)
            || (our_replay.is_some_and(|it| it.scores_after(&theirs.save).is_some())
                && rounds.any(|it| it.is_last))
    }

    fn update(&mut self, id: GameId, theirs: &Version, relation: Relation) {
        let Some(mut save) = self.ours.get(&id).map(|it| it.save.clone()) else { return };
        let comes_back = save.deleted.is_some() && theirs.save.deleted.is_none();
        if comes_back {
            let game = self.describe(id, &save);
            if !self.proposal.ask(Topic::Game(id), true, Change::GameBack(game)) {
                return;
            }
            save.deleted = None;
        }
        let retitles = save.title_news(&theirs.save).is_some_and(|news| {
            let (game, title) = (self.describe(id, &save), theirs.save.title.clone());
            self.proposal.ask(
                Topic::Title(id),
                news == TitleNews::Later,
                Change::Title { game, title },
            )
        });
        if retitles {
            save.take_title(&theirs.save);
        }
        if relation == Relation::Further {
            save.catch_up_with(&theirs.save);
            self.proposal.offer.further += 1;
        }
        if comes_back || retitles || relation == Relation::Further {
            self.ours.insert(id, Version::new(id, save.clone()));
            self.to_write.insert(id, save);
        }
    }

    fn add(&mut self, Version { id, mut save, .. }: Version, has_kin: bool) {
        let line = save.line(id);
        let mut place = id;
        if !self.is_free(place) {
            (place, save.lineage.line) = (copy_id(id, &save), Some(line));
        }
        while !self.is_free(place) {
            place.0 += IDS_PER_GAME;
        }
        if self.library.family().here.erased_games.contains(&line) {
            let game = self.describe(place, &save);
            if !self.proposal.ask(Topic::Game(place), true, Change::GameBack(game)) {
                // Its place stays its own, so that the other questions keep their topics.
                self.ours.insert(place, Version::new(place, save));
                return;
            }
        } else if save.deleted.is_some() {
            self.proposal.offer.binned += 1;
        } else if has_kin {
            self.proposal.offer.forked += 1;
        } else {
            self.proposal.offer.saves += 1;
        }
        self.to_write.insert(place, save);
    }

    fn is_free(&self, id: GameId) -> bool {
        let is_newer = [File::Game(id), File::Junk(id)].map(|it| self.library.vault.is_newer(it));
        let is_used = self.library.saves.contains_key(&id) || self.ours.contains_key(&id);
        !(is_used || self.to_write.contains_key(&id) || is_newer.contains(&true))
    }

    fn describe(&self, id: GameId, save: &Save) -> SavedGame {
        let mut game = save.summary(id);
        self.family.dress(&mut game.players);
        game
    }
}
