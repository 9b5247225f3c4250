//! The settings of UIKit that Tauri leaves alone.

// Tauri hands out its views as bare pointers.
#![allow(unsafe_code)]

use std::sync::atomic::{AtomicBool, Ordering};

use objc2::rc::Retained;
use objc2::{MainThreadOnly, msg_send};
use objc2_ui_kit::{
    UIApplication, UIRectEdge, UIScrollView, UIScrollViewContentInsetAdjustmentBehavior, UIView,
    UIViewController,
};
use tauri::plugin::Builder;
use tauri::{Manager, RunEvent, Runtime, Webview, WindowEvent};

static IS_SECRET: AtomicBool = AtomicBool::new(false);

pub(crate) fn equip<R: Runtime>(plugin: Builder<R>) -> Builder<R> {
    plugin
        .invoke_handler(tauri::generate_handler![keep_awake, keep_secret])
        .on_webview_ready(|page| with_views(&page, fill_screen))
        .on_event(|app, event| {
            let RunEvent::WindowEvent { label, event, .. } = event else { return };
            // After a glance at Control Centre, the focus comes back with no `Resumed`.
            let is_veiled = match event {
                WindowEvent::Suspended => IS_SECRET.load(Ordering::Relaxed),
                WindowEvent::Focused(true) | WindowEvent::Resumed => false,
                _ => return,
            };
            // The switcher shows the app at once, before the page can have drawn its cover.
            if let Some(window) = app.get_webview_window(label) {
                let alpha = if is_veiled { 0.0 } else { 1.0 };
                with_views(window.as_ref(), move |view, _| view.setAlpha(alpha));
            }
        })
}

fn with_views<R: Runtime>(
    page: &Webview<R>,
    act: impl FnOnce(&UIView, &UIViewController) + Send + 'static,
) {
    let _ = page.with_webview(|views| {
        let view = views.inner().cast::<UIView>();
        let controller = views.view_controller().cast::<UIViewController>();
        // SAFETY: they are the WKWebView and its window's controller, lent on the main thread.
        if let Some((view, controller)) = unsafe { view.as_ref().zip(controller.as_ref()) } {
            act(view, controller);
        }
    });
}

fn fill_screen(web_view: &UIView, controller: &UIViewController) {
    // SAFETY: every WKWebView has a scroll view.
    let scroller: Retained<UIScrollView> = unsafe { msg_send![web_view, scrollView] };
    // The page keeps to the safe area by itself; a second inset leaves a dead band.
    scroller.setContentInsetAdjustmentBehavior(UIScrollViewContentInsetAdjustmentBehavior::Never);
    // SAFETY: the controller is tao's, which adds this setter. A gesture then takes two swipes.
    let () = unsafe {
        msg_send![controller, setPreferredScreenEdgesDeferringSystemGestures: UIRectEdge::All]
    };
}

#[tauri::command]
fn keep_awake<R: Runtime>(page: Webview<R>, wanted: bool) {
    with_views(&page, move |view, _| {
        UIApplication::sharedApplication(view.mtm()).setIdleTimerDisabled(wanted);
    });
}

#[tauri::command]
fn keep_secret(wanted: bool) {
    IS_SECRET.store(wanted, Ordering::Relaxed);
}
