//! Which phone holds which seat, kept from one evening to the next. The file lies apart from the
//! saves, and holds only digests: a token itself is on its phone alone.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use protocol::{GameId, Refusal};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const VERSION: u32 = 1;
const GAMES_KEPT: usize = 32;
/// With no vowel a code spells no word, and none of these is taken for a digit.
const CODE_LETTERS: &[u8] = b"BCDFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH: u32 = 4;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Booking {
    pub(super) game: GameId,
    pub(super) code: String,
    pub(super) port: Option<u16>,
    /// The one that the player chose to show, if they did.
    pub(super) address: String,
    pub(super) holders: Vec<Holder>,
}

/// A seat goes by its player's name, since its number can change between rounds.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Holder {
    pub(super) name: String,
    digest: String,
}

impl Booking {
    pub(super) fn new(game: GameId) -> Result<Booking, Refusal> {
        let (number, letters) = (random()?, CODE_LETTERS.len() as u64);
        let letter = |place| CODE_LETTERS[(number / letters.pow(place) % letters) as usize];
        let code = (0..CODE_LENGTH).map(|place| char::from(letter(place))).collect();
        Ok(Booking { game, code, port: None, address: String::new(), holders: Vec::new() })
    }

    /// Case, spaces and punctuation do not count.
    pub(super) fn has_code(&self, typed: &str) -> bool {
        let letters = typed.chars().filter(|letter| letter.is_alphanumeric());
        letters.flat_map(char::to_uppercase).eq(self.code.chars())
    }

    /// Returns the new token. Any earlier one for this name ends.
    pub(super) fn issue(&mut self, name: &str) -> Result<String, Refusal> {
        let token = format!("{:016x}{:016x}", random()?, random()?);
        self.holders.retain(|holder| holder.name != name);
        self.holders.push(Holder { name: name.to_owned(), digest: digest(&token) });
        Ok(token)
    }

    pub(super) fn holder_of(&self, token: &str) -> Option<&str> {
        let digest = digest(token);
        self.holders.iter().find(|holder| holder.digest == digest).map(|holder| &*holder.name)
    }
}

fn digest(token: &str) -> String {
    format!("{:x}", Sha256::digest(token))
}

fn random() -> Result<u64, Refusal> {
    getrandom::u64()
        .map_err(|error| Refusal::Malformed(format!("the system gave no random numbers: {error}")))
}

pub(super) struct Bookings {
    path: PathBuf,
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
    pub(super) fn read(path: PathBuf) -> Bookings {
        let stored = fs::read(&path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let stored = stored.filter(|stored: &Stored| stored.version == VERSION).unwrap_or_default();
        Bookings { path, stored: Stored { version: VERSION, ..stored }, is_unsaved: false }
    }

    pub(super) fn of(&self, game: GameId) -> Option<Booking> {
        self.stored.games.iter().find(|booking| booking.game == game).cloned()
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    /// Stores a booking that has changed, or forgets it if no seat is held.
    pub(super) fn keep(&mut self, booking: &Booking) {
        let wanted = Some(booking).filter(|booking| !booking.holders.is_empty());
        if self.of(booking.game).as_ref() == wanted && !self.is_unsaved {
            return;
        }
        let games = &mut self.stored.games;
        // The code follows its phones from a finished match to the next.
        games.retain(|other| other.game != booking.game && other.code != booking.code);
        games.splice(..0, wanted.cloned());
        games.truncate(GAMES_KEPT);
        self.is_unsaved = self.write().is_err();
        if self.is_unsaved {
            // The old file could bring back a token that has ended.
            let _ = fs::remove_file(&self.path);
        }
    }

    fn write(&self) -> io::Result<()> {
        let staging = self.path.with_extension("tmp");
        let mut file = File::create(&staging)?;
        file.write_all(&serde_json::to_vec(&self.stored)?)?;
        file.sync_all()?;
        fs::rename(staging, &self.path)
    }
}
