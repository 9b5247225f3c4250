//! What Check this device asks of the host.

use std::net::{SocketAddr, TcpListener, TcpStream};
use std::time::Duration;

use protocol::Cue;
use serde::Serialize;
use tauri::{AppHandle, Runtime, State};

use crate::haptics::haptic;
use crate::host::Host;
use crate::phones::network;

const PATIENCE: Duration = Duration::from_secs(2);

/// It goes into a report that anyone may read, so it holds no address.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Network {
    Ready,
    Offline,
    Forbidden,
    CannotListen,
    /// The device cannot reach even itself at the address that phones would be given.
    Blocked,
}

#[tauri::command(async)]
pub(crate) fn feel(host: State<'_, Host>, cue: Cue) -> Result<(), String> {
    (host.motor)(haptic(cue))
}

#[tauri::command(async)]
pub(crate) fn try_network<R: Runtime>(app: AppHandle<R>) -> Network {
    if !tauri_plugin_native::may_use_local_network(&app) {
        return Network::Forbidden;
    }
    let Some(&address) = network::likeliest_first(network::adapters()).first() else {
        return Network::Offline;
    };
    let Ok(listener) = TcpListener::bind((address, 0)) else { return Network::CannotListen };
    let call = |at: SocketAddr| TcpStream::connect_timeout(&at, PATIENCE);
    listener.local_addr().and_then(call).map_or(Network::Blocked, |_| Network::Ready)
}
