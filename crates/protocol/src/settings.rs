use serde::{Deserialize, Serialize};

use crate::word;

pub const MAX_VOLUME: u8 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Settings {
    pub sound: bool,
    /// Of sounds and speech, up to [`MAX_VOLUME`].
    pub volume: u8,
    /// Every game is read aloud, and not only a first try.
    pub read_aloud: bool,
    pub haptics: bool,
    pub motion: bool,
    pub large_text: bool,
    pub theme: Theme,
    /// A tag such as `pt-BR`, or `None` to follow the system.
    pub language: Option<String>,
    pub layout: Layout,
    pub pace: Pace,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            sound: true,
            volume: MAX_VOLUME,
            read_aloud: false,
            haptics: true,
            motion: true,
            large_text: false,
            theme: Theme::Automatic,
            language: None,
            layout: Layout::Automatic,
            pace: Pace::Steady,
        }
    }
}

#[apply(word!)]
pub enum Theme {
    Automatic,
    Light,
    Dark,
}

/// Which way the seats of Order's Up! face.
#[apply(word!)]
pub enum Layout {
    Automatic,
    Table,
    Upright,
}

/// How quickly bots' moves are shown. It does not change their times at the bell.
#[apply(word!)]
pub enum Pace {
    Slow,
    Steady,
    Quick,
}
