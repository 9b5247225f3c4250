//! The file dialogs of Android and iOS. What they return may be no path, so the fs plugin opens it.

use std::fs::{self, File};
use std::io::{self, Write};

use tauri::{Manager, Runtime, WebviewWindow};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FsExt, OpenOptions};

/// Says whether a place was chosen.
pub(super) fn save<R: Runtime>(
    window: &WebviewWindow<R>,
    name: &str,
    text: &str,
) -> io::Result<bool> {
    let dialog = window.dialog().file().set_file_name(name).add_filter("JSON", &["json"]);
    // The dialog of iOS exports the document of that name, as it then is.
    if cfg!(target_os = "ios") {
        let document = window.path().document_dir().map_err(io::Error::other)?.join(name);
        fs::write(&document, text)?;
        let place = dialog.blocking_save_file();
        let _ = fs::remove_file(document);
        return Ok(place.is_some());
    }
    let Some(place) = dialog.blocking_save_file() else { return Ok(false) };
    let options = OpenOptions::new().write(true).truncate(true).clone();
    window.fs().open(place, options)?.write_all(text.as_bytes()).map(|()| true)
}

/// It has no filter, since a mail program may have given the file any type.
pub(super) fn open<R: Runtime>(window: &WebviewWindow<R>) -> io::Result<Option<File>> {
    let open = |place| window.fs().open(place, OpenOptions::new().read(true).clone());
    window.dialog().file().blocking_pick_file().map(open).transpose()
}
