//! Reads and writes whole values, and keeps account of all that goes wrong.

use std::collections::BTreeSet;
use std::io;

use protocol::{Document, Notice};

use crate::backlog::{BACKUP, Backlog, Latest, is_missing};
use crate::file::File;
use crate::format::{self, MAX_BYTES, Rejection, Stored};
use crate::{Storage, incoming};

pub struct Vault {
    storage: Box<dyn Storage>,
    backlog: Backlog,
    notices: Vec<Notice>,
    /// Files from a newer version, which must stay as they are.
    newer: BTreeSet<File>,
    /// What has been reported as unreadable, and has not been read since.
    unreadable: BTreeSet<String>,
    /// Why changes are still waiting.
    failure: Option<io::Error>,
    /// A file from a newer version that kept a change from being stored.
    in_the_way: Option<File>,
}

impl Vault {
    pub fn new(storage: Box<dyn Storage>) -> Vault {
        Vault {
            storage,
            backlog: Backlog::default(),
            notices: Vec::new(),
            newer: BTreeSet::new(),
            unreadable: BTreeSet::new(),
            failure: None,
            in_the_way: None,
        }
    }

    /// The files that have ids, a backup counting as the file that it stands for.
    pub fn list(&mut self) -> io::Result<Vec<File>> {
        let names = self.storage.names()?;
        for name in names.iter().filter(|name| incoming::is_left_over(name)) {
            let _ = self.storage.remove(name);
        }
        Ok(names.iter().filter_map(|name| File::numbered(name.trim_end_matches(BACKUP))).collect())
    }

    /// Reads a file, or failing that its backup. `None` is final: the file is missing, damaged or
    /// newer, and the notices say which. An error changes nothing, and is worth another try.
    pub fn load<T: Stored>(&mut self, file: File) -> io::Result<Option<T>> {
        let stored = match self.backlog.latest(file) {
            Latest::Waiting(object) => return Ok(format::read(object).ok()),
            Latest::Gone => return Ok(None),
            Latest::StoredAs(stored) => stored,
        };
        let (document, name) = (file.document(), file.to_string());
        let (mut value, mut damaged) = (None, Vec::new());
        for ending in ["", BACKUP] {
            match self
                .storage
                .read(&format!("{stored}{ending}"), MAX_BYTES + 1)
                .map(|bytes| format::decode(&bytes))
            {
                Ok(Ok(good)) => {
                    value = Some(good);
                    break;
                }
                Ok(Err(Rejection::Damaged(damage))) => damaged.push((ending, damage)),
                Ok(Err(Rejection::Newer)) => {
                    if self.newer.insert(file) {
                        self.notices.push(Notice::Newer { document, file: name });
                    }
                    return Ok(None);
                }
                // A crash between two renames leaves only the backup.
                Err(error) if is_missing(&error) => {}
                Err(error) => return Err(error),
            }
        }
        for (ending, _) in &damaged {
            self.backlog.set_aside(file, format!("{name}{ending}"));
        }
        if let Some((_, damage)) = damaged.into_iter().next() {
            self.notices.push(Notice::Damaged {
                document,
                file: name,
                damage,
                recovered: value.is_some(),
            });
            value.iter().for_each(|value| self.store(file, value));
        }
        Ok(value)
    }

    pub fn store(&mut self, file: File, value: &impl Stored) {
        self.write(file, Some(format::encode(value)));
    }

    /// The file goes once all that was stored before is safe.
    pub fn remove(&mut self, file: File) {
        self.write(file, None);
    }

    /// The file goes at once, which may make room for what is waiting.
    pub fn discard(&mut self, file: File) {
        self.backlog.discard(file);
    }

    pub fn move_to(&mut self, from: File, to: File) {
        self.backlog.move_to(from, to);
    }

    /// Nothing stored after this will get there before what has been stored so far.
    pub fn seal(&mut self) {
        self.backlog.seal();
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    pub fn dismiss_notices(&mut self) {
        self.notices.clear();
    }

    pub fn flush(&mut self) {
        self.failure = self.backlog.flush(&mut *self.storage).err();
    }

    /// Writes all of `files` or none, after whatever was waiting.
    pub fn commit(
        &mut self,
        files: impl IntoIterator<Item = (File, serde_json::Value)>,
    ) -> io::Result<()> {
        self.backlog.flush(&mut *self.storage)?;
        incoming::commit(&mut *self.storage, files)
    }

    /// Says whether no commit is left half done. Until then the files are a mix of old and new.
    pub fn settle(&mut self) -> bool {
        let error = incoming::finish(&mut *self.storage).err();
        self.note_reading(Document::Players, incoming::MARK.to_owned(), error.as_ref());
        error.is_none()
    }

    /// Gives one notice while `file` cannot be read, and takes it down when it can.
    pub fn note_reading(&mut self, document: Document, file: String, error: Option<&io::Error>) {
        match error {
            Some(error) if self.unreadable.insert(file.clone()) => {
                self.notices.push(Notice::Unreadable { document, file, cause: error.to_string() });
            }
            None if self.unreadable.remove(&file) => self.notices.retain(|notice| {
                !matches!(notice, Notice::Unreadable { file: reported, .. } if *reported == file)
            }),
            _ => {}
        }
    }

    /// Why some change is not in the storage.
    pub fn unsaved(&self) -> Option<String> {
        let newer = || self.in_the_way.map(|file| format!("{file} is from a newer version"));
        self.failure.as_ref().map(io::Error::to_string).or_else(newer)
    }

    pub fn is_newer(&self, file: File) -> bool {
        self.newer.contains(&file)
    }

    pub fn knows_of_newer_files(&self) -> bool {
        !self.newer.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.failure.as_ref().is_some_and(is_out_of_room)
    }

    fn write(&mut self, file: File, object: Option<serde_json::Value>) {
        if self.is_newer(file) {
            self.in_the_way = Some(file);
        } else {
            self.backlog.write(file, object);
        }
    }
}

pub fn is_out_of_room(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
}
