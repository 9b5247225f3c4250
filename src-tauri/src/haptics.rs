//! A distinct haptic for each kind of event.

use std::sync::Arc;

use protocol::{Cue, Reply};
use tauri::{AppHandle, Runtime};
use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle, NotificationFeedbackType};

const TICK_MS: u32 = 12;

#[derive(Debug)]
pub(crate) enum Haptic {
    Selection,
    Impact(ImpactFeedbackStyle),
    Notification(NotificationFeedbackType),
}

pub(crate) type Motor = Arc<dyn Fn(Haptic) -> Result<(), String> + Send + Sync>;

pub(crate) fn motor<R: Runtime>(app: AppHandle<R>) -> Motor {
    Arc::new(move |haptic| {
        match haptic {
            // On Android the plugin gives a selection the waveform of a light impact.
            Haptic::Selection if cfg!(target_os = "android") => app.haptics().vibrate(TICK_MS),
            Haptic::Selection => app.haptics().selection_feedback(),
            Haptic::Impact(style) => app.haptics().impact_feedback(style),
            Haptic::Notification(kind) => app.haptics().notification_feedback(kind),
        }
        .map_err(|error| error.to_string())
    })
}

pub(crate) fn haptic(cue: Cue) -> Haptic {
    match cue {
        Cue::Card => Haptic::Selection,
        Cue::Tile => Haptic::Impact(ImpactFeedbackStyle::Light),
        Cue::Roll => Haptic::Impact(ImpactFeedbackStyle::Medium),
        Cue::Ring => Haptic::Impact(ImpactFeedbackStyle::Heavy),
        Cue::MixUp => Haptic::Notification(NotificationFeedbackType::Warning),
        Cue::Penalty => Haptic::Notification(NotificationFeedbackType::Error),
        Cue::Win => Haptic::Notification(NotificationFeedbackType::Success),
    }
}

/// On a phone the call blocks until the system answers, so it gets a thread of its own. If it
/// fails there is nothing to do: every cue also has a sound and a motion.
pub(crate) fn feel(motor: &Motor, reply: &Reply) {
    if let Reply::Scene(scene) = reply
        && let Some(cue) = scene.cue.filter(|_| scene.settings.haptics)
    {
        let motor = Arc::clone(motor);
        tauri::async_runtime::spawn_blocking(move || motor(haptic(cue)));
    }
}
