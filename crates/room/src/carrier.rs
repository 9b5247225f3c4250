//! What a host provides.

use std::io;

use protocol::{Obstacle, ToPhone};

pub trait Carrier: Send {
    /// Lets phones come, on `port` if it can. Those that are connected stay so.
    fn listen(&mut self, port: Option<u16>) -> Result<Listening, Obstacle>;

    fn stop_listening(&mut self);

    /// For codes and tokens, which nobody may guess.
    fn random(&mut self) -> io::Result<u64>;

    fn load_bookings(&mut self) -> io::Result<Vec<u8>>;

    /// After an error the older bookings must be gone, or they could bring back a token that has
    /// ended.
    fn store_bookings(&mut self, json: &[u8]) -> io::Result<()>;
}

pub struct Listening {
    pub port: u16,
    /// Each with the port. The likeliest comes first.
    pub addresses: Vec<String>,
}

/// Takes messages to one phone. Dropping it ends the connection once they have gone.
pub trait Outbox: Send {
    /// Never waits. Says whether the phone is keeping up.
    fn send(&self, message: &ToPhone) -> bool;
}

/// Where a connection comes from. Wrong codes and knocks are counted for each.
pub type Peer = String;

/// Names one connection.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct LineId(pub(crate) u64);
