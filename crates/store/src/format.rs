//! From bytes that anything may have happened to, to a valid value.

use file_content::TextData;
use protocol::{Damage, Flaw};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub(crate) const VERSION: u64 = 3;
pub(crate) const LONGEST_ACCOUNT: usize = 160;
pub const MAX_BYTES: usize = 4 * 1024 * 1024;

pub type Object = serde_json::Map<String, Value>;

pub trait Stored: Serialize + DeserializeOwned {
    /// Converts a file whose `version` is from before [`VERSION`].
    fn from_older(version: u64, file: Object) -> serde_json::Result<Self>;

    fn validate(&self) -> Result<(), Flaw> {
        Ok(())
    }
}

/// Going by way of text spares the web edition a second copy of every deserialiser.
pub fn read<T: DeserializeOwned>(value: &Value) -> serde_json::Result<T> {
    serde_json::from_str(&value.to_string())
}

pub(crate) enum Rejection {
    Newer,
    Damaged(Damage),
}

impl From<Damage> for Rejection {
    fn from(damage: Damage) -> Rejection {
        Rejection::Damaged(damage)
    }
}

pub fn encode(value: &impl Stored) -> Value {
    let mut object = serde_json::json!(value);
    object["version"] = VERSION.into();
    object
}

pub(crate) fn decode<T: Stored>(bytes: &[u8]) -> Result<T, Rejection> {
    if bytes.len() > MAX_BYTES {
        return Err(Damage::TooLarge.into());
    }
    if bytes.iter().all(|&byte| byte == 0 || byte.is_ascii_whitespace()) {
        return Err(Damage::Empty.into());
    }
    // Editors on Windows add a byte-order mark, or save as UTF-16.
    let TextData { data: text, .. } =
        bytes.try_into().map_err(|error| Damage::Malformed(format!("it is not text: {error}")))?;
    // The version is read first, since a newer file may have any shape.
    let untyped: Value = serde_json::from_str(&text).map_err(describe)?;
    let parsed = match (untyped.get("version").and_then(Value::as_u64), untyped) {
        (Some(VERSION), _) => serde_json::from_str(&text),
        (Some(version @ 1..VERSION), Value::Object(file)) => T::from_older(version, file),
        (Some(version), _) if version > VERSION => return Err(Rejection::Newer),
        _ => return Err(Damage::Malformed("`version` must be a whole number from 1".into()).into()),
    };
    let value: T = parsed.map_err(describe)?;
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
