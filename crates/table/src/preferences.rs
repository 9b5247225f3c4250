//! The settings, as they are stored.

use protocol::{Flaw, Language, Refusal, Settings};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::store::Stored;

/// The longest language tag that BCP 47 asks programs to take.
const MAX_TAG_LENGTH: usize = 35;

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Preferences {
    #[serde(flatten)]
    pub(crate) settings: Settings,
    /// The tag of a chosen language that [`Language`] has no name for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    other_language: Option<String>,
}

impl Preferences {
    pub(crate) fn set(&mut self, settings: Settings) {
        self.settings = settings;
        self.other_language.take_if(|_| settings.language != Language::System);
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

impl Stored for Preferences {
    fn validate(&self) -> Result<(), Flaw> {
        Ok(())
    }
}
