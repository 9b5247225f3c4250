//! The saved games, replays, kitchens, players and settings, and the lists that show them.

mod backup;
mod bin;
mod copies;
mod games;
mod kept_kitchen;
mod kitchen_copies;
mod kitchens;
mod pictures;
mod restore;
mod results;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::io;

use game::{IDS_PER_GAME, Summary};
use people::Family;
use protocol::kitchen::PictureId;
use protocol::{
    Document, FinishedGame, GameId, Lobby, Player, Refusal, SavedGame, Scene, Settings,
};
use store::{File, Mark, Single, Storage, StoredSettings, Vault};

pub(crate) use backup::Backup;
use kitchens::Shelf;

pub(crate) struct Library {
    vault: Vault,
    settings: Single<StoredSettings>,
    family: Single<Family>,
    saves: BTreeMap<GameId, Listed>,
    /// The games whose files are junk.
    binned: BTreeSet<GameId>,
    replays: BTreeMap<GameId, Summary>,
    kitchens: Shelf,
    pictures: BTreeSet<PictureId>,
    is_swept: bool,
    /// The ids of all games that have a file or a replay, whether they open or not.
    taken: BTreeSet<GameId>,
    /// No restore is half done.
    is_settled: bool,
    is_listed: bool,
    unread: BTreeSet<File>,
}

/// What is kept in mind of a saved game.
struct Listed {
    game: SavedGame,
    /// Its place in the order of play.
    order: u64,
    /// As in the save.
    deleted: Option<u64>,
    line: Mark,
    pictures: Vec<PictureId>,
}

impl Library {
    pub(crate) fn open(storage: Box<dyn Storage>) -> Library {
        let mut library = Library {
            vault: Vault::new(storage),
            settings: Single::unread(File::Settings),
            family: Single::unread(File::Players),
            saves: BTreeMap::new(),
            binned: BTreeSet::new(),
            replays: BTreeMap::new(),
            kitchens: Shelf::default(),
            pictures: BTreeSet::new(),
            is_swept: false,
            taken: BTreeSet::new(),
            is_settled: false,
            is_listed: false,
            unread: [File::Settings, File::Players].into(),
        };
        library.catch_up();
        library
    }

    /// For when files have changed under the lists.
    fn read_afresh(&mut self) {
        self.settings = Single::unread(File::Settings);
        self.family = Single::unread(File::Players);
        self.unread = [File::Settings, File::Players].into();
        (self.is_settled, self.is_listed) = (false, false);
        self.saves.clear();
        self.kitchens = Shelf::default();
        self.catch_up();
    }

    /// Reads whatever has not been read yet, so that a failure lasts no longer than its cause.
    pub(crate) fn catch_up(&mut self) {
        self.is_settled = self.is_settled || self.vault.settle();
        if self.is_complete() || !self.is_settled {
            return;
        }
        if !self.is_listed {
            let files = self.vault.list();
            self.vault.note_reading(Document::Game, "game-*.json".to_owned(), files.as_ref().err());
            self.is_listed = files.is_ok();
            for file in files.into_iter().flatten() {
                self.taken.extend(file.id().map(|id| GameId(id.0 - id.0 % IDS_PER_GAME)));
                match file {
                    File::Kitchen(id) => self.kitchens.unread.insert(id),
                    File::Picture(id) => self.pictures.insert(id),
                    _ => self.unread.insert(file),
                };
            }
        }
        for file in self.unread.clone() {
            let error = self.read(file).err();
            self.vault.note_reading(file.document(), file.to_string(), error.as_ref());
            if error.is_none() {
                self.unread.remove(&file);
            }
        }
        self.count_results();
    }

    fn is_complete(&self) -> bool {
        self.is_listed && self.unread.is_empty()
    }

    fn read(&mut self, file: File) -> io::Result<()> {
        match file {
            File::Settings => self.settings.read(&mut self.vault),
            File::Players => self.family.read(&mut self.vault),
            File::Replay(id) => self.read_replay(id).map(drop),
            File::Game(id) => self.take_stock_of(id),
            File::Junk(id) => self.take_stock_of_junk(id),
            // These are read when they are wanted.
            File::Kitchen(_) | File::Picture(_) => Ok(()),
        }
    }

    pub(crate) fn family(&self) -> &Family {
        self.family.get()
    }

    pub(crate) fn change_family(&mut self, change: impl Fn(&mut Family) + Send + 'static) {
        self.family.change(&mut self.vault, change);
    }

    /// The players as they are shown now.
    pub(crate) fn dressed(&self, players: &[Player]) -> Vec<Player> {
        let mut players = players.to_vec();
        self.family().dress(&mut players);
        players
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings.get().0
    }

    /// If the file has yet to be read, only what was changed here is changed in it.
    pub(crate) fn set_settings(&mut self, settings: Settings) {
        let (before, after) = (self.settings.get().clone(), StoredSettings(settings));
        self.settings.change(&mut self.vault, move |stored| stored.follow(&before, &after));
    }

    pub(crate) fn dismiss_notices(&mut self) {
        self.vault.dismiss_notices();
    }

    pub(crate) fn flush(&mut self) {
        self.vault.flush();
    }

    /// The parts of the shared screen's scene that do not depend on what is showing.
    pub(crate) fn scene(&self) -> Scene {
        let waiting = || self.family.unsaved().or_else(|| self.settings.unsaved());
        Scene {
            settings: self.settings().clone(),
            notices: self.vault.notices().to_vec(),
            labels: self.vault.notices().iter().filter_map(|it| self.label(it.file())).collect(),
            unsaved: self.vault.unsaved().or_else(waiting),
            full: self.vault.is_full(),
            ..Scene::default()
        }
    }

    pub(crate) fn lobby(&self) -> Lobby {
        let mut saves: Vec<_> = self.saves.values().collect();
        saves.sort_by_key(|it| Reverse((it.order, it.game.id)));
        let saved = |Listed { game, .. }: &Listed| SavedGame {
            players: self.dressed(&game.players),
            ..game.clone()
        };
        let finished = |Summary { finished, result, .. }: &Summary| FinishedGame {
            players: self.dressed(&finished.players),
            is_struck: self.family().is_struck(*result),
            ..*finished
        };
        let mut lobby = Lobby {
            saves: saves.into_iter().map(saved).collect(),
            replays: self.latest_replays_first().map(finished).collect(),
            bin_size: self.bin_size(),
            replays_kept: self.replays_kept(),
            kitchens: self.kitchens.listings(),
            kitchen: self.kitchens.opened(),
            ..self.family().lobby()
        };
        lobby.last_tables.iter_mut().for_each(|it| it.options = self.renewed(it.options));
        lobby
    }
}

fn found<T>(read: io::Result<Option<T>>) -> Result<T, Refusal> {
    read.map_err(unreadable)?.ok_or(Refusal::NotFound)
}

pub(crate) fn unreadable(error: io::Error) -> Refusal {
    Refusal::Unreadable(error.to_string())
}
