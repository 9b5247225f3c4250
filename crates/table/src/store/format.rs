//! From bytes that anything may have happened to, to a valid value.

use protocol::{Damage, Flaw};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub(super) const VERSION: u64 = 3;
pub(super) const LONGEST_ACCOUNT: usize = 160;
pub(super) const MAX_BYTES: usize = 4 * 1024 * 1024;

pub(crate) trait Stored: Serialize + DeserializeOwned {
    fn from_format_1(json: &str) -> serde_json::Result<Self> {
        serde_json::from_str(json)
    }

    /// Finishes the conversion from format 1 or 2.
    fn upgrade(&mut self) {}

    /// Works out whatever the file lacks.
    fn fill_in(&mut self);

    fn validate(&self) -> Result<(), Flaw>;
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
    // Editors on Windows add a byte-order mark, or save as UTF-16.
    let (text, encoding, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    if is_garbled {
        return Err(Damage::Malformed(format!("it is not valid {}", encoding.name())).into());
    }
    // The version is read first, since a newer file may have any shape.
    let untyped: Value = serde_json::from_str(&text).map_err(describe)?;
    let version = untyped.get("version").and_then(Value::as_u64);
    drop(untyped);
    let parsed = match version {
        Some(1) => T::from_format_1(&text),
        Some(2..=VERSION) => serde_json::from_str(&text),
        Some(version) if version > VERSION => return Err(Rejection::Newer),
        _ => return Err(Damage::Malformed("`version` must be a whole number from 1".into()).into()),
    };
    let mut value: T = parsed.map_err(describe)?;
    if version != Some(VERSION) {
        value.upgrade();
    }
    value.fill_in();
    value.validate().map_err(Damage::Illegal)?;
    Ok(value)
}

fn describe(error: serde_json::Error) -> Damage {
    let account = error.to_string();
    if account.starts_with("recursion limit") {
        Damage::TooDeep
    } else {
        Damage::Malformed(account.chars().take(LONGEST_ACCOUNT).collect())
    }
}
