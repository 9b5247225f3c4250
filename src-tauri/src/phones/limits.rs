//! How much a phone may ask of the table. docs/phones.md lists these.

use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use room::{Allowances, Rate};

use super::hub::now;

pub(super) const MESSAGE_BYTES: usize = 512;
/// The least that hyper allows.
pub(super) const HEADER_BYTES: usize = 8192;
pub(super) const MESSAGES: Rate = Rate { count: 30, within_ms: 1000 };
/// Loading the page takes seven.
const NEW_CONNECTIONS: Rate = Rate { count: 100, within_ms: 2000 };
pub(super) const CONNECTIONS: usize = 128;
pub(super) const CONNECTIONS_EACH: usize = 48;
/// A phone that is this many frames behind has stalled.
pub(super) const FRAMES_WAITING: usize = 32;
/// A phone that is silent for so long is away. Its page speaks four times as often.
pub(super) const SILENCE: Duration = Duration::from_secs(6);
/// For one file of the page, on the weakest Wi-Fi.
pub(super) const DOWNLOAD: Duration = Duration::from_secs(60);

/// Counts the connections that are open, across every listener of one app.
pub(super) struct Door(Mutex<(Vec<Weak<IpAddr>>, Allowances)>);

/// A connection's address. The connection counts as open while a copy of this lives.
pub(super) type Pass = Arc<IpAddr>;

impl Door {
    pub(super) fn new() -> Door {
        Door(Mutex::new((Vec::new(), Allowances::new(NEW_CONNECTIONS))))
    }

    pub(super) fn let_in(&self, peer: IpAddr) -> Option<Pass> {
        let (open, arrivals) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        open.retain(|pass| pass.strong_count() > 0);
        let own = open.iter().filter(|pass| pass.upgrade().as_deref() == Some(&peer)).count();
        let has_room = arrivals.spend(&peer.to_string(), now())
            && open.len() < CONNECTIONS
            && own < CONNECTIONS_EACH;
        has_room.then(|| Pass::new(peer)).inspect(|pass| open.push(Arc::downgrade(pass)))
    }
}

#[test]
fn the_door_limits_each_address_and_all_together() {
    let (door, peer) = (Door::new(), |last| IpAddr::from([127, 0, 0, last]));
    let enter = |last| Vec::from_iter((0..60).filter_map(|_| door.let_in(peer(last))));
    let passes = [1, 2, 3].map(enter);
    assert_eq!(passes.each_ref().map(Vec::len), [48, 48, 32]);
    drop(passes);
    assert_eq!(enter(4).len(), 48);
}
