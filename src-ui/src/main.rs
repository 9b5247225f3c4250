//! Short Order's screen. It holds no rule: it draws views and offers the actions that came with them.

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

fn main() {
    leptos::mount::mount_to_body(app::App);
}
