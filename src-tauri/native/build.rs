fn main() {
    // Only the app's own Rust asks for the network, or exports a file.
    let for_the_page = &["has_voice", "speak", "hush", "keep_awake", "keep_secret"];
    tauri_plugin::Builder::new(for_the_page).android_path("android").build();
}
