fn main() {
    // The page gets no command: only the app's own Rust calls this plugin.
    tauri_plugin::Builder::new(&[]).android_path("android").build();
}
