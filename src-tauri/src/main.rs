#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    short_order_lib::run();
}
