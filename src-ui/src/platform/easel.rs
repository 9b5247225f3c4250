//! Files that the player picks, and pictures that are made on a canvas by `easel.js`.

use wasm_bindgen::prelude::*;
use web_sys::{Event, File, HtmlInputElement};

use super::host::{Call, calls};

calls! {
    base64(file: &File) = [raw_module = "./easel.js"] ();
    photograph(file: &File, most_bytes: usize) = [raw_module = "./easel.js"] ();
    painting(json: &str) = [raw_module = "./easel.js"] ();
}

/// The chooser is emptied, so that the same file can be picked again.
pub(crate) fn picked(change: &Event) -> Option<File> {
    let chooser = change.target()?.dyn_into::<HtmlInputElement>().ok()?;
    let file = chooser.files()?.get(0);
    chooser.set_value("");
    file
}
