//! The file dialogs of Linux, macOS and Windows.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use rfd::FileDialog;
use tauri::{Runtime, WebviewWindow};
use tempfile::NamedTempFile;

/// Says whether a place was chosen. An older backup there stays whole until the new one is.
pub(crate) fn save<R: Runtime>(
    window: &WebviewWindow<R>,
    name: &str,
    text: &str,
) -> io::Result<bool> {
    let Some(path) = FileDialog::new().set_parent(window).set_file_name(name).save_file() else {
        return Ok(false);
    };
    let mut file = NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(true)
}

pub(super) fn open<R: Runtime>(window: &WebviewWindow<R>) -> io::Result<Option<File>> {
    FileDialog::new().set_parent(window).pick_file().map(File::open).transpose()
}
