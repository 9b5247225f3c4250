fn main() {
    // The page's commands go straight to the Kotlin. Only the app's own Rust asks for the network.
    tauri_plugin::Builder::new(&["has_voice", "speak", "hush"]).android_path("android").build();
}
