//! Short Order's screens. They hold no rule: they draw views and offer the actions that came with
//! them. This is a library only so that its two programs share one build.

#![doc(hidden)]
// Leptos's `#[component]` makes public items.
#![allow(unreachable_pub)]

mod app;
mod dialogs;
mod first_served;
mod lobby;
mod orders_up;
mod picking;
mod platform;
mod play;
mod session;
mod text;
mod widgets;

pub fn show_table() {
    leptos::mount::mount_to_body(app::App);
}

/// The linker leaves out all that a phone has no use for.
pub fn show_phone() {
    leptos::mount::mount_to_body(app::Phone);
}
