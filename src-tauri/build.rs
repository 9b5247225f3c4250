use tauri_build::{AppManifest, Attributes};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Naming the command makes it need a permission, as plugins' commands do.
    let manifest = AppManifest::new().commands(&["request"]);
    Ok(tauri_build::try_build(Attributes::new().app_manifest(manifest))?)
}
