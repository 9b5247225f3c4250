//! Carries a backup between the table and a file that the player picks. The page sees neither the
//! file nor its place.

#[cfg_attr(desktop, path = "desktop.rs")]
#[cfg_attr(mobile, path = "mobile.rs")]
mod dialog;

use std::io::{self, Read};
use std::sync::Arc;

use protocol::{BackupFault, MAX_BACKUP_BYTES, Refusal, Reply};
use tauri::{Manager, Runtime, WebviewWindow};

use crate::host::{Host, as_json};
use crate::phones::{Hub, LOOK};

/// The reply, unless the dialog was cancelled.
type Answer = Result<Option<String>, String>;

#[tauri::command]
pub(crate) async fn back_up<R: Runtime>(window: WebviewWindow<R>, name: String) -> Answer {
    answer(window, move |window, hub| {
        if !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
            return Err(Refusal::Malformed(
                "a backup's name has only letters, digits and hyphens".into(),
            ));
        }
        let is_saved =
            dialog::save(window, &format!("{name}.json"), &hub.back_up()?).map_err(fault)?;
        Ok(is_saved.then(|| {
            hub.note_backup();
            hub.answer(LOOK)
        }))
    })
    .await
}

#[tauri::command]
pub(crate) async fn choose_backup<R: Runtime>(window: WebviewWindow<R>) -> Answer {
    answer(window, |window, hub| {
        let Some(file) = dialog::open(window).map_err(fault)? else { return Ok(None) };
        let mut bytes = Vec::new();
        file.take(MAX_BACKUP_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(fault)?;
        Ok(Some(hub.offer_backup(&bytes).into()))
    })
    .await
}

/// A dialog stays up for as long as the player likes, so it gets a thread of its own.
async fn answer<R: Runtime>(
    window: WebviewWindow<R>,
    work: impl FnOnce(&WebviewWindow<R>, &Arc<Hub>) -> Result<Option<Reply>, Refusal> + Send + 'static,
) -> Answer {
    let hub = window.state::<Host>().hub(window.app_handle().clone())?;
    let work = move || work(&window, &hub.ok_or(Refusal::OpenElsewhere)?);
    let done =
        tauri::async_runtime::spawn_blocking(work).await.map_err(|error| error.to_string())?;
    done.unwrap_or_else(|refusal| Some(Err(refusal).into())).as_ref().map(as_json).transpose()
}

fn fault(error: io::Error) -> Refusal {
    BackupFault::File(error.to_string()).into()
}
