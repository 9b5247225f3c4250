//! What Short Order needs of Android and iOS that Tauri does not offer. It is part of the app, and
//! no library for others.

#![doc(hidden)]

#[cfg(target_os = "android")]
mod android;
#[cfg(target_os = "ios")]
mod ios;

use tauri::Runtime;
use tauri::plugin::{Builder, TauriPlugin};

#[cfg(target_os = "android")]
pub use android::{export, may_use_local_network};

pub fn init<R: Runtime>() -> TauriPlugin<R> {
    let plugin = Builder::new("native");
    #[cfg(target_os = "android")]
    let plugin = android::equip(plugin);
    #[cfg(target_os = "ios")]
    let plugin = ios::equip(plugin);
    plugin.build()
}

/// Other systems ask by themselves, if at all.
#[cfg(not(target_os = "android"))]
pub fn may_use_local_network<R: Runtime>(_: &tauri::AppHandle<R>) -> bool {
    true
}
