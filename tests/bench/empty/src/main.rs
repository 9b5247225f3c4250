#[cfg(target_arch = "wasm32")]
fn main() {
    use leptos::prelude::*;
    // The benchmark watches the screen for this colour, which is also in Short Order's logo.
    mount_to_body(|| view! { <h1 style="background: #d9342b">"Empty"</h1> });
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> tauri::Result<()> {
    tauri::Builder::default().run(tauri::generate_context!())
}
