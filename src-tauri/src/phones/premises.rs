//! What the room needs of this device: a listener, chance and a file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddrV4};
use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, Weak};

use protocol::Obstacle;
use room::{Carrier, Listening, Venue};
use table::Table;

use super::hub::Hub;
use super::limits::Door;
use super::server::Listener;

pub(crate) struct Surroundings {
    /// Where to remember who holds which seat.
    pub(crate) bookings: PathBuf,
    /// Where to listen, if that port is free.
    pub(crate) listen_on: SocketAddrV4,
    /// The likeliest comes first.
    pub(crate) addresses: fn() -> Vec<Ipv4Addr>,
    /// It may wait for the player's answer.
    pub(crate) may_use_network: Box<dyn Fn() -> bool + Send + Sync>,
    /// Tells the shared screen to look again.
    pub(crate) nudge: Box<dyn Fn() + Send + Sync>,
}

struct Premises {
    bookings: PathBuf,
    listen_on: SocketAddrV4,
    addresses: fn() -> Vec<Ipv4Addr>,
    hub: Weak<Hub>,
    door: Arc<Door>,
    listener: Option<Listener>,
}

pub(crate) fn open(table: Table, surroundings: Surroundings) -> Arc<Hub> {
    let Surroundings { bookings, listen_on, addresses, may_use_network, nudge } = surroundings;
    Arc::new_cyclic(|hub| {
        let (hub, door) = (hub.clone(), Arc::new(Door::new()));
        let premises = Premises { bookings, listen_on, addresses, hub, door, listener: None };
        let venue = Mutex::new(Venue::new(table, Box::new(premises)));
        let (is_forbidden, is_timing_calls) = Default::default();
        Hub { venue, may_use_network, nudge, is_forbidden, is_timing_calls }
    })
}

impl Carrier for Premises {
    /// Always binds afresh: iOS kills the listener of a suspended app, and does not say so.
    fn listen(&mut self, port: Option<u16>) -> Result<Listening, Obstacle> {
        self.listener = None;
        if self.hub.upgrade().is_some_and(|hub| hub.is_forbidden.swap(false, Ordering::Relaxed)) {
            return Err(Obstacle::Forbidden);
        }
        let bind = |port| {
            Listener::bind(SocketAddrV4::new(*self.listen_on.ip(), port), &self.hub, &self.door)
        };
        let listener = bind(port.unwrap_or(self.listen_on.port())).or_else(|_| bind(0));
        let listener = listener.map_err(|error| Obstacle::CannotListen(error.to_string()))?;
        let port = self.listener.insert(listener).port;
        let addresses = (self.addresses)().iter().map(|ip| format!("{ip}:{port}")).collect();
        Ok(Listening { port, addresses })
    }

    fn stop_listening(&mut self) {
        self.listener = None;
    }

    fn random(&mut self) -> io::Result<u64> {
        getrandom::u64().map_err(|error| io::Error::other(error.to_string()))
    }

    fn load_bookings(&mut self) -> io::Result<Vec<u8>> {
        fs::read(&self.bookings)
    }

    fn store_bookings(&mut self, json: &[u8]) -> io::Result<()> {
        let staging = self.bookings.with_extension("tmp");
        let written =
            File::create(&staging).and_then(|mut file| file.write_all(json).and(file.sync_all()));
        written
            .and_then(|()| fs::rename(staging, &self.bookings))
            .inspect_err(|_| drop(fs::remove_file(&self.bookings)))
    }
}
