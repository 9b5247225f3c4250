//! What kitchens need of the app besides the table: a thread for the bots, and a file dialog.

use tauri::async_runtime::spawn_blocking;
use tauri::{Runtime, WebviewWindow};

use crate::backup::dialog;

/// Both the trial and the answer are JSON.
#[tauri::command]
pub(crate) async fn taste(trial: String) -> Result<String, String> {
    spawn_blocking(move || taste::answer(&trial)).await.map_err(|error| error.to_string())
}

#[tauri::command]
pub(crate) async fn save_kitchen<R: Runtime>(
    window: WebviewWindow<R>,
    name: String,
    text: String,
) -> Result<(), String> {
    if !name.chars().all(|letter| letter.is_alphanumeric() || letter == '-') {
        return Err("a file's name has only letters, digits and hyphens".into());
    }
    let save = move || dialog::save(&window, &format!("{name}.txt"), &text);
    let saved = spawn_blocking(save).await.map_err(|error| error.to_string())?;
    saved.map(drop).map_err(|error| error.to_string())
}
