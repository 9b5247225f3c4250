//! A WebSocket to the host that served the page.

use gloo_events::EventListener;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};

pub(crate) enum News {
    Opened,
    Text(String),
    Closed,
}

/// Dropping it closes it, and nothing more is heard from it.
pub(crate) struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    pub(crate) fn open(path: &str, hear: impl Fn(News) + Copy + 'static) -> Option<Socket> {
        let host = window().location().host().ok()?;
        let socket = WebSocket::new(&format!("ws://{host}{path}")).ok()?;
        let _listeners = [
            EventListener::new(&socket, "open", move |_| hear(News::Opened)),
            EventListener::new(&socket, "close", move |_| hear(News::Closed)),
            EventListener::new(&socket, "message", move |event| {
                let text = event.unchecked_ref::<MessageEvent>().data().as_string();
                hear(News::Text(text.unwrap_or_default()));
            }),
        ];
        Some(Socket { socket, _listeners })
    }

    /// What cannot go now is dropped, never kept for later.
    pub(crate) fn send(&self, text: &str) {
        if self.socket.ready_state() == WebSocket::OPEN {
            let _ = self.socket.send_with_str(text);
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}
