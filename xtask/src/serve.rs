//! Serves the web edition on loopback.

use std::net::TcpListener;

use anyhow::{Result, anyhow};
use axum::Router;
use axum::http::{HeaderValue, header};
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::web::WEB;

pub(crate) fn serve(port: u16) -> Result<()> {
    let listener = TcpListener::bind(("127.0.0.1", port)).map_err(|error| {
        anyhow!("cannot listen on port {port} ({error}); choose another with --port")
    })?;
    println!("==> Serving {WEB} at http://{}/ (Ctrl+C stops it)", listener.local_addr()?);
    serve_folder(listener, WEB)
}

fn serve_folder(listener: TcpListener, folder: &str) -> Result<()> {
    // The files keep their names from build to build, so a browser must always ask.
    let always_ask = HeaderValue::from_static("no-cache");
    let site = Router::new()
        .fallback_service(ServeDir::new(folder))
        .layer(SetResponseHeaderLayer::overriding(header::CACHE_CONTROL, always_ask));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        Ok(axum::serve(tokio::net::TcpListener::from_std(listener)?, site).await?)
    })
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Write};
    use std::net::{SocketAddr, TcpStream};
    use std::time::Duration;

    use super::*;

    fn fresh_server() -> SocketAddr {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        std::thread::spawn(|| serve_folder(listener, concat!(env!("CARGO_MANIFEST_DIR"), "/src")));
        address
    }

    fn ask(server: SocketAddr, path: &str) -> TcpStream {
        let mut connection = TcpStream::connect(server).unwrap();
        connection.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        let request =
            format!("GET {path} HTTP/1.1\r\nHost: {server}\r\nConnection: keep-alive\r\n\r\n");
        connection.write_all(request.as_bytes()).unwrap();
        connection
    }

    fn status(connection: &TcpStream) -> String {
        BufReader::new(connection).lines().next().unwrap().unwrap()
    }

    #[test]
    fn six_kept_alive_connections_at_once_are_all_answered() {
        for _ in 0..40 {
            let server = fresh_server();
            let connections = [(); 6].map(|()| ask(server, "/main.rs"));
            assert_eq!(connections.each_ref().map(status), ["HTTP/1.1 200 OK"; 6]);
        }
    }

    #[test]
    fn nothing_outside_the_folder_is_served() {
        assert_eq!(status(&ask(fresh_server(), "/../Cargo.toml")), "HTTP/1.1 404 Not Found");
    }
}
