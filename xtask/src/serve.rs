//! Serves the web edition on loopback.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

use crate::build::WEB;
use crate::shell::files;

/// Only the files that were built are known, so no path can reach anything else.
pub(crate) fn serve(port: u16) -> Result<()> {
    let mut site = BTreeMap::new();
    for file in files(WEB)? {
        site.insert(
            format!("/{}", file.strip_prefix(WEB)?.to_string_lossy().replace('\\', "/")),
            fs::read(&file)?,
        );
    }
    let server = Server::http(("127.0.0.1", port)).map_err(|error| {
        anyhow!("cannot listen on port {port} ({error}); choose another with --port")
    })?;
    println!("==> Serving {WEB} at http://{}/ (Ctrl+C stops it)", server.server_addr());
    for request in server.incoming_requests() {
        let path =
            request.url().split('?').next().filter(|&path| path != "/").unwrap_or("/index.html");
        let response = match (site.get(path), Header::from_bytes("Content-Type", media_type(path)))
        {
            (Some(bytes), Ok(header)) => Response::from_data(bytes.clone()).with_header(header),
            _ => Response::from_string("Not found").with_status_code(404),
        };
        // A browser that has gone away is no reason to stop.
        let _ = request.respond(response);
    }
    Ok(())
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("png") => "image/png",
        Some("woff2") => "font/woff2",
        Some("webmanifest") => "application/manifest+json",
        _ => "text/plain; charset=utf-8",
    }
}
