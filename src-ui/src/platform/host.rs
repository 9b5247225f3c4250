//! The bridge to `host.js`, which each edition provides.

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
pub(crate) fn request(request: &str) -> impl Future<Output = Result<String, String>> + use<> {
    let sent = send(request);
    async move {
        let reply = async { JsFuture::from(sent?).await }.await;
        reply
            .map(|reply| reply.as_string().unwrap_or_default())
            .map_err(|error| format!("{error:?}"))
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
