//! The web edition's host: the same table, with the browser's storage.
//!
//! `saving.js` asks, commits the [`Host::changes`], and only then takes the [`Host::reply`].

mod folder;
mod haptics;
mod phones;

use js_sys::Map;
use protocol::{BackupFault, BackupRequest, GameId, MAX_BACKUP_BYTES, Refusal, Reply, Request};
use room::Venue;
use table::Table;
use wasm_bindgen::prelude::*;

use folder::{Contents, Files, Folder};
use phones::Errands;

/// In the tab's session storage, so that a reloaded page comes back to its game.
const OPEN_GAME: &str = "short-order/open-game";
const OPEN_TUTORIAL: &str = "short-order/open-tutorial";
const PLAYERS: &str = "players.json";
const RESTORE: Request = Request::Backup(BackupRequest::Restore);

#[wasm_bindgen]
pub struct Host {
    venue: Venue,
    errands: Errands,
    folder: Folder,
    seed: [u8; 32],
    reply: Reply,
    /// A restore that cannot be committed is undone, where a move would wait for another try.
    before_restore: Option<Contents>,
}

#[wasm_bindgen]
impl Host {
    /// `seed` is 32 random bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: &[u8]) -> Result<Host, JsError> {
        let (folder, seed) = (Folder::default(), seed.try_into()?);
        let (errands, reply) = (Errands::default(), Err(Refusal::NoGame).into());
        let venue = phones::venue(&folder, &errands, seed);
        Ok(Host { venue, errands, folder, seed, reply, before_restore: None })
    }

    /// Takes the files that are `stored`, the names of the `pictures`, and any files that an older
    /// version has `left` elsewhere. Says whether those are now among the others.
    pub fn load(&mut self, stored: &Map, pictures: Vec<String>, left: &Map) -> bool {
        let (mut stored, left) = (files(stored), files(left));
        stored.extend(pictures.iter().map(|name| (name.clone(), String::new())));
        let (is_moving, players) = (stored.is_empty(), stored.get(PLAYERS).cloned());
        *self.folder.contents() = if is_moving {
            let changed = left.keys().cloned().collect();
            Contents { files: Some(left.clone()), changed, ..Contents::default() }
        } else {
            Contents {
                files: Some(stored),
                unfetched: pictures.into_iter().collect(),
                ..Contents::default()
            }
        };
        self.venue.reread_phones(now());
        is_moving || left.is_empty() || self.merge(left, players).is_ok()
    }

    /// The pictures for want of which the last call has failed.
    #[wasm_bindgen(js_name = takeWanted)]
    pub fn take_wanted(&mut self) -> Vec<String> {
        std::mem::take(&mut self.folder.contents().wanted)
    }

    pub fn supply(&mut self, pictures: &Map) {
        let Contents { files: Some(all), unfetched, .. } = &mut *self.folder.contents() else {
            return;
        };
        all.extend(files(pictures).into_iter().filter(|(name, _)| unfetched.remove(name)));
    }

    /// Goes back to the game that this tab had open.
    #[wasm_bindgen(js_name = comeBack)]
    pub fn come_back(&mut self) {
        let recall = |key| session()?.get_item(key).ok()?.filter(|value| !value.is_empty());
        if let Some(id) = recall(OPEN_GAME).and_then(|id| id.parse().ok()) {
            let _ = self.venue.answer(Request::Resume(GameId(id)), now());
        } else if let Some(bookmark) = recall(OPEN_TUTORIAL) {
            let _ = self.venue.table().resume_tutorial(&bookmark);
        }
    }

    /// The request is JSON.
    pub fn ask(&mut self, request: &str) {
        let request = table::parse(request);
        self.before_restore = (request == Ok(RESTORE)).then(|| self.folder.contents().clone());
        self.reply = request.and_then(|request| self.venue.answer(request, now())).into();
        let open_game = self.venue.table().open_game().map(|id| id.to_string());
        for (key, value) in
            [(OPEN_GAME, open_game), (OPEN_TUTORIAL, self.venue.table().tutorial_bookmark())]
        {
            let _ = session().map(|session| session.set_item(key, &value.unwrap_or_default()));
        }
    }

    /// Hands the file's text to `save`.
    #[wasm_bindgen(js_name = backUp)]
    pub fn back_up(&mut self, save: &js_sys::Function) -> Result<(), JsValue> {
        match self.venue.table().back_up(now()) {
            Ok(text) => {
                save.call1(&JsValue::NULL, &text.into())?;
                self.venue.table().note_backup();
                self.reply = Ok(self.venue.scene(None)).into();
            }
            Err(refusal) => self.reply = Err(refusal).into(),
        }
        Ok(())
    }

    #[wasm_bindgen(js_name = offerBackup)]
    pub fn offer_backup(&mut self, file: &[u8]) {
        self.reply = self.venue.table().offer_backup(file).map(|()| self.venue.scene(None)).into();
    }

    #[wasm_bindgen(js_name = hasChanges)]
    pub fn has_changes(&self) -> bool {
        !self.folder.contents().changed.is_empty()
    }

    /// Each changed file's text, or `undefined` if it is gone. With `all`, the others' too.
    pub fn changes(&self, all: bool) -> Map {
        let Contents { files: Some(files), changed, unfetched, .. } = &*self.folder.contents()
        else {
            return Map::new();
        };
        let names = changed.iter().chain(files.keys().filter(|it| all && !unfetched.contains(*it)));
        names.fold(Map::new(), |map, name| map.set(&name.into(), &files.get(name).into()))
    }

    /// The changes that make room, and that nothing rests on.
    pub fn discards(&self) -> Map {
        let Contents { files, discarded, .. } = &*self.folder.contents();
        let gone = discarded.iter().filter(|&it| files.iter().all(|all| !all.contains_key(it)));
        gone.fold(Map::new(), |map, name| map.set(&name.into(), &JsValue::UNDEFINED))
    }

    #[wasm_bindgen(js_name = noteCommit)]
    pub fn note_commit(&mut self) {
        let mut contents = self.folder.contents();
        (contents.changed, contents.discarded) = Default::default();
    }

    /// The reply as JSON, once the changes have been committed or there has been a `failure`.
    pub fn reply(&mut self, failure: Option<String>, is_full: bool) -> Result<String, JsError> {
        match (failure, self.before_restore.take(), &mut self.reply) {
            (None, ..) => {}
            (Some(cause), Some(before), _) => {
                *self.folder.contents() = before;
                // The same seed would deal the same games again.
                self.seed.rotate_left(1);
                self.venue = phones::venue(&self.folder, &self.errands, self.seed);
                let fault = if is_full { BackupFault::NoRoom } else { BackupFault::Storage(cause) };
                self.reply = Err(fault.into()).into();
            }
            (cause, None, Reply::Scene(scene)) => (scene.unsaved, scene.full) = (cause, is_full),
            (_, None, Reply::Refused(_)) => {}
        }
        if let Reply::Scene(scene) = &self.reply
            && let Some(cue) = scene.cue.filter(|_| scene.settings.haptics)
        {
            haptics::feel(cue);
        }
        Ok(serde_json::to_string(&self.reply)?)
    }

    /// Enough of a file to tell that it is too large.
    #[wasm_bindgen(js_name = bytesToRead)]
    pub fn bytes_to_read() -> usize {
        MAX_BACKUP_BYTES + 1
    }

    pub fn checksum(text: &str) -> u32 {
        crc32fast::hash(text.as_bytes())
    }

    /// `cue` is named as in the JSON. Says whether the browser took it.
    pub fn feel(cue: &str) -> bool {
        serde_json::from_value(cue.into()).is_ok_and(haptics::feel)
    }

    /// What an old tab wrote after its files had moved is a copy that has gone on, as in a backup.
    /// Our `players` tell it which results have been counted, if it has none of its own.
    fn merge(&mut self, mut left: Files, players: Option<String>) -> Result<(), Refusal> {
        left.extend(players.filter(|_| !left.contains_key(PLAYERS)).map(|it| (PLAYERS.into(), it)));
        let backup = Table::open(Box::new(Folder::holding(left)), self.seed).back_up(now())?;
        self.venue.table().offer_backup(backup.as_bytes())?;
        self.venue.table().handle(RESTORE, now()).map(drop)
    }
}

/// For `taster.js`, which runs in a worker. The trial and the answer are JSON.
#[wasm_bindgen]
pub fn taste(trial: &str) -> String {
    taste::answer(trial)
}

fn files(map: &Map) -> Files {
    let mut files = Files::new();
    map.for_each(&mut |text, name| files.extend(name.as_string().zip(text.as_string())));
    files
}

fn session() -> Option<web_sys::Storage> {
    web_sys::window()?.session_storage().ok()?
}

fn now() -> u64 {
    js_sys::Date::now() as u64
}
