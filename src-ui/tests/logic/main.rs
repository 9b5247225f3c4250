//! The parts of the UI that need no browser.

#![cfg(test)]

mod catalogues;
mod closing;
#[allow(dead_code)]
#[path = "../../src/text.rs"]
mod text;
#[path = "../../src/orders_up/window.rs"]
mod window;
