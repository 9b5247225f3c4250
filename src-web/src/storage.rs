use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

use table::Storage;
use wasm_bindgen::JsValue;

/// Other sites may share the origin.
const PREFIX: &str = "short-order/";

/// Files as entries in local storage.
#[derive(Default)]
pub(crate) struct BrowserStorage {
    /// Each file as this tab last saw it. Pages that are not secure have no Web Locks to keep a
    /// second tab out, so a file that another tab has changed is never replaced.
    seen: RefCell<BTreeMap<String, String>>,
}

fn failure(error: JsValue) -> io::Error {
    let name = js_sys::Reflect::get(&error, &"name".into()).ok().and_then(|name| name.as_string());
    match name.as_deref() {
        Some("QuotaExceededError") => {
            io::Error::new(ErrorKind::QuotaExceeded, "the browser's storage is full")
        }
        _ => io::Error::other("the browser does not allow storage"),
    }
}

fn local() -> io::Result<web_sys::Storage> {
    let window = web_sys::window().ok_or(ErrorKind::Unsupported)?;
    Ok(window.local_storage().map_err(failure)?.ok_or(ErrorKind::Unsupported)?)
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

fn get(name: &str) -> io::Result<String> {
    Ok(local()?.get_item(&key(name)).map_err(failure)?.ok_or(ErrorKind::NotFound)?)
}

impl BrowserStorage {
    fn set(&mut self, name: &str, text: String) -> io::Result<()> {
        local()?.set_item(&key(name), &text).map_err(failure)?;
        self.seen.get_mut().insert(name.to_owned(), text);
        Ok(())
    }
}

impl Storage for BrowserStorage {
    fn names(&self) -> io::Result<Vec<String>> {
        let local = local()?;
        let keys =
            (0..local.length().map_err(failure)?).filter_map(|index| local.key(index).ok()?);
        Ok(keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).collect())
    }

    fn read(&self, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        let text = get(name)?;
        let bytes = text.as_bytes()[..text.len().min(limit)].to_vec();
        self.seen.borrow_mut().insert(name.to_owned(), text);
        Ok(bytes)
    }

    fn write(&mut self, name: &str, object: &serde_json::Value) -> io::Result<()> {
        self.set(name, object.to_string())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let text = get(from)?;
        if self.seen.get_mut().get(from) != Some(&text) {
            return Err(io::Error::other("another tab has changed it"));
        }
        // Removing comes first, so that a full storage can still move a file. Nothing else runs
        // between the two, and the room just freed takes it back.
        self.remove(from)?;
        self.set(to, text.clone()).inspect_err(|_| drop(self.set(from, text)))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.seen.get_mut().remove(name);
        local()?.remove_item(&key(name)).map_err(failure)
    }

    /// A page cannot ask for this; the browser writes local storage out by itself.
    fn sync(&mut self) -> io::Result<()> {
        Ok(())
    }
}
