//! A backup as a file: one JSON object that holds the stored files by name.

use std::collections::BTreeMap;
use std::fmt::Write;

use protocol::{BackupFault, Damage, GameId, MAX_BACKUP_BYTES};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;
use unicode_normalization::UnicodeNormalization;

use super::file::File;
use super::format::{self, Rejection, Stored, VERSION};
use crate::family::Family;
use crate::preferences::Preferences;
use crate::replay::Replay;
use crate::save::Save;

const MARK: &str = "Short Order backup";

#[derive(Default)]
pub(crate) struct Backup {
    pub(super) made: u64,
    pub(super) preferences: Preferences,
    pub(super) family: Family,
    pub(super) saves: Vec<(GameId, Save)>,
    pub(super) replays: Vec<(GameId, Replay)>,
}

/// All that a newer backup is sure to have.
#[derive(Deserialize)]
struct Label {
    about: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Contents {
    about: String,
    version: u64,
    made: u64,
    checksum: u32,
    files: BTreeMap<String, Box<RawValue>>,
}

impl Backup {
    pub(crate) fn write(&self) -> Result<String, BackupFault> {
        let singles = [
            (File::Settings, format::encode(&self.preferences)),
            (File::Players, format::encode(&self.family)),
        ];
        let saves = self.saves.iter().map(|(id, it)| (File::Game(*id), format::encode(it)));
        let replays = self.replays.iter().map(|(id, it)| (File::Replay(*id), format::encode(it)));
        let (mut files, mut checksum) = (BTreeMap::new(), 0);
        for (file, value) in singles.into_iter().chain(saves).chain(replays) {
            let text = canonical(value);
            checksum ^= sum(&file.to_string(), &text);
            files
                .insert(file.to_string(), RawValue::from_string(in_ascii(&text)).map_err(damaged)?);
        }
        let (about, made) = (MARK.to_owned(), self.made);
        let contents = Contents { about, version: VERSION, made, checksum, files };
        let text = serde_json::to_string_pretty(&contents).map_err(damaged)?;
        (text.len() <= MAX_BACKUP_BYTES).then_some(text).ok_or(BackupFault::TooLarge)
    }

    pub(crate) fn read(bytes: &[u8]) -> Result<Backup, BackupFault> {
        if bytes.len() > MAX_BACKUP_BYTES {
            return Err(BackupFault::TooLarge);
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        match serde_json::from_str(&text) {
            Ok(Label { about, .. }) if about != MARK => return Err(BackupFault::NoBackup),
            Ok(Label { version, .. }) if version > VERSION => return Err(BackupFault::Newer),
            Ok(_) => {}
            Err(_) if !text.contains(MARK) => return Err(BackupFault::NoBackup),
            Err(error) if error.is_eof() => return Err(BackupFault::CutShort),
            Err(error) => return Err(damaged(error)),
        }
        let contents: Contents = serde_json::from_str(&text).map_err(damaged)?;
        let (mut backup, mut checksum) = (Backup { made: contents.made, ..Backup::default() }, 0);
        for (name, raw) in &contents.files {
            let text = canonical(serde_json::from_str(raw.get()).map_err(damaged)?);
            checksum ^= sum(name, &text);
            match File::named(name) {
                Some(File::Settings) => backup.preferences = open(name, &text)?,
                Some(File::Players) => backup.family = open(name, &text)?,
                Some(File::Game(id)) => backup.saves.push((id, open(name, &text)?)),
                Some(File::Replay(id)) => backup.replays.push((id, open(name, &text)?)),
                _ => return Err(damaged("it holds a file of no known kind")),
            }
        }
        let is_whole = checksum == contents.checksum;
        is_whole.then_some(backup).ok_or_else(|| damaged("its checksum does not match"))
    }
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

fn open<T: Stored>(name: &str, text: &str) -> Result<T, BackupFault> {
    format::decode(text.as_bytes()).map_err(|rejection| match rejection {
        Rejection::Newer => BackupFault::Newer,
        Rejection::Damaged(Damage::Malformed(cause)) => damaged(format!("{name}: {cause}")),
        Rejection::Damaged(_) => damaged(format!("{name} is not one that the app could write")),
    })
}

fn damaged(cause: impl ToString) -> BackupFault {
    BackupFault::Damaged(cause.to_string().chars().take(format::LONGEST_ACCOUNT).collect())
}
