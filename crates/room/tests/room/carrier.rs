//! A device that has no socket or file.

use std::io::{self, ErrorKind};
use std::sync::mpsc::SyncSender;
use std::sync::{Arc, Mutex, MutexGuard};

use protocol::Obstacle;
use room::{Carrier, Listening, Outbox};

#[derive(Clone, Default)]
pub(crate) struct Device(Arc<Mutex<State>>);

#[derive(Clone, Default)]
pub(crate) struct State {
    pub(crate) phone_book: String,
    pub(crate) is_full: bool,
    pub(crate) is_listening: bool,
    pub(crate) obstacle: Option<Obstacle>,
    /// Each new port is another.
    ports: u16,
}

impl Device {
    pub(crate) fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    pub(crate) fn copy(&self) -> Device {
        Device(Arc::new(Mutex::new(State { is_listening: false, ..self.lock().clone() })))
    }
}

impl Carrier for Device {
    fn reaches_far(&self) -> bool {
        false
    }

    fn listen(&mut self, _: &str, port: Option<u16>) -> Result<Listening, Obstacle> {
        let mut state = self.lock();
        state.ports += 1;
        let port = port.unwrap_or(state.ports);
        let addresses = match state.obstacle.clone() {
            None => vec![format!("http://diner:{port}/")],
            Some(Obstacle::NoNetwork) => Vec::new(),
            Some(obstacle) => return Err(obstacle),
        };
        state.is_listening = true;
        Ok(Listening { port: Some(port), addresses })
    }

    fn stop_listening(&mut self) {
        self.lock().is_listening = false;
    }

    fn load_phones(&mut self) -> io::Result<Vec<u8>> {
        Ok(self.lock().phone_book.clone().into())
    }

    fn store_phones(&mut self, json: &str) -> io::Result<()> {
        let mut state = self.lock();
        state.phone_book = if state.is_full { String::new() } else { json.into() };
        if state.is_full { Err(ErrorKind::StorageFull.into()) } else { Ok(()) }
    }
}

pub(crate) struct Frames(pub(crate) SyncSender<String>);

impl Outbox for Frames {
    fn send(&self, frame: String) -> bool {
        self.0.try_send(frame).is_ok()
    }
}
