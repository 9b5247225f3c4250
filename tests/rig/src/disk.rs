//! A storage in memory, which can be made to fail.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard};

use serde_json::Value;
use table::Storage;

pub type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Default)]
pub struct Disk(Arc<Mutex<Contents>>);

#[derive(Default)]
pub struct Contents {
    pub files: Files,
    /// After this many more changes every one fails, and a write leaves half a file.
    pub changes_left: Option<usize>,
    /// A write that would take the files past this many bytes fails, as in a browser.
    pub capacity: Option<usize>,
    /// The file that cannot be read, or with [`LISTING`] the folder.
    pub unreadable: Option<String>,
    /// One call of any kind fails, after this many more.
    pub hiccup_in: Option<usize>,
    /// If set, it gains the files as a crash before each call would leave them.
    pub crashes: Option<Vec<Files>>,
}

pub const LISTING: &str = "*";

impl Contents {
    pub fn used(&self) -> usize {
        self.files.iter().map(|(name, bytes)| name.len() + bytes.len()).sum()
    }

    fn call(&mut self) -> io::Result<()> {
        if let Some(crashes) = self.crashes.as_mut().filter(|all| all.last() != Some(&self.files)) {
            crashes.push(self.files.clone());
        }
        let fails = self.hiccup_in == Some(0);
        self.hiccup_in = self.hiccup_in.and_then(|calls| calls.checked_sub(1));
        if fails { Err(io::Error::other("a hiccup")) } else { Ok(()) }
    }

    fn look_at(&mut self, name: &str) -> io::Result<()> {
        self.call()?;
        if self.unreadable.as_deref() == Some(name) {
            Err(ErrorKind::PermissionDenied.into())
        } else {
            Ok(())
        }
    }

    fn change(&mut self) -> io::Result<()> {
        self.call()?;
        match &mut self.changes_left {
            Some(0) => return Err(ErrorKind::StorageFull.into()),
            Some(left) => *left -= 1,
            None => {}
        }
        Ok(())
    }
}

impl Disk {
    pub fn lock(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    pub fn holding(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Disk {
        let disk = Disk::default();
        disk.lock().files.extend(files);
        disk
    }

    pub fn copy(&self) -> Disk {
        Disk::holding(self.lock().files.clone())
    }
}

impl Storage for Disk {
    fn names(&self) -> io::Result<Vec<String>> {
        self.lock().look_at(LISTING)?;
        Ok(self.lock().files.keys().cloned().collect())
    }

    fn read(&self, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        self.lock().look_at(name)?;
        let mut bytes = self.lock().files.get(name).ok_or(ErrorKind::NotFound)?.clone();
        bytes.truncate(limit);
        Ok(bytes)
    }

    fn write(&mut self, name: &str, object: &Value) -> io::Result<()> {
        let mut disk = self.lock();
        let (mut bytes, outcome) = (object.to_string().into_bytes(), disk.change());
        if disk.capacity.is_some_and(|capacity| disk.used() + bytes.len() > capacity) {
            return Err(ErrorKind::QuotaExceeded.into());
        }
        bytes.truncate(if outcome.is_ok() { bytes.len() } else { bytes.len() / 2 });
        disk.files.insert(name.to_owned(), bytes);
        outcome
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.lock().change()?;
        let bytes = self.lock().files.remove(from).ok_or(ErrorKind::NotFound)?;
        self.lock().files.insert(to.to_owned(), bytes);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.lock().change()?;
        self.lock().files.remove(name).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn sync(&mut self) -> io::Result<()> {
        self.lock().call()
    }
}
