//! What a page keeps through a reload.

use std::cell::RefCell;
use std::collections::BTreeMap;

use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;

const PREFIX: &str = "short-order-screen/";

thread_local! {
    /// For a browser whose storage is full or shut.
    static THIS_VISIT: RefCell<BTreeMap<&'static str, String>> = RefCell::default();
}

pub(crate) fn remember(key: &'static str, value: &impl Serialize) {
    let json = serde_json::to_string(value).unwrap_or_default();
    let stored = storage().and_then(|it| it.set_item(&format!("{PREFIX}{key}"), &json).ok());
    THIS_VISIT.with_borrow_mut(|kept| match stored {
        Some(()) => kept.remove(key),
        None => kept.insert(key, json),
    });
}

pub(crate) fn recall<T: DeserializeOwned>(key: &'static str) -> Option<T> {
    let stored = || storage()?.get_item(&format!("{PREFIX}{key}")).ok()?;
    serde_json::from_str(&THIS_VISIT.with_borrow(|kept| kept.get(key).cloned()).or_else(stored)?)
        .ok()
}

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}
