//! One phone's connection, as the room knows it.

use protocol::{Knock, PlayerId, ToPhone};

use crate::carrier::{Outbox, Peer};

pub(super) struct Line {
    pub(super) peer: Peer,
    pub(super) admission: Admission,
    /// What the phone is showing, less all that belongs to one request.
    pub(super) shown: Option<ToPhone>,
    pub(super) outbox: Box<dyn Outbox>,
}

#[derive(Clone, Copy)]
pub(super) enum Admission {
    /// It has given neither the code nor a token, and is told nothing.
    Stranger,
    Onlooker,
    Knocking(Knock, PlayerId),
    Seated(PlayerId),
}

impl Line {
    /// The player whose seat it holds or wants.
    pub(super) fn player(&self) -> Option<PlayerId> {
        match self.admission {
            Admission::Knocking(_, player) | Admission::Seated(player) => Some(player),
            Admission::Stranger | Admission::Onlooker => None,
        }
    }
}
