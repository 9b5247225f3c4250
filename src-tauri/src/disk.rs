//! The table's storage, as a folder.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::ErrorKind::{NotADirectory, NotFound};
use std::io::{self, Read};
use std::path::PathBuf;

use serde_json::Value;
use table::Storage;
use tauri::{AppHandle, Runtime};
use tauri_plugin_store::StoreBuilder;

const LOCK: &str = "lock";

pub(crate) struct Disk<R: Runtime> {
    app: AppHandle<R>,
    folder: PathBuf,
    /// Held until the process ends, however it ends.
    lock: Option<File>,
}

impl<R: Runtime> Disk<R> {
    /// `None` if another copy of the app is using the folder. If it merely cannot be written to,
    /// play goes on, and the lock is taken before the first change.
    pub(crate) fn claim(app: AppHandle<R>, folder: PathBuf) -> Option<Disk<R>> {
        let mut disk = Disk { app, folder, lock: None };
        let is_taken = disk.lock().is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock);
        (!is_taken).then_some(disk)
    }

    fn lock(&mut self) -> io::Result<()> {
        if self.lock.is_none() {
            fs::create_dir_all(&self.folder)?;
            let path = self.folder.join(LOCK);
            let file = File::open(&path).or_else(|_| File::create(&path))?;
            // Where there are no locks, as on Android, there is no second copy either.
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return Err(io::Error::new(
                    io::ErrorKind::WouldBlock,
                    "another copy of the app is open",
                ));
            }
            self.lock = Some(file);
        }
        Ok(())
    }
}

impl<R: Runtime> Storage for Disk<R> {
    fn names(&self) -> io::Result<Vec<String>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => return Ok(Vec::new()),
            entries => entries?,
        };
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn read(&self, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(self.folder.join(name))?.take(limit as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// The store's own save is a plain write, and an open store is written again on exit. So it
    /// is only ever opened on the staging file, and closed and synced at once.
    fn write(&mut self, name: &str, object: &Value) -> io::Result<()> {
        self.lock()?;
        let path = self.folder.join(name);
        let store = StoreBuilder::new(&self.app, &path)
            .disable_auto_save()
            .create_new()
            .serialize(|entries| Ok(serde_json::to_vec(&BTreeMap::from_iter(entries))?))
            .build()
            .map_err(io::Error::other)?;
        for (key, value) in object.as_object().into_iter().flatten() {
            store.set(key, value.clone());
        }
        let saved = store.save();
        store.close_resource();
        // The kind of error tells the table whether the disk is full.
        saved.map_err(|error| match error {
            tauri_plugin_store::Error::Io(error) => error,
            other => io::Error::other(other),
        })?;
        File::options().write(true).open(path)?.sync_all()
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.lock()?;
        fs::rename(self.folder.join(from), self.folder.join(to))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.lock()?;
        fs::remove_file(self.folder.join(name))
    }

    /// Windows cannot open a folder to sync it; NTFS journals renames by itself.
    fn sync(&mut self) -> io::Result<()> {
        if cfg!(windows) { Ok(()) } else { File::open(&self.folder)?.sync_all() }
    }
}
