//! Carries a backup between the table and a file that the player picks. The page sees neither the
//! file nor its place.

#[cfg_attr(desktop, path = "desktop.rs")]
#[cfg_attr(mobile, path = "mobile.rs")]
pub(crate) mod dialog;

use std::io::{self, Read};

use protocol::{BackupFault, MAX_BACKUP_BYTES, Refusal, Reply, Request};
use tauri::{Manager, Runtime, WebviewWindow};

use crate::host::{Host, as_json};
use crate::phones::{Hub, now};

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
        let text = hub.with(|venue| venue.table().back_up(now()))?;
        let is_saved = dialog::save(window, &format!("{name}.json"), &text).map_err(fault)?;
        Ok(is_saved.then(|| hub.with(|venue| venue.table().note_backup())).is_some())
    })
    .await
}

#[tauri::command]
pub(crate) async fn choose_backup<R: Runtime>(window: WebviewWindow<R>) -> Answer {
    answer(window, |window, hub| {
        let Some(file) = dialog::open(window).map_err(fault)? else { return Ok(false) };
        let mut bytes = Vec::new();
        file.take(MAX_BACKUP_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(fault)?;
        hub.with(|venue| venue.table().offer_backup(&bytes)).map(|()| true)
    })
    .await
}

/// A dialog stays up for as long as the player likes, so it gets a thread of its own. `work` says
/// whether it went ahead.
async fn answer<R: Runtime>(
    window: WebviewWindow<R>,
    work: impl FnOnce(&WebviewWindow<R>, &Hub) -> Result<bool, Refusal> + Send + 'static,
) -> Answer {
    let hub = window.state::<Host>().hub(window.app_handle().clone())?;
    let work = move || {
        let hub = hub.ok_or(Refusal::OpenElsewhere)?;
        work(&window, &hub)?.then(|| hub.answer(Request::Look)).transpose()
    };
    let done =
        tauri::async_runtime::spawn_blocking(work).await.map_err(|error| error.to_string())?;
    done.transpose().map(|outcome| as_json(&Reply::from(outcome))).transpose()
}

fn fault(error: io::Error) -> Refusal {
    BackupFault::File(error.to_string()).into()
}
