//! Speaks to the page, and lets it finish a race and cover its hand before the window goes.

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
                tell_page(window, "pagehide");
                let window = window.clone();
                std::thread::spawn(move || {
                    std::thread::sleep(LAST_ORDERS);
                    window.destroy()
                });
            }
        }
        // Android's switcher takes the focus first, and suspends the app only later.
        #[cfg(mobile)]
        WindowEvent::Focused(false) => tell_page(window, "blur"),
        #[cfg(mobile)]
        WindowEvent::Suspended => tell_page(window, "pagehide"),
        _ => {}
    }
}

/// An event on the page's window needs no permission, as Tauri's own events would.
pub(crate) fn tell_page<R: Runtime>(app: &impl Manager<R>, event: &'static str) {
    if let Some(page) = app.get_webview_window("main") {
        let _ = page.eval(format!("dispatchEvent(new Event('{event}'))"));
    }
}
