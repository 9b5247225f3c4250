//! Listens, and lets through only what comes from the table's own page.

use std::future::poll_fn;
use std::io;
use std::net::{Ipv4Addr, SocketAddrV4};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::task::Poll;
use std::time::Duration;

use axum::extract::{Extension, Request, State, WebSocketUpgrade};
use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, HeaderName, StatusCode};
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse, Response};
use axum::{Router, routing::get};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tauri::async_runtime::{self, JoinHandle};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use super::hub::Hub;
use super::limits::{DOWNLOAD, Door, HEADER_BYTES, MESSAGE_BYTES, Pass, SILENCE};
use super::{page, socket};

/// No website can have a name with one of these endings.
const LOCAL_ENDINGS: [&str; 3] = [".local", ".home.arpa", ".internal"];
/// The system is out of something, such as file handles.
const AFTER_FAILURE: Duration = Duration::from_millis(100);

/// The port is free again as soon as this is dropped.
pub(super) struct Listener {
    pub(super) port: u16,
    socket: Arc<Mutex<Option<TcpListener>>>,
    task: JoinHandle<()>,
}

impl Listener {
    pub(super) fn bind(
        address: SocketAddrV4,
        hub: &Weak<Hub>,
        door: &Arc<Door>,
    ) -> io::Result<Listener> {
        let bound = std::net::TcpListener::bind(address)?;
        bound.set_nonblocking(true)?;
        let (port, runtime) = (bound.local_addr()?.port(), async_runtime::handle());
        let _in_runtime = runtime.inner().enter();
        let socket = Arc::new(Mutex::new(Some(TcpListener::from_std(bound)?)));
        let task = runtime.spawn(accept(Arc::clone(&socket), hub.clone(), Arc::clone(door)));
        Ok(Listener { port, socket, task })
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.task.abort();
        self.socket.lock().unwrap_or_else(PoisonError::into_inner).take();
    }
}

async fn accept(socket: Arc<Mutex<Option<TcpListener>>>, hub: Weak<Hub>, door: Arc<Door>) {
    let routes = Router::new()
        .route("/socket", get(upgrade))
        .fallback(get(page::file))
        .layer(from_fn(check_host))
        .with_state(hub);
    loop {
        let arrival = poll_fn(|context| {
            let socket = socket.lock().unwrap_or_else(PoisonError::into_inner);
            socket.as_ref().map_or(Poll::Pending, |socket| socket.poll_accept(context))
        });
        let Ok((stream, peer)) = arrival.await else {
            sleep(AFTER_FAILURE).await;
            continue;
        };
        if let Some(pass) = door.let_in(peer.ip()) {
            async_runtime::spawn(serve(stream, routes.clone().layer(Extension(pass))));
        }
    }
}

/// `axum::serve` has no limits of its own.
async fn serve(stream: TcpStream, routes: Router) {
    let _ = stream.set_nodelay(true);
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(SILENCE)
        .max_buf_size(HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes))
        .with_upgrades();
    let _ = timeout(DOWNLOAD, connection).await;
}

fn header(headers: &HeaderMap, name: HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// A website can point its own name at this device, and would then pass for our page.
fn is_local(host: &str) -> bool {
    let name = host.split(':').next().unwrap_or_default().to_ascii_lowercase();
    let is_one_word = !name.is_empty() && !name.contains('.');
    is_one_word
        || name.parse::<Ipv4Addr>().is_ok()
        || LOCAL_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

async fn check_host(request: Request, next: Next) -> Response {
    if is_local(header(request.headers(), HOST)) {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, "Use the address that the table shows.").into_response()
    }
}

async fn upgrade(
    State(hub): State<Weak<Hub>>,
    Extension(pass): Extension<Pass>,
    headers: HeaderMap,
    request: WebSocketUpgrade,
) -> Response {
    if header(&headers, ORIGIN).strip_prefix("http://") != Some(header(&headers, HOST)) {
        return (StatusCode::FORBIDDEN, "Only the table's own page may join.").into_response();
    }
    request
        .read_buffer_size(MESSAGE_BYTES)
        .max_frame_size(MESSAGE_BYTES)
        .max_message_size(MESSAGE_BYTES)
        .on_upgrade(move |connection| socket::attend(connection, hub, pass))
}
