use serde::{Deserialize, Serialize};

use crate::{Cue, GameLabel, Hosting, Lobby, MoreSettings, Notice, Offer, Play, Refusal, Settings};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reply {
    Scene(Box<Scene>),
    /// Nothing has changed. The message is the reason in English.
    Refused {
        reason: Refusal,
        message: String,
    },
}

impl From<Result<Scene, Refusal>> for Reply {
    fn from(result: Result<Scene, Refusal>) -> Reply {
        match result {
            Ok(scene) => Reply::Scene(Box::new(scene)),
            Err(reason) => Reply::Refused { message: reason.to_string(), reason },
        }
    }
}

/// All that the screen shows. It holds either the lobby or a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    pub lobby: Option<Lobby>,
    pub play: Option<Play>,
    pub settings: Settings,
    pub notices: Vec<Notice>,
    /// Why the last change is not on disk, while it is not.
    pub unsaved: Option<String>,
    /// What to sound and vibrate for this request.
    pub cue: Option<Cue>,
    /// Whether it is for want of room that something is `unsaved`.
    #[serde(default)]
    pub full: bool,
    /// The tag of the chosen language, which may be one that [`crate::Language`] lacks.
    #[serde(default)]
    pub language: Option<String>,
    /// The games that `notices` are about.
    #[serde(default)]
    pub labels: Vec<GameLabel>,
    /// Whether the host can serve phones, as a web page cannot.
    #[serde(default)]
    pub can_host: bool,
    /// Set while the table is open to phones.
    #[serde(default)]
    pub hosting: Option<Hosting>,
    #[serde(default)]
    pub more_settings: MoreSettings,
    /// Set while a backup waits for a [`crate::BackupRequest`].
    #[serde(default)]
    pub offer: Option<Offer>,
}
