use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_wake_lock(kind: &str) -> Result<js_sys::Promise, JsValue>;

    type WakeLock;

    #[wasm_bindgen(method)]
    fn release(this: &WakeLock);
}

/// The system drops the lock whenever the page is hidden, so it is taken again on return.
pub(crate) fn keep_awake(wanted: Memo<bool>) {
    let held = StoredValue::new_local(None::<WakeLock>);
    let hold = move |lock: Option<WakeLock>| {
        std::mem::replace(&mut *held.write_value(), lock).inspect(WakeLock::release);
    };
    Effect::new(move || {
        hold(None);
        if wanted.get()
            && let Ok(request) = request_wake_lock("screen")
        {
            spawn_local(async move {
                hold(JsFuture::from(request).await.ok().map(JsCast::unchecked_into));
                if !wanted.get_untracked() {
                    hold(None);
                }
            });
        }
    });
}
