use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", default)]
pub struct Settings {
    pub sound: bool,
    pub haptics: bool,
    pub motion: bool,
    pub large_text: bool,
    pub language: Language,
    pub layout: Layout,
    pub pace: Pace,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            sound: true,
            haptics: true,
            motion: true,
            large_text: false,
            language: Language::System,
            layout: Layout::Automatic,
            pace: Pace::Steady,
        }
    }
}

pub const MAX_VOLUME: u8 = 10;

/// The settings that [`Settings`], which keeps its shape, has no field for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", default)]
#[non_exhaustive]
pub struct MoreSettings {
    pub theme: Theme,
    /// Of sounds and speech, up to [`MAX_VOLUME`].
    pub volume: u8,
    /// Every game is read aloud, and not only a first try.
    pub read_aloud: bool,
}

impl Default for MoreSettings {
    fn default() -> MoreSettings {
        MoreSettings { theme: Theme::Automatic, volume: MAX_VOLUME, read_aloud: false }
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Theme {
    Automatic,
    Light,
    Dark,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Language {
    System,
    En,
    Es,
    De,
}

/// Which way the seats of Order's Up! face.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Layout {
    Automatic,
    Table,
    Upright,
}

/// How quickly bots' moves are shown. It does not change their times at the bell.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Pace {
    Slow,
    Steady,
    Quick,
}
