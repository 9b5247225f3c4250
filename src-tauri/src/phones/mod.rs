//! The table, shared between its screen and the phones on the local network.

mod bookings;
mod limits;
pub(crate) mod network;
mod page;
mod room;
mod server;
mod socket;
#[cfg(test)]
mod tests;
mod venue;

use std::net::{IpAddr, Ipv4Addr, SocketAddrV4};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use protocol::{FromPhone, HostingRequest, Refusal, Reply, Scene, Seats};
use serde::Deserialize;
use table::Table;

use limits::Door;
use room::{LineId, Outbox};
use venue::Venue;

/// Calls that reach the table within this time of each other have crossed (F25).
const CROSSING: Duration = Duration::from_millis(250);
pub(crate) const LOOK: &str = r#"{"screen":"look"}"#;

/// What the device provides.
pub(crate) struct Surroundings {
    /// Where to remember who holds which seat.
    pub(crate) bookings: PathBuf,
    /// Where to listen, if that port is free.
    pub(crate) listen_on: SocketAddrV4,
    /// The likeliest comes first.
    pub(crate) addresses: Box<dyn Fn() -> Vec<Ipv4Addr> + Send + Sync>,
    /// It may wait for the player's answer.
    pub(crate) may_use_network: Box<dyn Fn() -> bool + Send + Sync>,
    /// Tells the shared screen to look again.
    pub(crate) nudge: Box<dyn Fn() + Send + Sync>,
}

pub(crate) struct Hub {
    surroundings: Surroundings,
    door: Door,
    state: Mutex<State>,
}

struct State {
    table: Table,
    venue: Venue,
    is_timing_calls: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AboutPhones {
    phones: HostingRequest,
}

impl Hub {
    pub(crate) fn new(table: Table, surroundings: Surroundings) -> Arc<Hub> {
        let venue = Venue::new(surroundings.bookings.clone());
        let state = Mutex::new(State { table, venue, is_timing_calls: false });
        Arc::new(Hub { surroundings, door: Door::new(), state })
    }

    /// Answers the shared screen.
    pub(crate) fn answer(self: &Arc<Hub>, json: &str) -> Reply {
        let request = serde_json::from_str(json).ok().map(|AboutPhones { phones }| phones);
        let is_allowed =
            request != Some(HostingRequest::Open) || (self.surroundings.may_use_network)();
        let mut state = self.lock();
        let State { table, venue, .. } = &mut *state;
        let answer = || {
            let mut scene = if request.is_some() { look(table) } else { ask(table, json) }?;
            venue.follow(self, table, &scene);
            if let Some(request) = request {
                venue.carry_out(self, table, &scene, request, is_allowed)?;
            }
            // A scene that was made before seats changed hands must not reach the screen.
            if venue.seat_phones(table) != scene.play.as_ref().map_or(Seats::EMPTY, |it| it.phones)
            {
                scene = look(table)?;
            }
            Ok(scene)
        };
        let scene = answer();
        // The screen looks after every phone's move, and that is no news to the phones.
        if json != LOOK {
            self.tell_phones(&mut state);
        }
        scene.map(|scene| state.venue.described(scene)).into()
    }

    pub(crate) fn back_up(&self) -> Result<String, Refusal> {
        self.lock().table.back_up(now())
    }

    pub(crate) fn note_backup(&self) {
        self.lock().table.note_backup();
    }

    pub(crate) fn offer_backup(&self, file: &[u8]) -> Result<Scene, Refusal> {
        let mut state = self.lock();
        state.table.offer_backup(file).map(|scene| state.venue.described(scene))
    }

    /// `None` if the table is not open to phones.
    fn connect(&self, peer: IpAddr, outbox: Outbox) -> Option<LineId> {
        self.lock().venue.connect(peer, outbox)
    }

    /// What changes nothing costs the others nothing.
    fn hear(self: &Arc<Hub>, line: LineId, message: FromPhone) {
        let mut state = self.lock();
        let State { table, venue, .. } = &mut *state;
        if venue.hear(table, line, message) {
            self.tell_everyone(state);
        }
    }

    fn disconnect(self: &Arc<Hub>, line: LineId) {
        let mut state = self.lock();
        if state.venue.disconnect(line) {
            self.tell_everyone(state);
        }
    }

    fn tell_everyone(self: &Arc<Hub>, mut state: MutexGuard<State>) {
        self.tell_phones(&mut state);
        drop(state);
        (self.surroundings.nudge)();
    }

    fn tell_phones(self: &Arc<Hub>, state: &mut State) {
        state.venue.tell_phones(&mut state.table);
        if state.table.holds_calls() && !std::mem::replace(&mut state.is_timing_calls, true) {
            let hub = Arc::clone(self);
            std::thread::spawn(move || {
                std::thread::sleep(CROSSING);
                let mut state = hub.lock();
                state.is_timing_calls = false;
                state.table.settle_calls(now());
                hub.tell_everyone(state);
            });
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn ask(table: &mut Table, json: &str) -> Result<Scene, Refusal> {
    match table.handle_json(json, now()) {
        Reply::Scene(scene) => Ok(*scene),
        Reply::Refused { reason, .. } => Err(reason),
    }
}

fn look(table: &mut Table) -> Result<Scene, Refusal> {
    ask(table, LOOK)
}

/// In milliseconds since 1970.
fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}
