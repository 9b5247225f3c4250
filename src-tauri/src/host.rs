//! The one command.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use protocol::{Refusal, Reply};
use table::Table;
use tauri::{AppHandle, Runtime, State};

use crate::disk::Disk;
use crate::haptics::{self, Motor};

pub(crate) struct Host {
    folder: PathBuf,
    /// Opened by the first request that finds no other copy of the app using the folder.
    table: Mutex<Option<Table>>,
    motor: Motor,
}

impl Host {
    pub(crate) fn new(folder: PathBuf, motor: Motor) -> Host {
        Host { folder, table: Mutex::new(None), motor }
    }

    fn answer<R: Runtime>(&self, app: AppHandle<R>, request: &str) -> Result<Reply, String> {
        let now =
            SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64;
        let mut table = self.table.lock().unwrap_or_else(PoisonError::into_inner);
        if table.is_none()
            && let Some(disk) = Disk::claim(app, self.folder.clone())
        {
            *table = Some(Table::open(Box::new(disk), seed()?, now));
        }
        Ok(match table.as_mut() {
            Some(table) => table.handle_json(request, now),
            None => Err(Refusal::OpenElsewhere).into(),
        })
    }
}

/// Both the request and the reply are JSON strings, which cross to WASM unchanged.
#[tauri::command(async)]
pub(crate) fn request<R: Runtime>(
    app: AppHandle<R>,
    host: State<'_, Host>,
    request: &str,
) -> Result<String, String> {
    let reply = host.answer(app, request)?;
    haptics::feel(&host.motor, &reply);
    serde_json::to_string(&reply).map_err(|error| error.to_string())
}

/// A debug build takes a fixed seed from `SHORT_ORDER_SEED`, for tests.
fn seed() -> Result<[u8; 32], String> {
    #[cfg(debug_assertions)]
    if let Some(byte) = std::env::var("SHORT_ORDER_SEED").ok().and_then(|seed| seed.parse().ok()) {
        return Ok([byte; 32]);
    }
    let mut seed = [0; 32];
    getrandom::fill(&mut seed)
        .map_err(|error| format!("the system gave no random numbers: {error}"))?;
    Ok(seed)
}
