//! How much a phone may ask of the table. docs/phones.md lists these.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::{Duration, Instant};

pub(super) const MESSAGE_BYTES: usize = 512;
/// The least that hyper allows.
pub(super) const HEADER_BYTES: usize = 8192;
pub(super) const MESSAGES: Rate = Rate { count: 30, within: Duration::from_secs(1) };
pub(super) const WRONG_TRIES: Rate = Rate { count: 10, within: Duration::from_secs(60) };
pub(super) const KNOCKS: Rate = Rate { count: 20, within: Duration::from_secs(60) };
/// Loading the page takes seven.
const NEW_CONNECTIONS: Rate = Rate { count: 100, within: Duration::from_secs(2) };
pub(super) const CONNECTIONS: usize = 128;
pub(super) const CONNECTIONS_EACH: usize = 48;
/// A phone that is this many frames behind has stalled.
pub(super) const FRAMES_WAITING: usize = 32;
/// A phone that is silent for so long is away. Its page speaks four times as often.
pub(super) const SILENCE: Duration = Duration::from_secs(6);
/// For one file of the page, on the weakest Wi-Fi.
pub(super) const DOWNLOAD: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
pub(super) struct Rate {
    pub(super) count: u32,
    within: Duration,
}

/// What is left of a rate, in the period that began with its first use.
pub(super) struct Allowance {
    rate: Rate,
    since: Instant,
    used: u32,
}

impl Allowance {
    pub(super) fn new(rate: Rate) -> Allowance {
        Allowance { rate, since: Instant::now(), used: 0 }
    }

    /// Says whether there was any to spend.
    pub(super) fn spend(&mut self) -> bool {
        if self.has_lapsed() {
            *self = Allowance::new(self.rate);
        }
        self.used = self.used.saturating_add(1);
        self.used <= self.rate.count
    }

    fn has_lapsed(&self) -> bool {
        self.since.elapsed() >= self.rate.within
    }
}

/// One for each address.
pub(super) struct Allowances {
    rate: Rate,
    by_peer: HashMap<IpAddr, Allowance>,
}

impl Allowances {
    pub(super) fn new(rate: Rate) -> Allowances {
        Allowances { rate, by_peer: HashMap::new() }
    }

    pub(super) fn spend(&mut self, peer: IpAddr) -> bool {
        self.by_peer.retain(|_, allowance| !allowance.has_lapsed());
        self.by_peer.entry(peer).or_insert(Allowance::new(self.rate)).spend()
    }

    pub(super) fn is_spent(&self, peer: IpAddr) -> bool {
        self.by_peer.get(&peer).is_some_and(|it| it.used >= self.rate.count && !it.has_lapsed())
    }
}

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
        let has_room = arrivals.spend(peer) && open.len() < CONNECTIONS && own < CONNECTIONS_EACH;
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

#[test]
fn an_allowance_runs_out_and_is_renewed() {
    let spent = |within| {
        let mut allowance = Allowance::new(Rate { count: 2, within });
        [(); 3].map(|()| allowance.spend())
    };
    assert_eq!([Duration::MAX, Duration::ZERO].map(spent), [[true, true, false], [true; 3]]);
}
