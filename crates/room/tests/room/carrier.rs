//! A device that has no socket or file.

use std::io::{self, ErrorKind};
use std::sync::mpsc::SyncSender;
use std::sync::{Arc, Mutex, MutexGuard};

use protocol::{Obstacle, ToPhone};
use rand::RngExt;
use rig::Chance;
use room::{Carrier, Listening, Outbox};

pub(crate) const FRAMES_WAITING: usize = 32;

#[derive(Clone, Default)]
pub(crate) struct Device(Arc<Mutex<State>>);

#[derive(Clone, Default)]
pub(crate) struct State {
    pub(crate) bookings: Vec<u8>,
    pub(crate) is_full: bool,
    pub(crate) is_listening: bool,
    pub(crate) obstacle: Option<Obstacle>,
    /// Each new port and number is another.
    draws: u16,
}

impl Device {
    pub(crate) fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    pub(crate) fn copy(&self) -> Device {
        Device(Arc::new(Mutex::new(State { is_listening: false, ..self.lock().clone() })))
    }

    fn draw(&self) -> u16 {
        self.lock().draws += 1;
        self.lock().draws
    }
}

impl Carrier for Device {
    fn listen(&mut self, port: Option<u16>) -> Result<Listening, Obstacle> {
        let (port, mut state) = (port.unwrap_or_else(|| self.draw()), self.lock());
        let addresses = match state.obstacle.clone() {
            None => vec![format!("diner:{port}")],
            Some(Obstacle::NoNetwork) => Vec::new(),
            Some(obstacle) => return Err(obstacle),
        };
        state.is_listening = true;
        Ok(Listening { port, addresses })
    }

    fn stop_listening(&mut self) {
        self.lock().is_listening = false;
    }

    fn random(&mut self) -> io::Result<u64> {
        Ok(Chance::seeded(self.draw().into()).random())
    }

    fn load_bookings(&mut self) -> io::Result<Vec<u8>> {
        Ok(self.lock().bookings.clone())
    }

    fn store_bookings(&mut self, json: &[u8]) -> io::Result<()> {
        let mut state = self.lock();
        state.bookings = if state.is_full { Vec::new() } else { json.to_vec() };
        if state.is_full { Err(ErrorKind::StorageFull.into()) } else { Ok(()) }
    }
}

pub(crate) struct Frames(pub(crate) SyncSender<String>);

impl Outbox for Frames {
    fn send(&self, message: &ToPhone) -> bool {
        self.0.try_send(serde_json::to_string(message).unwrap()).is_ok()
    }
}
