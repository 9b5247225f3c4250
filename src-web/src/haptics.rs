use protocol::Cue;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Safari has no such function, which the `catch` makes harmless.
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn vibrate(pattern: js_sys::Array) -> Result<bool, JsValue>;
}

/// Says whether the browser took it.
pub(crate) fn feel(cue: Cue) -> bool {
    vibrate(pattern(cue).iter().copied().map(JsValue::from).collect()) == Ok(true)
}

/// Milliseconds on, off, on and so on.
fn pattern(cue: Cue) -> &'static [u32] {
    match cue {
        Cue::Card => &[8],
        Cue::Tile => &[16],
        Cue::Roll => &[12, 60, 12, 60, 12],
        Cue::Ring => &[50],
        Cue::MixUp => &[30, 50, 30],
        Cue::Penalty => &[200],
        Cue::Win => &[50, 60, 50, 60, 180],
    }
}
