//! What the room needs of this device: a listener and a file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::net::SocketAddrV4;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Weak, mpsc};

use protocol::Obstacle;
use room::{Carrier, Listening, Venue};
use table::Table;

use super::door::Door;
use super::hub::{Hub, keep_time, now};
use super::line::Lines;
use super::network::Adapter;
use super::server::Listener;

pub(crate) struct Surroundings {
    /// Where to remember whose each phone is.
    pub(crate) phone_book: PathBuf,
    /// Where to listen, if that port is free.
    pub(crate) listen_on: SocketAddrV4,
    pub(crate) adapters: fn() -> Vec<Adapter>,
    /// It may wait for the player's answer.
    pub(crate) may_use_network: Box<dyn Fn() -> bool + Send + Sync>,
    /// Tells the shared screen to look again.
    pub(crate) nudge: Box<dyn Fn() + Send + Sync>,
}

struct Premises {
    phone_book: PathBuf,
    listen_on: SocketAddrV4,
    hub: Weak<Hub>,
    door: Arc<Door>,
    lines: Arc<Lines>,
    listener: Option<Listener>,
}

pub(crate) fn open(table: Table, surroundings: Surroundings) -> Arc<Hub> {
    let Surroundings { phone_book, listen_on, adapters, may_use_network, nudge } = surroundings;
    Arc::new_cyclic(|hub| {
        let (door, lines) = (Arc::new(Door::new(adapters)), Arc::new(Lines::new(hub.clone())));
        let premises =
            Premises { phone_book, listen_on, hub: hub.clone(), door, lines, listener: None };
        let venue = Mutex::new(Venue::new(table, Box::new(premises), now()));
        let ((alarm, alarms), hub) = (mpsc::channel(), hub.clone());
        std::thread::spawn(move || keep_time(&hub, &alarms));
        Hub { venue, may_use_network, nudge, is_forbidden: AtomicBool::new(false), alarm }
    })
}

impl Carrier for Premises {
    fn reaches_far(&self) -> bool {
        false
    }

    /// Always binds afresh: iOS kills the listener of a suspended app, and does not say so.
    fn listen(&mut self, _: &str, port: Option<u16>) -> Result<Listening, Obstacle> {
        self.listener = None;
        if self.hub.upgrade().is_some_and(|hub| hub.is_forbidden.swap(false, Ordering::Relaxed)) {
            return Err(Obstacle::Forbidden);
        }
        let bind = |port| {
            Listener::bind(SocketAddrV4::new(*self.listen_on.ip(), port), &self.lines, &self.door)
        };
        let listener = bind(port.unwrap_or(self.listen_on.port())).or_else(|_| bind(0));
        let listener = listener.map_err(|error| Obstacle::CannotListen(error.to_string()))?;
        let port = self.listener.insert(listener).port;
        let addresses = self.door.addresses().into_iter().map(|ip| format!("http://{ip}:{port}/"));
        Ok(Listening { port: Some(port), addresses: addresses.collect() })
    }

    fn stop_listening(&mut self) {
        self.listener = None;
    }

    fn load_phones(&mut self) -> io::Result<Vec<u8>> {
        fs::read(&self.phone_book)
    }

    /// It holds the table's key, so it is for this user alone.
    fn store_phones(&mut self, json: &str) -> io::Result<()> {
        let (staging, mut options) = (self.phone_book.with_extension("tmp"), File::options());
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let file = options.write(true).create(true).truncate(true).open(&staging);
        file.and_then(|mut file| file.write_all(json.as_bytes()).and(file.sync_all()))
            .and_then(|()| fs::rename(staging, &self.phone_book))
            .inspect_err(|_| drop(fs::remove_file(&self.phone_book)))
    }
}
