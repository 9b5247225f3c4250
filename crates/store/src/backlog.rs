//! Changes that have yet to reach the storage, and the safe way to make each.
//!
//! At every moment a file's last good content is in it or in its backup.

use std::collections::{BTreeSet, VecDeque};
use std::io::{self, ErrorKind};

use serde_json::Value;

use crate::Storage;
use crate::file::File;

pub(crate) const STAGING: &str = "staging.tmp";
pub(crate) const BACKUP: &str = ".bak";

#[derive(Default)]
pub(crate) struct Backlog {
    /// These need no room, and some make it, so they never wait for a write.
    chores: Vec<(File, Chore)>,
    /// These go strictly in order, so that none gets there without those that it rests on. `None`
    /// removes the file.
    writes: VecDeque<(File, Option<Value>)>,
    /// How many of the first writes must get there as they are, though later ones outdate them.
    sealed: usize,
}

enum Chore {
    Discard,
    MoveTo(File),
    /// Holds the name of the damaged copy: the file's own, or its backup's.
    SetAside(String),
}

/// Where a file's content is, given the changes that are waiting.
pub(crate) enum Latest<'a> {
    Waiting(&'a Value),
    StoredAs(File),
    Gone,
}

impl Backlog {
    pub(crate) fn latest(&self, mut file: File) -> Latest<'_> {
        if let Some((_, object)) = self.writes.iter().rfind(|(written, _)| *written == file) {
            return object.as_ref().map_or(Latest::Gone, Latest::Waiting);
        }
        for (subject, chore) in self.chores.iter().rev() {
            match *chore {
                Chore::MoveTo(to) if to == file => file = *subject,
                _ if *subject == file => return Latest::Gone,
                _ => {}
            }
        }
        Latest::StoredAs(file)
    }

    /// A write takes the place of the one that it outdates, so that a long spell of a full disk
    /// leaves a short backlog.
    pub(crate) fn write(&mut self, file: File, object: Option<Value>) {
        let last = self.writes.iter_mut().skip(self.sealed).rfind(|(written, _)| *written == file);
        match last {
            Some((_, outdated @ Some(_))) if object.is_some() => *outdated = object,
            _ => self.writes.push_back((file, object)),
        }
    }

    pub(crate) fn seal(&mut self) {
        self.sealed = self.writes.len();
    }

    pub(crate) fn discard(&mut self, file: File) {
        self.sealed -=
            self.writes.iter().take(self.sealed).filter(|(written, _)| *written == file).count();
        self.writes.retain(|(written, _)| *written != file);
        self.chores.push((file, Chore::Discard));
    }

    pub(crate) fn move_to(&mut self, from: File, to: File) {
        self.writes.iter_mut().filter(|(file, _)| *file == from).for_each(|(file, _)| *file = to);
        self.chores.push((from, Chore::MoveTo(to)));
    }

    pub(crate) fn set_aside(&mut self, file: File, copy: String) {
        self.chores.push((file, Chore::SetAside(copy)));
    }

    /// Makes as many changes as the storage allows, and fails unless that is all of them.
    pub(crate) fn flush(&mut self, storage: &mut dyn Storage) -> io::Result<()> {
        let (mut stuck, mut chores_done) = (BTreeSet::new(), Ok(()));
        self.chores.retain(|(file, chore)| {
            let files = [*file, if let Chore::MoveTo(to) = chore { *to } else { *file }];
            if !files.iter().any(|file| stuck.contains(file)) {
                match do_chore(storage, &file.to_string(), chore) {
                    Ok(()) => return false,
                    Err(error) => chores_done = Err(error),
                }
            }
            stuck.extend(files);
            true
        });
        while let Some((file, object)) =
            self.writes.front().filter(|(file, _)| !stuck.contains(file))
        {
            match object {
                Some(object) => replace(storage, &file.to_string(), object)?,
                None => do_chore(storage, &file.to_string(), &Chore::Discard)?,
            }
            self.writes.pop_front();
            self.sealed = self.sealed.saturating_sub(1);
        }
        chores_done
    }
}

fn replace(storage: &mut dyn Storage, name: &str, object: &Value) -> io::Result<()> {
    storage.write(STAGING, object)?;
    unless_missing(storage.rename(name, &format!("{name}{BACKUP}")))?;
    storage.rename(STAGING, name)?;
    storage.sync()
}

fn do_chore(storage: &mut dyn Storage, name: &str, chore: &Chore) -> io::Result<()> {
    let backup = format!("{name}{BACKUP}");
    match chore {
        Chore::Discard => {
            unless_missing(storage.remove(&backup))?;
            unless_missing(storage.remove(name))?;
        }
        // One copy moves, so that no crash leaves the game under both names.
        Chore::MoveTo(to) => match storage.read(name, 0) {
            Ok(_) => {
                unless_missing(storage.remove(&backup))?;
                storage.rename(name, &to.to_string())?;
            }
            Err(error) => {
                unless_missing(Err(error))?;
                unless_missing(storage.rename(&backup, &to.to_string()))?;
            }
        },
        Chore::SetAside(copy) => {
            let taken = storage.names()?;
            let mut places = (1..).map(|number| format!("{copy}.damaged-{number}"));
            let place = places.find(|place| !taken.contains(place)).unwrap_or_default();
            unless_missing(storage.rename(copy, &place))?;
        }
    }
    storage.sync()
}

pub(crate) fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn unless_missing(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if is_missing(&error) { Ok(()) } else { Err(error) })
}
