//! The file dialogs of Android and iOS. What they return may be no path.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tauri::{Manager, Runtime, WebviewWindow};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FsExt, OpenOptions};

/// Says whether a place was chosen.
pub(crate) fn save<R: Runtime>(
    window: &WebviewWindow<R>,
    name: &str,
    text: &str,
) -> io::Result<bool> {
    // The dialog of iOS exports the document of that name, as it then is.
    let paths = window.path();
    let folder = if cfg!(target_os = "ios") { paths.document_dir() } else { paths.app_cache_dir() };
    let staged = folder.map_err(io::Error::other)?.join(name);
    fs::write(&staged, text)?;
    let is_saved = export(window, name, &staged);
    let _ = fs::remove_file(staged);
    is_saved
}

#[cfg_attr(target_os = "ios", expect(unused_variables))]
fn export<R: Runtime>(window: &WebviewWindow<R>, name: &str, staged: &Path) -> io::Result<bool> {
    let ending = name.rsplit('.').next().unwrap_or_default();
    let dialog = window.dialog().file().set_file_name(name).add_filter(ending, &[ending]);
    let Some(place) = dialog.blocking_save_file() else { return Ok(false) };
    #[cfg(target_os = "android")]
    tauri_plugin_native::export(window.app_handle(), staged, &place.to_string())?;
    Ok(true)
}

/// It has no filter, since a mail program may have given the file any type.
pub(super) fn open<R: Runtime>(window: &WebviewWindow<R>) -> io::Result<Option<File>> {
    let open = |place| window.fs().open(place, OpenOptions::new().read(true).clone());
    window.dialog().file().blocking_pick_file().map(open).transpose()
}
