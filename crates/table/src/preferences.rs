//! The settings, as they are stored.

use protocol::{Flaw, Language, MAX_VOLUME, MoreSettings, Refusal, Settings};
use serde::{Deserialize, Serialize};
use serde_json::json;
use strum::VariantArray;

use crate::store::Stored;

/// The longest language tag that BCP 47 asks programs to take.
const MAX_TAG_LENGTH: usize = 35;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Preferences {
    #[serde(flatten)]
    pub(crate) settings: Settings,
    #[serde(flatten)]
    pub(crate) more: MoreSettings,
    /// The tag of a chosen language that [`Language`] has no name for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    other_language: Option<String>,
}

impl Preferences {
    pub(crate) fn set(&mut self, settings: Settings) {
        self.settings = settings;
        self.other_language.take_if(|_| settings.language != Language::System);
    }

    /// With `other`'s choice for each setting that has been left as it came.
    pub(crate) fn filled_from(&self, other: &Preferences) -> Preferences {
        let [mut ours, theirs, usual] = [self, other, &Preferences::default()].map(|it| json!(it));
        for (key, choice) in theirs.as_object().into_iter().flatten() {
            if ours.get(key) == usual.get(key) {
                ours[key] = choice.clone();
            }
        }
        serde_json::from_str(&ours.to_string()).unwrap_or_else(|_| self.clone())
    }

    pub(crate) fn language(&self) -> Option<String> {
        match self.settings.language {
            Language::System => self.other_language.clone(),
            named => Some(<&str>::from(named).to_owned()),
        }
    }

    pub(crate) fn set_language(&mut self, tag: Option<&str>) {
        let named =
            Language::VARIANTS.iter().copied().find(|&language| tag == Some(language.into()));
        self.settings.language = named.unwrap_or(Language::System);
        self.other_language = tag.filter(|_| named.is_none()).map(str::to_owned);
    }
}

pub(crate) fn check_tag(tag: &str) -> Result<(), Refusal> {
    let is_tag = (1..=MAX_TAG_LENGTH).contains(&tag.len())
        && tag.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
    is_tag
        .then_some(())
        .ok_or_else(|| Refusal::Malformed("a language needs a tag such as pt-BR".into()))
}

pub(crate) fn check_volume(more: MoreSettings) -> Result<(), Refusal> {
    let too_loud = || Refusal::Malformed(format!("the volume goes up to {MAX_VOLUME}"));
    (more.volume <= MAX_VOLUME).then_some(()).ok_or_else(too_loud)
}

impl Stored for Preferences {
    fn fill_in(&mut self) {
        self.more.volume = self.more.volume.min(MAX_VOLUME);
    }

    fn validate(&self) -> Result<(), Flaw> {
        Ok(())
    }
}
