use protocol::{Layout, MAX_VOLUME, Pace, Settings, Theme};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::json;

use crate::format::{Object, Stored, read};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct StoredSettings(#[serde(with = "Shape")] pub Settings);

/// A setting that the file lacks is as it comes.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Settings", rename_all = "kebab-case", default = "Settings::default")]
struct Shape {
    sound: bool,
    #[serde(deserialize_with = "volume")]
    volume: u8,
    read_aloud: bool,
    haptics: bool,
    motion: bool,
    large_text: bool,
    theme: Theme,
    language: Option<String>,
    layout: Layout,
    pace: Pace,
}

fn volume<'a, D: Deserializer<'a>>(from: D) -> Result<u8, D::Error> {
    Ok(u8::deserialize(from)?.min(MAX_VOLUME))
}

impl StoredSettings {
    /// Takes each setting that differs from `before` to `after`, and keeps the rest.
    pub fn follow(&mut self, before: &StoredSettings, after: &StoredSettings) {
        let [mut ours, before, after] = [&*self, before, after].map(|it| json!(it));
        for (key, choice) in after.as_object().into_iter().flatten() {
            if before.get(key) != Some(choice) {
                ours[key] = choice.clone();
            }
        }
        *self = read(&ours).unwrap_or_else(|_| self.clone());
    }
}

impl Stored for StoredSettings {
    fn from_older(_: u64, mut file: Object) -> serde_json::Result<StoredSettings> {
        let named = file.remove("language").filter(|language| language != "system");
        let language = named.or(file.remove("other-language"));
        file.insert("language".into(), language.into());
        read(&file.into())
    }
}
