//! The table's files, in memory. IndexedDB cannot answer at once, as the table needs, so
//! `saving.js` reads them all at the start and commits what each request has changed. Pictures
//! alone are left there: a request that wants one fails, and is made again once it has been fetched.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use table::Storage;

pub(crate) type Files = BTreeMap<String, String>;

#[derive(Clone, Default)]
pub(crate) struct Folder(Arc<Mutex<Contents>>);

#[derive(Clone, Default)]
pub(crate) struct Contents {
    /// `None` until the database has been read.
    pub(crate) files: Option<Files>,
    /// The names under which the database has something else, or nothing.
    pub(crate) changed: BTreeSet<String>,
    /// Those of them that were thrown away, and so can go first to make room for the others.
    pub(crate) discarded: BTreeSet<String>,
    /// Those of `files` whose text is still in the database alone.
    pub(crate) unfetched: BTreeSet<String>,
    /// Those of them that have been asked for.
    pub(crate) wanted: Vec<String>,
}

impl Folder {
    pub(crate) fn holding(files: Files) -> Folder {
        Folder(Arc::new(Mutex::new(Contents { files: Some(files), ..Contents::default() })))
    }

    pub(crate) fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Contents {
    fn files(&mut self) -> io::Result<&mut Files> {
        self.files.as_mut().ok_or_else(|| io::Error::other("the browser does not allow storage"))
    }

    pub(crate) fn put(&mut self, name: &str, text: String) -> io::Result<()> {
        self.files()?.insert(name.to_owned(), text);
        self.unfetched.remove(name);
        self.changed.insert(name.to_owned());
        Ok(())
    }

    fn take(&mut self, name: &str) -> io::Result<String> {
        let text = self.files()?.remove(name).ok_or(ErrorKind::NotFound)?;
        self.unfetched.remove(name);
        self.changed.insert(name.to_owned());
        Ok(text)
    }

    fn check_fetched(&mut self, name: &str) -> io::Result<()> {
        if self.unfetched.contains(name) {
            self.wanted.push(name.to_owned());
            return Err(io::Error::other("the browser has not handed it over"));
        }
        Ok(())
    }
}

impl Storage for Folder {
    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.contents().files()?.keys().cloned().collect())
    }

    fn read(&self, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        let mut contents = self.contents();
        contents.check_fetched(name)?;
        let text = contents.files()?.get(name).ok_or(ErrorKind::NotFound)?;
        Ok(text.as_bytes()[..text.len().min(limit)].to_vec())
    }

    fn write(&mut self, name: &str, object: &serde_json::Value) -> io::Result<()> {
        self.contents().put(name, object.to_string())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let mut contents = self.contents();
        contents.check_fetched(from)?;
        let text = contents.take(from)?;
        contents.put(to, text)
    }

    /// A finished game is removed too, but must stay until its replay is there.
    fn remove(&mut self, name: &str) -> io::Result<()> {
        let mut contents = self.contents();
        contents.take(name)?;
        if let Some(ending) = name.strip_prefix("junk-") {
            // Its move to the bin may not have been committed either.
            contents.discarded.extend([format!("game-{ending}"), format!("game-{ending}.bak")]);
        }
        if !name.starts_with("game-") {
            contents.discarded.insert(name.to_owned());
        }
        Ok(())
    }

    /// A commit makes all of a request's changes at once.
    fn sync(&mut self) -> io::Result<()> {
        Ok(())
    }
}
