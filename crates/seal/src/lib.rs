//! Seals what passes between a phone and its table, by the Noise protocol.
//!
//! A phone places a [`Call`], the table's [`Keys`] answer it, and each then has its end of a
//! [`Seal`]. Every frame is text, so that any carrier can take it.

#[cfg(test)]
mod tests;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as TEXT, Engine};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use snow::{Builder, HandshakeState, TransportState};

/// In NX the table shows its key as it answers, so a typed address needs no other handshake.
const NOISE: &str = "Noise_NX_25519_ChaChaPoly_SHA256";
const PROLOGUE: &[u8] = b"Short Order";
/// The table's answer: two keys and two tags.
const HANDSHAKE_BYTES: usize = 96;
const LONGEST_MESSAGE: usize = 65_535;
const TAG_BYTES: usize = 16;
/// A message grows to a multiple of this, or its length would tell one card from another.
const PADDED_TO: usize = 512;
const TOKEN_BYTES: usize = 16;

/// What makes a table itself. It has no `Debug`, so that it cannot reach a log.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Keys {
    private: String,
    public: String,
}

impl Keys {
    /// `None`, here and for all that is random, if the system gives no random numbers.
    pub fn new() -> Option<Keys> {
        let pair = noise()?.generate_keypair().ok()?;
        Some(Keys { private: TEXT.encode(pair.private), public: TEXT.encode(pair.public) })
    }

    pub fn public(&self) -> &str {
        &self.public
    }

    /// Takes a phone's first frame, and gives the table's.
    pub fn answer(&self, frame: &str) -> Option<(Seal, String)> {
        let private = TEXT.decode(&self.private).ok().filter(|key| key.len() == 32)?;
        let mut handshake = noise()?.local_private_key(&private).ok()?.build_responder().ok()?;
        handshake.read_message(&TEXT.decode(frame).ok()?, &mut []).ok()?;
        let answer = write(&mut handshake)?;
        Some((Seal(handshake.into_transport_mode().ok()?), answer))
    }
}

/// A phone's handshake, until it is answered.
pub struct Call(HandshakeState);

impl Call {
    /// Gives the first frame too.
    pub fn place() -> Option<(Call, String)> {
        let mut handshake = noise()?.build_initiator().ok()?;
        let frame = write(&mut handshake)?;
        Some((Call(handshake), frame))
    }

    /// Gives the public key of whoever has answered, which they have proved to be theirs.
    pub fn finish(mut self, frame: &str) -> Option<(Seal, String)> {
        self.0.read_message(&TEXT.decode(frame).ok()?, &mut []).ok()?;
        let key = TEXT.encode(self.0.get_remote_static()?);
        Some((Seal(self.0.into_transport_mode().ok()?), key))
    }
}

/// One end of a line. Frames open only once, in order, and at the other end.
pub struct Seal(TransportState);

impl Seal {
    /// The padding is spaces, which JSON ignores.
    pub fn close(&mut self, json: &str) -> Option<String> {
        let mut padded = json.as_bytes().to_vec();
        padded.resize(json.len().next_multiple_of(PADDED_TO), b' ');
        let mut frame = Vec::new();
        for part in padded.chunks(LONGEST_MESSAGE - TAG_BYTES) {
            let mut sealed = vec![0; part.len() + TAG_BYTES];
            self.0.write_message(part, &mut sealed).ok()?;
            frame.extend(sealed);
        }
        Some(TEXT.encode(frame))
    }

    pub fn open(&mut self, frame: &str) -> Option<String> {
        let mut json = Vec::new();
        for part in TEXT.decode(frame).ok().filter(|it| !it.is_empty())?.chunks(LONGEST_MESSAGE) {
            let mut plain = vec![0; part.len()];
            let length = self.0.read_message(part, &mut plain).ok()?;
            json.extend(&plain[..length]);
        }
        String::from_utf8(json).ok()
    }
}

/// A secret that nobody can guess.
pub fn token() -> Option<String> {
    let mut bytes = [0; TOKEN_BYTES];
    getrandom::fill(&mut bytes).ok().map(|()| TEXT.encode(bytes))
}

pub fn number() -> Option<u64> {
    getrandom::u64().ok()
}

/// What is stored in a token's place.
pub fn digest(token: &str) -> String {
    Sha256::digest(token).iter().map(|byte| format!("{byte:02x}")).collect()
}

fn noise() -> Option<Builder<'static>> {
    Builder::new(NOISE.parse().ok()?).prologue(PROLOGUE).ok()
}

fn write(handshake: &mut HandshakeState) -> Option<String> {
    let mut message = [0; HANDSHAKE_BYTES];
    let length = handshake.write_message(&[], &mut message).ok()?;
    Some(TEXT.encode(&message[..length]))
}
