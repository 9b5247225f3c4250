//! A backup as a file: one JSON object that holds the stored files by name.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use file_content::{TextData, TextDataError};
use protocol::kitchen::limits::{MAX_KITCHENS, MAX_PICTURES};
use protocol::{BackupFault, Damage, MAX_BACKUP_BYTES, MAX_BACKUP_GAMES, MAX_BACKUP_PEOPLE};
use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;
use unicode_normalization::UnicodeNormalization;

use crate::file::File;
use crate::format::{self, MAX_BYTES, Rejection, Stored, VERSION};

const MARK: &str = "Short Order backup";
/// How a zip and a gzip file begin.
const ARCHIVES: [&[u8]; 2] = [b"PK\x03\x04", b"\x1f\x8b"];
/// With the players and the settings.
const MAX_FILES: usize = MAX_BACKUP_GAMES + MAX_KITCHENS + MAX_PICTURES + 2;
/// An object takes far more memory than text. The longest round has some 20,000.
const MAX_OBJECTS_IN_A_FILE: usize = 100_000;
const MAX_OBJECTS: usize = 2_000_000;

/// One of a backup's files.
pub struct Packed<'a> {
    name: &'a str,
    text: &'a str,
}

/// All that a newer backup is sure to have.
#[derive(Deserialize)]
struct Label {
    about: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Contents<Files> {
    about: String,
    version: u64,
    made: u64,
    checksum: u32,
    files: Files,
}

/// No more of a backup's files than it takes to tell that they are too many.
#[derive(Default)]
struct FirstFiles<'a>(BTreeMap<String, &'a RawValue>);

#[derive(Deserialize)]
struct Headcount {
    people: Vec<IgnoredAny>,
}

pub fn pack(
    made: u64,
    contents: impl Iterator<Item = (File, Value)>,
) -> Result<String, BackupFault> {
    let (mut files, mut checksum) = (BTreeMap::new(), 0);
    for (file, value) in contents {
        let text = canonical(value);
        checksum ^= sum(&file.to_string(), &text);
        files.insert(file.to_string(), RawValue::from_string(in_ascii(&text)).map_err(damaged)?);
    }
    check_limits(files.iter().map(|(name, raw)| (name, &**raw)))?;
    let contents = Contents { about: MARK.to_owned(), version: VERSION, made, checksum, files };
    let text = serde_json::to_string_pretty(&contents).map_err(damaged)?;
    (text.len() <= MAX_BACKUP_BYTES).then_some(text).ok_or(BackupFault::TooLarge)
}

/// Checks the whole, and only then hands each file to `add`. Returns when it was made.
pub fn unpack(
    bytes: &[u8],
    mut add: impl FnMut(Option<File>, Packed) -> Result<(), BackupFault>,
) -> Result<u64, BackupFault> {
    if ARCHIVES.iter().any(|start| bytes.starts_with(start)) {
        return Err(BackupFault::Zipped);
    }
    if bytes.len() > MAX_BACKUP_BYTES {
        return Err(BackupFault::TooLarge);
    }
    let TextData { data: text, .. } = bytes.try_into().map_err(|error| match error {
        TextDataError::UnevenByteSequence(_) => BackupFault::CutShort,
        _ if String::from_utf8_lossy(bytes).contains(MARK) => damaged(error),
        _ => BackupFault::NoBackup,
    })?;
    match serde_json::from_str(&text) {
        Ok(Label { about, .. }) if about != MARK => return Err(BackupFault::NoBackup),
        Ok(Label { version, .. }) if version > VERSION => return Err(BackupFault::Newer),
        Ok(_) => {}
        Err(_) if !text.contains(MARK) => return Err(BackupFault::NoBackup),
        Err(error) if error.is_eof() => return Err(BackupFault::CutShort),
        Err(error) => return Err(damaged(error)),
    }
    let Contents { made, checksum, files: FirstFiles(files), .. } =
        serde_json::from_str(&text).map_err(damaged)?;
    check_limits(files.iter().map(|(name, raw)| (name, *raw)))?;

    let found = files.iter().try_fold(0, |found, (name, raw)| {
        let value = serde_json::from_str(raw.get()).map_err(damaged)?;
        Ok(found ^ sum(name, &canonical(value)))
    })?;
    if found != checksum {
        return Err(BackupFault::Edited);
    }
    for (name, raw) in &files {
        add(File::named(name), Packed { name, text: raw.get() })?;
    }
    Ok(made)
}

impl Packed<'_> {
    pub fn open<T: Stored>(self) -> Result<T, BackupFault> {
        let Packed { name, text } = self;
        format::decode(text.as_bytes()).map_err(|rejection| match rejection {
            Rejection::Newer => BackupFault::Newer,
            Rejection::Damaged(Damage::Malformed(cause)) => damaged(format!("{name}: {cause}")),
            Rejection::Damaged(_) => damaged(format!("{name} is not one that the app could write")),
        })
    }
}

impl<'de> Deserialize<'de> for FirstFiles<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(FirstFiles::default())
    }
}

impl<'de> Visitor<'de> for FirstFiles<'de> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("files by name")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((name, raw)) = map.next_entry()? {
            if self.0.len() <= MAX_FILES {
                self.0.insert(name, raw);
            }
        }
        Ok(self)
    }
}

/// It builds no value, so that a file past a limit costs neither time nor memory.
fn check_limits<'a>(
    mut files: impl ExactSizeIterator<Item = (&'a String, &'a RawValue)>,
) -> Result<(), BackupFault> {
    let is_crowded = |text| {
        serde_json::from_str(text).is_ok_and(|it: Headcount| it.people.len() > MAX_BACKUP_PEOPLE)
    };
    let (mut all_objects, mut games) = (0, 0);
    let is_too_much = files.len() > MAX_FILES
        || files.any(|(name, raw)| {
            let objects = raw.get().bytes().filter(|&byte| byte == b'{').count();
            all_objects += objects;
            games += usize::from(File::numbered(name).and_then(File::id).is_some());
            raw.get().len() > MAX_BYTES
                || games > MAX_BACKUP_GAMES
                || objects > MAX_OBJECTS_IN_A_FILE
                || all_objects > MAX_OBJECTS
                || (File::named(name) == Some(File::Players) && is_crowded(raw.get()))
        });
    if is_too_much { Err(BackupFault::TooMuch) } else { Ok(()) }
}

/// The same text however the value was laid out.
fn canonical(mut value: Value) -> String {
    value.sort_all_objects();
    value.to_string()
}

/// No choice of encoding can garble this.
fn in_ascii(json: &str) -> String {
    let mut text = String::new();
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => text.push(byte.into()),
            _ => drop(write!(text, "\\u{unit:04x}")),
        }
    }
    text
}

/// An editor may write an accent as a character of its own.
fn sum(name: &str, text: &str) -> u32 {
    crc32fast::hash(name.chars().chain(text.nfc()).collect::<String>().as_bytes())
}

fn damaged(cause: impl ToString) -> BackupFault {
    BackupFault::Damaged(cause.to_string().chars().take(format::LONGEST_ACCOUNT).collect())
}
