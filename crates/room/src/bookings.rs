//! Which phone holds which seat, kept from one evening to the next. The file lies apart from the
//! saves, and holds only digests: a token itself is on its phone alone.

use protocol::{GameId, Player, PlayerId, Refusal};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::carrier::Carrier;

const VERSION: u32 = 2;
const GAMES_KEPT: usize = 32;
/// With no vowel a code spells no word, and none of these is taken for a digit.
const CODE_LETTERS: &[u8] = b"BCDFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH: u32 = 4;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Booking {
    pub(crate) game: GameId,
    pub(crate) code: String,
    pub(crate) port: Option<u16>,
    /// The one that the player chose to show, if they did.
    pub(crate) address: String,
    holders: Vec<Holder>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Holder {
    player: Option<PlayerId>,
    /// Version 1 had this in place of the `player`.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    digest: String,
}

impl Booking {
    pub(crate) fn new(game: GameId, carrier: &mut dyn Carrier) -> Result<Booking, Refusal> {
        let (number, letters) = (random(carrier)?, CODE_LETTERS.len() as u64);
        let letter = |place| CODE_LETTERS[(number / letters.pow(place) % letters) as usize];
        let code = (0..CODE_LENGTH).map(|place| char::from(letter(place))).collect();
        Ok(Booking { game, code, port: None, address: String::new(), holders: Vec::new() })
    }

    /// Case, spaces and punctuation do not count.
    pub(crate) fn has_code(&self, typed: &str) -> bool {
        let letters = typed.chars().filter(|letter| letter.is_alphanumeric());
        letters.flat_map(char::to_uppercase).eq(self.code.chars())
    }

    pub(crate) fn find_named_holders(&mut self, players: &[Player]) {
        self.holders.retain_mut(|holder| {
            let named =
                holder.name.take().and_then(|name| players.iter().find(|it| it.name == name));
            holder.player = holder.player.or(named.map(|player| player.id));
            holder.player.is_some()
        });
    }

    pub(crate) fn held(&self) -> impl Iterator<Item = PlayerId> {
        self.holders.iter().filter_map(|holder| holder.player)
    }

    /// Returns the new token. Any earlier one for this player ends.
    pub(crate) fn issue(
        &mut self,
        player: PlayerId,
        carrier: &mut dyn Carrier,
    ) -> Result<String, Refusal> {
        let token = format!("{:016x}{:016x}", random(carrier)?, random(carrier)?);
        self.release(player);
        self.holders.push(Holder { player: Some(player), name: None, digest: digest(&token) });
        Ok(token)
    }

    pub(crate) fn release(&mut self, player: PlayerId) {
        self.holders.retain(|holder| holder.player != Some(player));
    }

    pub(crate) fn holder_of(&self, token: &str) -> Option<PlayerId> {
        let digest = digest(token);
        self.holders.iter().find(|holder| holder.digest == digest)?.player
    }
}

fn digest(token: &str) -> String {
    format!("{:x}", Sha256::digest(token))
}

fn random(carrier: &mut dyn Carrier) -> Result<u64, Refusal> {
    carrier
        .random()
        .map_err(|error| Refusal::Malformed(format!("the system gave no random numbers: {error}")))
}

pub(crate) struct Bookings {
    stored: Stored,
    is_unsaved: bool,
}

#[derive(Default, Serialize, Deserialize)]
struct Stored {
    version: u32,
    /// The latest first.
    games: Vec<Booking>,
}

impl Bookings {
    /// A file that does not open costs only this: phones ask for their seats again.
    pub(crate) fn load(carrier: &mut dyn Carrier) -> Bookings {
        let stored =
            carrier.load_bookings().ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let stored = stored.filter(|stored: &Stored| stored.version <= VERSION).unwrap_or_default();
        Bookings { stored: Stored { version: VERSION, ..stored }, is_unsaved: false }
    }

    pub(crate) fn of(&self, game: GameId) -> Option<Booking> {
        self.stored.games.iter().find(|booking| booking.game == game).cloned()
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    /// Stores a booking that has changed, or forgets it if no seat is held.
    pub(crate) fn keep(&mut self, booking: &Booking, carrier: &mut dyn Carrier) {
        let wanted = Some(booking).filter(|booking| !booking.holders.is_empty());
        if self.of(booking.game).as_ref() == wanted && !self.is_unsaved {
            return;
        }
        let games = &mut self.stored.games;
        // The code follows its phones from a finished match to the next.
        games.retain(|other| other.game != booking.game && other.code != booking.code);
        games.splice(..0, wanted.cloned());
        games.truncate(GAMES_KEPT);
        let json = serde_json::to_vec(&self.stored);
        self.is_unsaved = !json.is_ok_and(|json| carrier.store_bookings(&json).is_ok());
    }
}
