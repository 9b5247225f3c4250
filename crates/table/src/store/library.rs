//! The saved games, replays, players and settings, and the lists that show them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use protocol::{
    Document, FinishedGame, GameId, Lobby, Notice, Refusal, SavedGame, Scene, Settings,
};

use super::Storage;
use super::vault::Vault;
use crate::family::Family;
use crate::replay::{IDS_PER_GAME, Replay, replay_id};
use crate::save::Save;

const SETTINGS: &str = "settings.json";
const PLAYERS: &str = "players.json";
const GAME: &str = "game-";
const REPLAY: &str = "replay-";

const REPLAYS_KEPT: usize = 100;
const TIME_IN_BIN: u64 = 30 * 24 * 60 * 60 * 1000;

pub(crate) struct Library {
    vault: Vault,
    settings: Settings,
    family: Family,
    saves: BTreeMap<GameId, SavedGame>,
    replays: BTreeMap<GameId, FinishedGame>,
    /// The ids of all games' files, whether they open or not.
    taken: BTreeSet<GameId>,
}

fn file_name(prefix: &str, id: GameId) -> String {
    format!("{prefix}{id}.json")
}

fn id_in(name: &str, prefix: &str) -> Option<GameId> {
    name.strip_prefix(prefix)?.strip_suffix(".json")?.parse().ok().map(GameId)
}

impl Library {
    pub(crate) fn open(storage: Box<dyn Storage>, now: u64) -> Library {
        let mut vault = Vault::new(storage);
        let names = vault.names().unwrap_or_else(|error| {
            let (file, cause) = (format!("{GAME}*.json"), error.to_string());
            vault.notices.push(Notice::Unreadable { document: Document::Game, file, cause });
            BTreeSet::new()
        });
        let ids = |prefix| names.iter().filter_map(move |name| id_in(name, prefix));
        let mut library = Library {
            settings: vault.load(SETTINGS).unwrap_or_default(),
            family: vault.load(PLAYERS).unwrap_or_default(),
            replays: ids(REPLAY)
                .filter_map(|id| {
                    Some((id, vault.load::<Replay>(&file_name(REPLAY, id))?.summary(id)))
                })
                .collect(),
            saves: BTreeMap::new(),
            taken: ids(GAME).collect(),
            vault,
        };
        for id in ids(GAME) {
            match library.save(id) {
                Ok(save) if save.deleted.is_some_and(|at| now.saturating_sub(at) > TIME_IN_BIN) => {
                    library.vault.remove(&file_name(GAME, id));
                }
                Ok(save) => library.list(id, &save),
                Err(_) => {}
            }
        }
        library
    }

    pub(crate) fn unused_id(&mut self, now: u64) -> GameId {
        let mut id = GameId((now / 1000).wrapping_mul(IDS_PER_GAME));
        while self.family.knows(id) || !self.taken.insert(id) {
            id = GameId(id.0.wrapping_add(IDS_PER_GAME));
        }
        id
    }

    pub(crate) fn save(&mut self, id: GameId) -> Result<Save, Refusal> {
        let save = self.vault.load(&file_name(GAME, id));
        if save.is_none() {
            self.saves.remove(&id);
        }
        save.ok_or(Refusal::NotFound)
    }

    pub(crate) fn replay(&mut self, id: GameId) -> Result<Replay, Refusal> {
        let replay = self.vault.load(&file_name(REPLAY, id));
        if replay.is_none() {
            self.replays.remove(&id);
        }
        replay.ok_or(Refusal::NotFound)
    }

    pub(crate) fn keep(&mut self, id: GameId, save: &Save) {
        self.vault.store(&file_name(GAME, id), save);
        self.list(id, save);
    }

    /// Puts a stored game in the list. If a round of it has just ended, that becomes a replay and
    /// a result; this runs at start-up too, to finish what a crash cut short.
    fn list(&mut self, id: GameId, save: &Save) {
        let round = save.position.round();
        if save.position.winners().is_some() && !self.family.has_counted(id, round) {
            self.archive(replay_id(id, round), &Replay::of(save));
            self.change_family(|family| family.count(id, save));
        }
        if save.position.is_over() {
            self.vault.remove(&file_name(GAME, id));
            self.saves.remove(&id);
        } else {
            self.saves.insert(id, save.summary(id));
        }
    }

    fn archive(&mut self, id: GameId, replay: &Replay) {
        if self.replays.len() >= REPLAYS_KEPT
            && let Some(oldest) =
                self.replays.values().min_by_key(|old| old.finished).map(|old| old.id)
        {
            self.vault.remove(&file_name(REPLAY, oldest));
            self.replays.remove(&oldest);
        }
        self.vault.store(&file_name(REPLAY, id), replay);
        self.replays.insert(id, replay.summary(id));
    }

    pub(crate) fn family(&self) -> &Family {
        &self.family
    }

    pub(crate) fn change_family(&mut self, change: impl FnOnce(&mut Family)) {
        change(&mut self.family);
        self.vault.store(PLAYERS, &self.family);
    }

    pub(crate) fn change_settings(&mut self, settings: Settings) {
        self.settings = settings;
        self.vault.store(SETTINGS, &settings);
    }

    pub(crate) fn dismiss_notices(&mut self) {
        self.vault.notices.clear();
    }

    pub(crate) fn flush(&mut self) {
        self.vault.flush();
    }

    /// The parts of a scene that do not depend on what is showing.
    pub(crate) fn scene(&self) -> Scene {
        Scene {
            settings: self.settings,
            notices: self.vault.notices.clone(),
            unsaved: self.vault.failure.clone(),
            ..Scene::default()
        }
    }

    pub(crate) fn lobby(&self) -> Lobby {
        let mut saves: Vec<_> = self.saves.values().cloned().collect();
        saves.sort_by_key(|save| Reverse((save.last_played, save.id)));
        let mut replays: Vec<_> = self.replays.values().cloned().collect();
        replays.sort_by_key(|replay| Reverse((replay.finished, replay.id)));
        let (records, last_setup) = (self.family.records(), self.family.last_setup.clone());
        Lobby { saves, replays, records, last_setup }
    }
}
