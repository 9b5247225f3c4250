//! Writes many files as one change. Each is written beside its place, and one mark then makes them
//! all count. Whatever a crash leaves after that, the next start finishes.

use std::io;

use serde_json::Value;

use crate::Storage;
use crate::backlog::{STAGING, is_missing};
use crate::file::File;

const PREFIX: &str = "incoming-";
pub(crate) const MARK: &str = "restore.json";

/// After an error nothing has changed. Otherwise nothing may be read until [`finish`] succeeds.
pub(crate) fn commit(
    storage: &mut dyn Storage,
    files: impl IntoIterator<Item = (File, Value)>,
) -> io::Result<()> {
    let write_all = || {
        clear(storage)?;
        for (file, object) in files {
            storage.write(&format!("{PREFIX}{file}"), &object)?;
        }
        storage.write(STAGING, &serde_json::json!({}))?;
        storage.sync()?;
        storage.rename(STAGING, MARK)
    };
    write_all().inspect_err(|_| drop(clear(storage)))
}

pub(crate) fn finish(storage: &mut dyn Storage) -> io::Result<()> {
    match storage.read(MARK, 0) {
        Err(error) if is_missing(&error) => return Ok(()),
        other => other?,
    };
    storage.sync()?;
    for name in storage.names()? {
        if let Some(place) = name.strip_prefix(PREFIX) {
            storage.rename(&name, place)?;
        }
    }
    storage.sync()?;
    storage.remove(MARK)?;
    storage.sync()
}

/// Whether a file is one that was written and never made to count.
pub(crate) fn is_left_over(name: &str) -> bool {
    name.starts_with(PREFIX)
}

fn clear(storage: &mut dyn Storage) -> io::Result<()> {
    let names = storage.names()?;
    names.iter().filter(|name| is_left_over(name)).try_for_each(|name| storage.remove(name))
}
