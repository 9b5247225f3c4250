//! The venue under one lock, for the shared screen and every phone, with its clock.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, PoisonError, Weak};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use protocol::{HostingRequest, Refusal, Request, Scene};
use room::Venue;

pub(crate) struct Hub {
    pub(super) venue: Mutex<Venue>,
    pub(super) may_use_network: Box<dyn Fn() -> bool + Send + Sync>,
    pub(super) nudge: Box<dyn Fn() + Send + Sync>,
    /// The player has just refused the app the local network.
    pub(super) is_forbidden: AtomicBool,
    /// Tells [`keep_time`] in how many milliseconds the next tick is due.
    pub(super) alarm: Sender<Option<u64>>,
}

impl Hub {
    /// Answers the shared screen.
    pub(crate) fn answer(&self, request: Request) -> Result<Scene, Refusal> {
        // The question may stay up for long, so it is put before the lock is taken.
        if request == Request::Phones(HostingRequest::Open) {
            self.is_forbidden.store(!(self.may_use_network)(), Ordering::Relaxed);
        }
        self.with(|venue| venue.answer(request, now()))
    }

    /// `act` says whether the shared screen should look again.
    pub(super) fn hear(&self, act: impl FnOnce(&mut Venue) -> bool) {
        if self.with(act) {
            (self.nudge)();
        }
    }

    pub(crate) fn with<T>(&self, act: impl FnOnce(&mut Venue) -> T) -> T {
        let mut venue = self.venue.lock().unwrap_or_else(PoisonError::into_inner);
        let outcome = act(&mut venue);
        let _ = self.alarm.send(venue.tick_due_in(now()));
        outcome
    }
}

/// Returns when the hub is gone.
pub(super) fn keep_time(hub: &Weak<Hub>, alarm: &Receiver<Option<u64>>) -> Option<()> {
    let mut due_in = None;
    loop {
        due_in = match alarm.recv_timeout(due_in.map_or(Duration::MAX, Duration::from_millis)) {
            Ok(due_in) if due_in != Some(0) => due_in,
            Err(RecvTimeoutError::Disconnected) => return None,
            _ => {
                hub.upgrade()?.hear(|venue| venue.tick(now()));
                alarm.try_iter().last().flatten()
            }
        };
    }
}

/// In milliseconds since 1970.
pub(crate) fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}
