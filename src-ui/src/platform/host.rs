//! The bridge to `host.js`, which each edition provides.

use protocol::{Refusal, Reply, Request};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn send(request: &str) -> Result<js_sys::Promise, JsValue>;

    /// While `wanted`, the system's Back becomes a `back` event on the window.
    #[wasm_bindgen(js_name = catchBack)]
    pub(crate) fn catch_back(wanted: bool);

    #[wasm_bindgen(js_name = canGoFullScreen)]
    pub(crate) fn can_go_full_screen() -> bool;

    #[wasm_bindgen(js_name = toggleFullScreen)]
    pub(crate) fn toggle_full_screen();
}

/// Sends at once, without waiting to be polled.
pub(crate) fn request(request: &Request) -> impl Future<Output = Reply> + use<> {
    let sent = send(&serde_json::to_string(request).unwrap_or_default());
    async move {
        let answer = async { JsFuture::from(sent?).await }.await;
        let json =
            answer.map(|json| json.as_string().unwrap_or_default()).map_err(|e| format!("{e:?}"));
        json.and_then(|json| serde_json::from_str(&json).map_err(|error| error.to_string()))
            .unwrap_or_else(|cause| Err(Refusal::Malformed(cause)).into())
    }
}

/// A text file that ships with the UI.
pub(crate) async fn fetch_text(path: &str) -> Option<String> {
    let response = JsFuture::from(leptos::prelude::window().fetch_with_str(path)).await.ok()?;
    JsFuture::from(response.unchecked_into::<web_sys::Response>().text().ok()?)
        .await
        .ok()?
        .as_string()
}
