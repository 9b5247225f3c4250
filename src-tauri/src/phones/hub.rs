//! The venue under one lock, for the shared screen and every phone, with its clock.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use protocol::{HostingRequest, Refusal, Request, Scene};
use room::{CROSSING, Venue};

pub(crate) struct Hub {
    pub(super) venue: Mutex<Venue>,
    pub(super) may_use_network: Box<dyn Fn() -> bool + Send + Sync>,
    pub(super) nudge: Box<dyn Fn() + Send + Sync>,
    /// The player has just refused the app the local network.
    pub(super) is_forbidden: AtomicBool,
    pub(super) is_timing_calls: AtomicBool,
}

impl Hub {
    /// Answers the shared screen.
    pub(crate) fn answer(self: &Arc<Hub>, request: Request) -> Result<Scene, Refusal> {
        // The question may stay up for long, so it is put before the lock is taken.
        if request == Request::Phones(HostingRequest::Open) {
            self.is_forbidden.store(!(self.may_use_network)(), Ordering::Relaxed);
        }
        self.with(|venue| venue.answer(request, now()))
    }

    /// `act` says whether the shared screen should look again.
    pub(super) fn hear(self: &Arc<Hub>, act: impl FnOnce(&mut Venue) -> bool) {
        if self.with(act) {
            (self.nudge)();
        }
    }

    pub(crate) fn with<T>(self: &Arc<Hub>, act: impl FnOnce(&mut Venue) -> T) -> T {
        let mut venue = self.venue.lock().unwrap_or_else(PoisonError::into_inner);
        let outcome = act(&mut venue);
        if venue.table().holds_calls() && !self.is_timing_calls.swap(true, Ordering::Relaxed) {
            let hub = Arc::clone(self);
            std::thread::spawn(|| hub.settle_calls_soon());
        }
        outcome
    }

    fn settle_calls_soon(self: Arc<Hub>) {
        std::thread::sleep(CROSSING);
        self.hear(|venue| {
            self.is_timing_calls.store(false, Ordering::Relaxed);
            venue.settle_calls(now());
            true
        });
    }
}

/// In milliseconds since 1970.
pub(crate) fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}
