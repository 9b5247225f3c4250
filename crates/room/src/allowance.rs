//! How often a phone may do something.

use std::collections::BTreeMap;

use crate::carrier::Peer;

#[derive(Clone, Copy)]
pub struct Rate {
    pub count: u32,
    pub within_ms: u64,
}

/// What is left of a rate, in the period that began with its first use.
pub struct Allowance {
    rate: Rate,
    since: u64,
    used: u32,
}

impl Allowance {
    pub fn new(rate: Rate, now: u64) -> Allowance {
        Allowance { rate, since: now, used: 0 }
    }

    /// Says whether there was any to spend.
    pub fn spend(&mut self, now: u64) -> bool {
        if self.has_lapsed(now) {
            *self = Allowance::new(self.rate, now);
        }
        self.used = self.used.saturating_add(1);
        self.used <= self.rate.count
    }

    /// A clock that is set back locks nobody out.
    fn has_lapsed(&self, now: u64) -> bool {
        now.abs_diff(self.since) >= self.rate.within_ms
    }
}

/// One for each peer.
pub struct Allowances {
    rate: Rate,
    by_peer: BTreeMap<Peer, Allowance>,
}

impl Allowances {
    pub fn new(rate: Rate) -> Allowances {
        Allowances { rate, by_peer: BTreeMap::new() }
    }

    pub fn spend(&mut self, peer: &Peer, now: u64) -> bool {
        self.by_peer.retain(|_, allowance| !allowance.has_lapsed(now));
        self.by_peer.entry(peer.clone()).or_insert(Allowance::new(self.rate, now)).spend(now)
    }

    pub(crate) fn is_spent(&self, peer: &Peer, now: u64) -> bool {
        self.by_peer.get(peer).is_some_and(|it| it.used >= self.rate.count && !it.has_lapsed(now))
    }
}
