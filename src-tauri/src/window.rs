//! Lets the page finish a race and cover its hand before the window goes.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tauri::{Manager, Runtime, Window, WindowEvent};

/// Time for the page's last presses to be judged and saved. The window closes even if it hangs.
const LAST_ORDERS: Duration = Duration::from_millis(200);

static CLOSING: AtomicBool = AtomicBool::new(false);

pub(crate) fn on_event<R: Runtime>(window: &Window<R>, event: &WindowEvent) {
    match event {
        WindowEvent::CloseRequested { api, .. } => {
            api.prevent_close();
            if !CLOSING.swap(true, Ordering::Relaxed) {
                hide_page(window);
                let window = window.clone();
                std::thread::spawn(move || {
                    std::thread::sleep(LAST_ORDERS);
                    window.destroy()
                });
            }
        }
        #[cfg(mobile)]
        WindowEvent::Suspended => hide_page(window),
        _ => {}
    }
}

fn hide_page<R: Runtime>(window: &Window<R>) {
    if let Some(page) = window.get_webview_window(window.label()) {
        let _ = page.eval("dispatchEvent(new Event('pagehide'))");
    }
}
