/// Tauri embeds this folder, which only `cargo xtask bench` fills.
fn main() -> std::io::Result<()> {
    std::fs::create_dir_all("../../../target/empty")
}
