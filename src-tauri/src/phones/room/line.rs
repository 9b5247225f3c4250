//! One phone's connection, as the room knows it.

use std::net::IpAddr;

use protocol::{Knock, ToPhone};
use tokio::sync::mpsc;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::phones) struct LineId(pub(in crate::phones) u64);

/// Frames on their way to a phone. Dropping it ends the connection once they have gone.
pub(in crate::phones) type Outbox = mpsc::Sender<String>;

pub(super) struct Line {
    pub(super) peer: IpAddr,
    pub(super) standing: Standing,
    /// What the phone is showing, less all that belongs to one request.
    pub(super) shown: Option<ToPhone>,
    outbox: Outbox,
}

pub(super) enum Standing {
    /// It has given neither the code nor a token, and is told nothing.
    Stranger,
    Guest,
    Knocking(Knock, String),
    Seated(String),
}

impl Standing {
    /// The player whose seat it holds or wants.
    pub(super) fn name(&self) -> Option<&String> {
        match self {
            Standing::Knocking(_, name) | Standing::Seated(name) => Some(name),
            Standing::Stranger | Standing::Guest => None,
        }
    }
}

impl Line {
    pub(super) fn new(peer: IpAddr, outbox: Outbox) -> Line {
        Line { peer, standing: Standing::Stranger, shown: None, outbox }
    }

    /// Never waits. Says whether the phone is keeping up.
    pub(super) fn send(&self, message: &ToPhone) -> bool {
        serde_json::to_string(message).is_ok_and(|frame| self.outbox.try_send(frame).is_ok())
    }
}
