//! Listens, and lets through only what comes from the table's own page.

use std::future::poll_fn;
use std::io;
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4};
use std::sync::{Arc, Mutex, PoisonError};
use std::task::Poll;
use std::time::Duration;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Extension, Request};
use axum::http::StatusCode;
use axum::http::header::{HOST, ORIGIN};
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use room::limits::{FRAME_BYTES, SILENCE_MS};
use tauri::async_runtime::{self, JoinHandle};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::sleep;

use super::door::{Door, Pass};
use super::line::{self, Lines};
use super::page;

/// The least that hyper allows.
const HEADER_BYTES: usize = 8192;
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
        lines: &Arc<Lines>,
        door: &Arc<Door>,
    ) -> io::Result<Listener> {
        let bound = std::net::TcpListener::bind(address)?;
        bound.set_nonblocking(true)?;
        let (port, runtime) = (bound.local_addr()?.port(), async_runtime::handle());
        let _in_runtime = runtime.inner().enter();
        let socket = Arc::new(Mutex::new(Some(TcpListener::from_std(bound)?)));
        let task = runtime.spawn(accept(Arc::clone(&socket), Arc::clone(lines), Arc::clone(door)));
        Ok(Listener { port, socket, task })
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.task.abort();
        self.socket.lock().unwrap_or_else(PoisonError::into_inner).take();
    }
}

async fn accept(socket: Arc<Mutex<Option<TcpListener>>>, lines: Arc<Lines>, door: Arc<Door>) {
    let routes = Router::new()
        .route("/line", get(line::listen))
        .route("/line/{name}", post(line::post))
        .fallback(get(page::file))
        .layer(DefaultBodyLimit::max(FRAME_BYTES))
        .layer(from_fn(keep_websites_out))
        .with_state(lines);
    loop {
        let arrival = poll_fn(|context| {
            let socket = socket.lock().unwrap_or_else(PoisonError::into_inner);
            socket.as_ref().map_or(Poll::Pending, |socket| socket.poll_accept(context))
        });
        let Ok((stream, peer)) = arrival.await else {
            sleep(AFTER_FAILURE).await;
            continue;
        };
        if let (SocketAddr::V4(peer), Ok(SocketAddr::V4(own))) = (peer, stream.local_addr())
            && let Some(pass) = door.let_in(*peer.ip(), *own.ip())
        {
            async_runtime::spawn(serve(stream, routes.clone(), pass));
        }
    }
}

/// `axum::serve` has no limits of its own.
async fn serve(stream: TcpStream, routes: Router, pass: Arc<Pass>) {
    let _ = stream.set_nodelay(true);
    let routes = TowerToHyperService::new(routes.layer(Extension(Arc::clone(&pass))));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(Duration::from_millis(SILENCE_MS))
        .max_buf_size(HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), routes);
    tokio::select! {
        _ = connection => {}
        () = pass.expiry() => {}
    }
}

/// A website can point its own name at this device, and would then pass for our page.
fn is_local(host: &str) -> bool {
    let name = host.split(':').next().unwrap_or_default().to_ascii_lowercase();
    let is_one_word = !name.is_empty() && !name.contains('.');
    is_one_word
        || name.parse::<Ipv4Addr>().is_ok()
        || LOCAL_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

/// A page can read a line's name only by a request that gives its origin, or from our own.
async fn keep_websites_out(request: Request, next: Next) -> Response {
    let [host, origin] = [HOST, ORIGIN]
        .map(|name| request.headers().get(name).map(|it| it.to_str().unwrap_or_default()));
    let host = host.unwrap_or_default();
    if !is_local(host) {
        (StatusCode::FORBIDDEN, "Use the address that the table shows.").into_response()
    } else if origin.is_some_and(|origin| origin.strip_prefix("http://") != Some(host)) {
        (StatusCode::FORBIDDEN, "Only the table's own page may join.").into_response()
    } else {
        next.run(request).await
    }
}
