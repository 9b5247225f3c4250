//! The way to the Kotlin in `android`. The page's commands reach it without passing here.

use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};
use tauri::plugin::{Builder, PluginHandle};
use tauri::{AppHandle, Manager, Runtime};

struct Kotlin<R: Runtime>(PluginHandle<R>);

pub(crate) fn equip<R: Runtime>(plugin: Builder<R>) -> Builder<R> {
    plugin.setup(|app, api| {
        app.manage(Kotlin(api.register_android_plugin("org.shortorder.platform", "NativePlugin")?));
        Ok(())
    })
}

/// Asks the player if need be, and waits for the answer. If the asking itself fails, listening is
/// still worth a try.
pub fn may_use_local_network<R: Runtime>(app: &AppHandle<R>) -> bool {
    #[derive(Deserialize)]
    struct Answer {
        granted: bool,
    }
    let answer = app.state::<Kotlin<R>>().0.run_mobile_plugin("askForLocalNetwork", ());
    answer.map_or(true, |Answer { granted }| granted)
}

/// Copies `file` to a `content://` address.
pub fn export<R: Runtime>(app: &AppHandle<R>, file: &Path, document: &str) -> io::Result<()> {
    #[derive(Serialize)]
    struct Export<'a> {
        file: &'a Path,
        document: &'a str,
    }
    let kotlin = app.state::<Kotlin<R>>();
    kotlin.0.run_mobile_plugin("export", Export { file, document }).map_err(io::Error::other)
}
