//! What a host provides.

use std::io;

use protocol::Obstacle;

pub trait Carrier: Send {
    /// Whether phones find the table through outside helpers.
    fn reaches_far(&self) -> bool;

    /// Lets those come who hold a link that ends in `fragment`, on `port` if it can. Those that are
    /// connected stay so.
    fn listen(&mut self, fragment: &str, port: Option<u16>) -> Result<Listening, Obstacle>;

    fn stop_listening(&mut self);

    fn load_phones(&mut self) -> io::Result<Vec<u8>>;

    /// After an error the older file must be gone, or it could bring back a phone that was
    /// forgotten.
    fn store_phones(&mut self, json: &str) -> io::Result<()>;
}

pub struct Listening {
    pub port: Option<u16>,
    /// Where the phones' page is. The likeliest comes first.
    pub addresses: Vec<String>,
}

/// Takes frames to one phone. Dropping it ends the connection once they have gone.
pub trait Outbox: Send {
    /// Never waits. Says whether the phone is keeping up.
    fn send(&self, frame: String) -> bool;
}

/// Where a connection comes from. Wrong codes and knocks are counted for each.
pub type Peer = String;

/// Names one connection. The host numbers them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct LineId(pub u32);
