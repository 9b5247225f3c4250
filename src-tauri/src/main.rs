#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    paint_directly_without_a_gpu();
    short_order_lib::run();
}

/// WebKitGTK would emulate one, which is slower to start and to paint, and can crash.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn paint_directly_without_a_gpu() {
    const SWITCH: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
    let has_gpu = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"]
        .iter()
        .any(|it| std::path::Path::new(it).exists());
    if !has_gpu && std::env::var_os(SWITCH).is_none() {
        // SAFETY: no other thread has been started yet.
        unsafe { std::env::set_var(SWITCH, "1") };
    }
}
