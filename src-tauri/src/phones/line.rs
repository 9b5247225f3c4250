//! One phone's line: server-sent events to it, and posts from it. Safari 26 can leave a WebSocket
//! from a page on plain HTTP pending for ever.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::net::Ipv4Addr;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use axum::extract::{Extension, Path, State};
use axum::http::StatusCode;
use axum::response::sse::{Event, Sse};
use futures_util::stream::{self, Stream, StreamExt};
use room::limits::FRAMES_WAITING;
use room::{LineId, Outbox, Venue};
use tauri::async_runtime::{JoinHandle, spawn_blocking};
use tokio::sync::mpsc::{self, Sender};

use super::door::Pass;
use super::hub::{Hub, now};

/// The lines that are open, across every listener of one app.
pub(super) struct Lines {
    hub: Weak<Hub>,
    made: AtomicU32,
    /// By the random name that each is posted to, with the one address that may.
    open: Mutex<BTreeMap<String, (LineId, Ipv4Addr)>>,
}

/// The line ends when this is dropped, as its stream is.
struct Open {
    lines: Arc<Lines>,
    name: String,
    id: LineId,
}

struct Frames(Sender<String>);

impl Outbox for Frames {
    fn send(&self, frame: String) -> bool {
        self.0.try_send(frame).is_ok()
    }
}

impl Lines {
    pub(super) fn new(hub: Weak<Hub>) -> Lines {
        Lines { hub, made: AtomicU32::default(), open: Mutex::default() }
    }

    fn open(&self) -> MutexGuard<'_, BTreeMap<String, (LineId, Ipv4Addr)>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The hub waits for the disk, which must not hold up the other connections.
    fn at_hub(&self, act: impl FnOnce(&mut Venue) -> bool + Send + 'static) -> JoinHandle<()> {
        let hub = self.hub.upgrade();
        spawn_blocking(|| hub.map_or((), |hub| hub.hear(act)))
    }
}

impl Drop for Open {
    fn drop(&mut self) {
        let id = self.id;
        self.lines.open().remove(&self.name);
        self.lines.at_hub(move |venue| venue.disconnect(id, now()));
    }
}

/// The first event is the line's name, and the rest are frames.
pub(super) async fn listen(
    State(lines): State<Arc<Lines>>,
    Extension(pass): Extension<Arc<Pass>>,
) -> Result<Sse<impl Stream<Item = Result<Event, Infallible>>>, StatusCode> {
    let name = seal::token().ok_or(StatusCode::SERVICE_UNAVAILABLE)?;
    let id = LineId(lines.made.fetch_add(1, Ordering::Relaxed));
    let ((sender, mut frames), peer) = (mpsc::channel(FRAMES_WAITING), pass.peer.to_string());
    lines.open().insert(name.clone(), (id, pass.peer));
    let (first, open) = (Event::default().event("line").data(&name), Open { lines, name, id });
    let _ = open
        .lines
        .at_hub(move |venue| venue.connect(id, peer, Box::new(Frames(sender)), now()))
        .await;
    let frames = stream::poll_fn(move |context| {
        let _lasts_as_long_as_the_stream = &open;
        frames.poll_recv(context)
    });
    let events = frames.inspect(move |_| pass.renew()).map(|frame| Event::default().data(frame));
    Ok(Sse::new(stream::iter([first]).chain(events).map(Ok)))
}

pub(super) async fn post(
    State(lines): State<Arc<Lines>>,
    Extension(pass): Extension<Arc<Pass>>,
    Path(name): Path<String>,
    frame: String,
) -> StatusCode {
    let line = lines.open().get(&name).copied().filter(|&(_, peer)| peer == pass.peer);
    let Some((id, _)) = line else { return StatusCode::NOT_FOUND };
    pass.renew();
    let _ = lines.at_hub(move |venue| venue.hear(id, &frame, now())).await;
    StatusCode::NO_CONTENT
}
