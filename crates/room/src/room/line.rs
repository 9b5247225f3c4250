//! One phone's connection, as the room knows it. Nothing passes here unsealed.

use protocol::kitchen::PictureId;
use protocol::{FromPhone, Knock, PhoneView, Player, Refusal, ToPhone};
use seal::{Keys, Seal};

use crate::allowance::Allowance;
use crate::carrier::{Outbox, Peer};
use crate::limits::{FRAME_BYTES, FRAMES, SILENCE_MS};

pub(super) struct Line {
    pub(super) peer: Peer,
    /// The digest of its token. A stranger, who has given neither that nor the code, is told nothing.
    pub(super) phone: Option<String>,
    pub(super) knocks: Vec<(Knock, Player)>,
    /// What the phone is showing, less all that belongs to one request.
    pub(super) shown: Option<PhoneView>,
    /// Those that it has been sent.
    pub(super) pictures: Vec<PictureId>,
    heard_at: u64,
    allowance: Allowance,
    seal: Option<Seal>,
    outbox: Box<dyn Outbox>,
}

pub(super) enum Heard {
    Handshake,
    Message(Result<FromPhone, Refusal>),
    TooFast,
    /// Too long, not sealed for this line, or heard before.
    Rubbish,
}

impl Line {
    pub(super) fn new(peer: Peer, outbox: Box<dyn Outbox>, now: u64) -> Line {
        let (allowance, knocks) = (Allowance::new(FRAMES, now), Vec::new());
        Line {
            peer,
            phone: None,
            knocks,
            shown: None,
            pictures: Vec::new(),
            heard_at: now,
            allowance,
            seal: None,
            outbox,
        }
    }

    pub(super) fn hear(&mut self, frame: &str, keys: &Keys, now: u64) -> Heard {
        if frame.len() > FRAME_BYTES {
            return Heard::Rubbish;
        }
        if !self.allowance.spend(now) {
            return Heard::TooFast;
        }
        // A stranger cannot keep its connection by chattering.
        if self.phone.is_some() {
            self.heard_at = now;
        }
        let Some(seal) = &mut self.seal else {
            let Some((seal, answer)) = keys.answer(frame) else { return Heard::Rubbish };
            self.seal = Some(seal);
            self.outbox.send(answer);
            return Heard::Handshake;
        };
        let malformed = |error: serde_json::Error| Refusal::Malformed(error.to_string());
        let read = |json: String| Heard::Message(serde_json::from_str(&json).map_err(malformed));
        seal.open(frame).map_or(Heard::Rubbish, read)
    }

    /// Says whether the phone is keeping up.
    pub(super) fn send(&mut self, message: &ToPhone) -> bool {
        let json = serde_json::to_string(message).ok();
        let frame = self.seal.as_mut().zip(json).and_then(|(seal, json)| seal.close(&json));
        frame.is_some_and(|frame| self.outbox.send(frame))
    }

    pub(super) fn is_silent(&self, now: u64) -> bool {
        now.abs_diff(self.heard_at) >= SILENCE_MS
    }

    pub(super) fn is_of(&self, digest: &str) -> bool {
        self.phone.as_deref() == Some(digest)
    }
}
