//! The safe writer. At every moment a file's last good content is in it or in its backup.

use std::collections::{BTreeSet, VecDeque};
use std::io::{self, ErrorKind};

use protocol::Notice;
use serde_json::Value;

use super::Storage;
use super::format::{self, MAX_BYTES, Rejection, Stored};

const STAGING: &str = "staging.tmp";
const BACKUP: &str = ".bak";

pub(super) struct Vault {
    storage: Box<dyn Storage>,
    /// Changes that have yet to reach the storage. They go in order, so that none gets there
    /// without those that it rests on.
    waiting: VecDeque<(String, Change)>,
    /// Files that are newer or unreadable, and must stay as they are.
    left_alone: BTreeSet<String>,
    pub(super) notices: Vec<Notice>,
    /// Why changes are still waiting.
    pub(super) failure: Option<String>,
}

enum Change {
    Write(Value),
    Remove,
    SetAside,
}

impl Vault {
    pub(super) fn new(storage: Box<dyn Storage>) -> Vault {
        Vault {
            storage,
            waiting: VecDeque::new(),
            left_alone: BTreeSet::new(),
            notices: Vec::new(),
            failure: None,
        }
    }

    /// Every file's name, a backup counting as the file that it stands for.
    pub(super) fn names(&self) -> io::Result<BTreeSet<String>> {
        let names = self.storage.names()?;
        Ok(names.iter().map(|name| name.trim_end_matches(BACKUP).to_owned()).collect())
    }

    /// Reads a file, or failing that its backup. Trouble is reported in the notices.
    pub(super) fn load<T: Stored>(&mut self, name: &str) -> Option<T> {
        match self.waiting.iter().rfind(|(file, _)| file == name) {
            // Reading it as text spares the web edition a second copy of every deserialiser.
            Some((_, Change::Write(object))) => {
                return format::decode(object.to_string().as_bytes()).ok();
            }
            Some((_, Change::Remove | Change::SetAside)) => return None,
            None => {}
        }
        let (document, file) = (T::DOCUMENT, name.to_owned());
        let (mut value, mut first_damage) = (None, None);
        for copy in [name.to_owned(), format!("{name}{BACKUP}")] {
            match self.storage.read(&copy, MAX_BYTES + 1).map(|bytes| format::decode(&bytes)) {
                Ok(Ok(good)) => {
                    // A file that could not be read before is ours to write again.
                    self.left_alone.remove(name);
                    value = Some(good);
                    break;
                }
                Ok(Err(Rejection::Damaged(damage))) => {
                    first_damage.get_or_insert(damage);
                    self.waiting.push_back((copy, Change::SetAside));
                }
                Ok(Err(Rejection::Newer)) => {
                    return self.leave_alone(name, Notice::Newer { document, file });
                }
                // A crash between two renames leaves only the backup.
                Err(error)
                    if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
                Err(error) => {
                    let cause = error.to_string();
                    return self.leave_alone(name, Notice::Unreadable { document, file, cause });
                }
            }
        }
        if let Some(damage) = first_damage {
            self.notices.push(Notice::Damaged {
                document,
                file,
                damage,
                recovered: value.is_some(),
            });
            value.iter().for_each(|value| self.store(name, value));
        }
        value
    }

    pub(super) fn store(&mut self, name: &str, value: &impl Stored) {
        self.queue(name, Change::Write(format::encode(value)));
    }

    pub(super) fn remove(&mut self, name: &str) {
        self.queue(name, Change::Remove);
    }

    /// Makes as many of the waiting changes as the storage allows.
    pub(super) fn flush(&mut self) {
        self.failure = None;
        while let Some((name, change)) = self.waiting.pop_front() {
            if let Err(error) = self.make(&name, &change) {
                self.failure = Some(error.to_string());
                self.waiting.push_front((name, change));
                return;
            }
        }
    }

    fn leave_alone<T>(&mut self, name: &str, notice: Notice) -> Option<T> {
        if self.left_alone.insert(name.to_owned()) {
            self.notices.push(notice);
        }
        None
    }

    fn queue(&mut self, name: &str, change: Change) {
        if self.left_alone.contains(name) {
            return;
        }
        // A write takes the place of the one that it outdates, so the game that was won still
        // reaches the disk before the records that count it.
        let outdated = self.waiting.iter_mut().find(|(file, waiting)| {
            file == name && matches!((waiting, &change), (Change::Write(_), Change::Write(_)))
        });
        match outdated {
            Some((_, waiting)) => *waiting = change,
            None => self.waiting.push_back((name.to_owned(), change)),
        }
    }

    fn make(&mut self, name: &str, change: &Change) -> io::Result<()> {
        let backup = format!("{name}{BACKUP}");
        match change {
            Change::Write(object) => {
                self.storage.write(STAGING, object)?;
                unless_missing(self.storage.rename(name, &backup))?;
                self.storage.rename(STAGING, name)?;
            }
            Change::Remove => {
                unless_missing(self.storage.remove(&backup))?;
                unless_missing(self.storage.remove(name))?;
            }
            Change::SetAside => {
                let taken = self.storage.names()?;
                let mut places = (1..).map(|number| format!("{name}.damaged-{number}"));
                let place = places.find(|place| !taken.contains(place)).unwrap_or_default();
                unless_missing(self.storage.rename(name, &place))?;
            }
        }
        self.storage.sync()
    }
}

fn unless_missing(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
