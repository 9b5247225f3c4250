//! The phone's page, built into the app. No request ever names a file on the disk.

use axum::http::header::{
    CACHE_CONTROL, CONNECTION, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE,
    REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    font-src 'self'; img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

/// They are gzipped, as browsers take Brotli only over HTTPS.
macro_rules! built {
    ($name:literal, $type:literal) => {
        ($name, $type, include_bytes!(concat!("../../../target/phone/", $name, ".gz")))
    };
}

type File = (&'static str, &'static str, &'static [u8]);

static PAGE: File = built!("phone.html", "text/html; charset=utf-8");
static PARTS: [File; 6] = [
    built!("phone.css", "text/css"),
    built!("support.js", "text/javascript"),
    built!("boot.js", "text/javascript"),
    built!("ui.js", "text/javascript"),
    built!("ui_bg.wasm", "application/wasm"),
    built!("fredoka.woff2", "font/woff2"),
];

/// Any one word is taken for a room code and gets the page, so that no code can be tried here.
pub(super) async fn file(uri: Uri) -> Response {
    let name = uri.path().trim_matches('/');
    let page = (!name.contains(['.', '/'])).then_some(&PAGE);
    let Some(&(_, kind, bytes)) = page.or(PARTS.iter().find(|(part, ..)| *part == name)) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let headers = [
        (CONTENT_TYPE, kind),
        (CONTENT_ENCODING, "gzip"),
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "no-referrer"),
        (CACHE_CONTROL, "no-cache"),
        // An idle connection would count against the limit.
        (CONNECTION, "close"),
    ];
    (headers, bytes).into_response()
}
