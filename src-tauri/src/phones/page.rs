//! The phone's page, built into the app. No request ever names a file on the disk.

use axum::http::header::{
    CACHE_CONTROL, CONNECTION, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE,
    REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use include_dir::{Dir, include_dir};

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    font-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

/// They are gzipped, as browsers take Brotli only over HTTPS.
static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../target/phone");

const TYPES: [(&str, &str); 7] = [
    (".html", "text/html; charset=utf-8"),
    (".css", "text/css"),
    (".js", "text/javascript"),
    (".wasm", "application/wasm"),
    (".svg", "image/svg+xml"),
    (".woff2", "font/woff2"),
    (".ftl", "text/plain; charset=utf-8"),
];

/// Any one word is taken for a room code and moved to the fragment, so that none can be tried here.
pub(super) async fn file(uri: Uri) -> Response {
    let name = match uri.path().trim_matches('/') {
        "" => "index.html",
        name if name.contains(['.', '/']) => name,
        code => return Redirect::to(&format!("/#{code}")).into_response(),
    };
    let kind = TYPES.iter().find(|(ending, _)| name.ends_with(ending));
    let Some((file, &(_, kind))) = FILES.get_file(format!("{name}.gz")).zip(kind) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let headers = [
        (CONTENT_TYPE, kind),
        (CONTENT_ENCODING, "gzip"),
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "same-origin"),
        (CACHE_CONTROL, "no-cache"),
        // An idle connection would count against the limit.
        (CONNECTION, "close"),
    ];
    (headers, file.contents()).into_response()
}
