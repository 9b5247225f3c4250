//! The web edition's host: the same table, with the browser's storage.

mod storage;

use protocol::{Cue, GameId, MAX_BACKUP_BYTES, Reply, Request};
use table::Table;
use wasm_bindgen::prelude::*;

use storage::BrowserStorage;

/// In the tab's session storage, so that a reloaded page comes back to its game.
const OPEN_GAME: &str = "short-order/open-game";
const OPEN_TUTORIAL: &str = "short-order/open-tutorial";

#[wasm_bindgen]
pub struct Host {
    table: Table,
}

#[wasm_bindgen]
impl Host {
    /// `seed` is 32 random bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: &[u8]) -> Result<Host, JsError> {
        let mut table = Table::open(Box::<BrowserStorage>::default(), seed.try_into()?, now());
        let recall = |key| session()?.get_item(key).ok()?.filter(|value| !value.is_empty());
        // A game that has since finished leaves the table in the lobby.
        if let Some(id) = recall(OPEN_GAME).and_then(|id| id.parse().ok()) {
            let _ = table.handle(Request::Resume(GameId(id)), now());
        } else if let Some(bookmark) = recall(OPEN_TUTORIAL) {
            let _ = table.resume_tutorial(&bookmark);
        }
        Ok(Host { table })
    }

    /// Both the request and the reply are JSON.
    pub fn request(&mut self, request: &str) -> Result<String, JsError> {
        let reply = self.table.handle_json(request, now());
        let open_game = self.table.open_game().map(|id| id.to_string());
        for (key, value) in
            [(OPEN_GAME, open_game), (OPEN_TUTORIAL, self.table.tutorial_bookmark())]
        {
            let _ = session().map(|session| session.set_item(key, &value.unwrap_or_default()));
        }
        if let Reply::Scene(scene) = &reply
            && let Some(cue) = scene.cue.filter(|_| scene.settings.haptics)
        {
            feel(cue);
        }
        Ok(serde_json::to_string(&reply)?)
    }

    /// Hands the file's text to `save`, and returns the reply.
    #[wasm_bindgen(js_name = backUp)]
    pub fn back_up(&mut self, save: &js_sys::Function) -> Result<String, JsValue> {
        let reply = match self.table.back_up(now()) {
            Ok(text) => save.call1(&JsValue::NULL, &text.into()).map(|_| self.look())?,
            Err(refusal) => Reply::from(Err(refusal)),
        };
        Ok(serde_json::to_string(&reply).map_err(JsError::from)?)
    }

    #[wasm_bindgen(js_name = offerBackup)]
    pub fn offer_backup(&mut self, file: &[u8]) -> Result<String, JsError> {
        Ok(serde_json::to_string(&Reply::from(self.table.offer_backup(file, now())))?)
    }

    /// Enough of a file to tell that it is too large.
    #[wasm_bindgen(js_name = bytesToRead)]
    pub fn bytes_to_read() -> usize {
        MAX_BACKUP_BYTES + 1
    }

    /// `cue` is named as in the JSON. Says whether the browser took it.
    #[wasm_bindgen(js_name = feel)]
    pub fn feel_by_name(cue: &str) -> bool {
        serde_json::from_value(cue.into()).is_ok_and(feel)
    }

    fn look(&mut self) -> Reply {
        self.table.handle_json(r#"{"screen":"look"}"#, now())
    }
}

#[wasm_bindgen]
extern "C" {
    /// Safari has no such function, which the `catch` makes harmless.
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn vibrate(pattern: js_sys::Array) -> Result<bool, JsValue>;
}

fn feel(cue: Cue) -> bool {
    vibrate(pattern(cue).iter().copied().map(JsValue::from).collect()) == Ok(true)
}

/// Milliseconds on, off, on and so on.
fn pattern(cue: Cue) -> &'static [u32] {
    match cue {
        Cue::Card => &[8],
        Cue::Tile => &[16],
        Cue::Roll => &[12, 60, 12, 60, 12],
        Cue::Ring => &[50],
        Cue::MixUp => &[30, 50, 30],
        Cue::Penalty => &[200],
        Cue::Win => &[50, 60, 50, 60, 180],
    }
}

fn session() -> Option<web_sys::Storage> {
    web_sys::window()?.session_storage().ok()?
}

fn now() -> u64 {
    js_sys::Date::now() as u64
}
