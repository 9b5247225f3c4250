//! From bytes that anything may have happened to, to a valid value.

use std::borrow::Cow;

use protocol::{Damage, Document, Flaw, Settings};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

const VERSION: u64 = 1;
pub(super) const MAX_BYTES: usize = 4 * 1024 * 1024;

pub(crate) trait Stored: Serialize + DeserializeOwned {
    const DOCUMENT: Document;

    fn validate(&self) -> Result<(), Flaw>;
}

impl Stored for Settings {
    const DOCUMENT: Document = Document::Settings;

    fn validate(&self) -> Result<(), Flaw> {
        Ok(())
    }
}

pub(super) enum Rejection {
    Newer,
    Damaged(Damage),
}

impl From<Damage> for Rejection {
    fn from(damage: Damage) -> Rejection {
        Rejection::Damaged(damage)
    }
}

pub(super) fn encode(value: &impl Stored) -> Value {
    let mut object = serde_json::json!(value);
    object["version"] = VERSION.into();
    object
}

pub(super) fn decode<T: Stored>(bytes: &[u8]) -> Result<T, Rejection> {
    if bytes.len() > MAX_BYTES {
        return Err(Damage::TooLarge.into());
    }
    if bytes.iter().all(|&byte| byte == 0 || byte.is_ascii_whitespace()) {
        return Err(Damage::Empty.into());
    }
    let text = as_utf8(bytes)?;
    // The version is read first, since a newer file may have any shape.
    let untyped: Value = serde_json::from_slice(&text).map_err(describe)?;
    match untyped.get("version").and_then(Value::as_u64) {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(Rejection::Newer),
        _ => return Err(Damage::Malformed("`version` must be a whole number from 1".into()).into()),
    }
    let value: T = serde_json::from_slice(&text).map_err(describe)?;
    value.validate().map_err(Damage::Illegal)?;
    Ok(value)
}

/// Editors on Windows add a byte-order mark, or save as UTF-16.
fn as_utf8(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Damage> {
    let (rest, unit): (_, fn([u8; 2]) -> u16) = match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => return Ok(rest.into()),
        [0xff, 0xfe, rest @ ..] => (rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => (rest, u16::from_be_bytes),
        _ => return Ok(bytes.into()),
    };
    let units: Vec<u16> = rest.as_chunks().0.iter().copied().map(unit).collect();
    let text = String::from_utf16(&units).map_err(|error| Damage::Malformed(error.to_string()))?;
    Ok(text.into_bytes().into())
}

fn describe(error: serde_json::Error) -> Damage {
    const LONGEST: usize = 160;
    let account = error.to_string();
    if account.starts_with("recursion limit") {
        Damage::TooDeep
    } else {
        Damage::Malformed(account.chars().take(LONGEST).collect())
    }
}
