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

#[wasm_bindgen(raw_module = "./optional.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = backUp)]
    fn save_backup(name: &str) -> Result<js_sys::Promise, JsValue>;

    #[wasm_bindgen(catch, js_name = chooseBackup)]
    fn open_backup() -> Result<js_sys::Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = voice, js_name = hasVoice)]
    fn find_voice(language: &str) -> Result<js_sys::Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = voice)]
    fn speak(text: &str, language: &str, volume: f32) -> Result<js_sys::Promise, JsValue>;

    #[wasm_bindgen(js_namespace = voice)]
    pub(crate) fn hush();
}

/// A call to the host that has been made, whether or not anything waits for it.
pub(crate) struct Call(pub(super) Result<js_sys::Promise, JsValue>);

impl Call {
    async fn value(self) -> Result<JsValue, JsValue> {
        JsFuture::from(self.0?).await
    }

    pub(crate) async fn succeeds(self) -> bool {
        self.value().await.is_ok()
    }

    pub(crate) async fn says_yes(self) -> bool {
        self.value().await.is_ok_and(|answer| answer.is_truthy())
    }

    /// The reply's JSON. There is none if the player cancelled.
    pub(crate) async fn reply(self) -> Result<Option<String>, String> {
        self.value().await.map(|reply| reply.as_string()).map_err(|error| format!("{error:?}"))
    }
}

pub(crate) fn request(request: &str) -> Call {
    Call(send(request))
}

/// `name` is the file's, without its ending.
pub(crate) fn back_up(name: &str) -> Call {
    Call(save_backup(name))
}

pub(crate) fn choose_backup() -> Call {
    Call(open_backup())
}

pub(crate) async fn has_voice(language: &str) -> bool {
    Call(find_voice(language)).says_yes().await
}

/// It begins at once, and is done when the words have ended.
pub(crate) fn say(text: &str, language: &str, volume: f32) -> impl Future<Output = ()> + use<> {
    let call = Call(speak(text, language, volume));
    async { drop(call.value().await) }
}

/// A text file that ships with the UI.
pub(crate) async fn fetch_text(path: &str) -> Option<String> {
    let response = JsFuture::from(leptos::prelude::window().fetch_with_str(path)).await.ok()?;
    JsFuture::from(response.unchecked_into::<web_sys::Response>().text().ok()?)
        .await
        .ok()?
        .as_string()
}
