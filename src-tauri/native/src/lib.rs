//! What Short Order needs of Android that Tauri does not offer. It is part of the app, and no
//! library for others.

#![doc(hidden)]

use tauri::plugin::{Builder, TauriPlugin};
use tauri::{AppHandle, Runtime};

#[cfg(target_os = "android")]
struct Android<R: Runtime>(tauri::plugin::PluginHandle<R>);

pub fn init<R: Runtime>() -> TauriPlugin<R> {
    let builder = Builder::new("native");
    #[cfg(target_os = "android")]
    let builder = builder.setup(|app, api| {
        let plugin = api.register_android_plugin("org.shortorder.platform", "NativePlugin")?;
        tauri::Manager::manage(app, Android(plugin));
        Ok(())
    });
    builder.build()
}

/// Asks the player if need be, and waits for the answer. If the asking itself fails, listening is
/// still worth a try.
#[cfg(target_os = "android")]
pub fn may_use_local_network<R: Runtime>(app: &AppHandle<R>) -> bool {
    #[derive(serde::Deserialize)]
    struct Answer {
        granted: bool,
    }
    let android = tauri::Manager::state::<Android<R>>(app);
    android.0.run_mobile_plugin("askForLocalNetwork", ()).map_or(true, |Answer { granted }| granted)
}

/// Other systems ask by themselves, if at all.
#[cfg(not(target_os = "android"))]
pub fn may_use_local_network<R: Runtime>(_: &AppHandle<R>) -> bool {
    true
}
