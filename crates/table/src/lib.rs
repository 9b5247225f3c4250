//! The table: it answers the shared screen and the phones, and keeps the library of games.
//!
//! A host gives a [`Table`] its [`Storage`] and a seed, then passes requests in and scenes out.
//! Wherever a method takes `now`, that is in milliseconds since 1970.

mod audience;
mod backup;
mod kitchens;
mod library;
mod moves;
mod phones;
mod requests;
mod scene;
mod seating;

use game::{Chance, Match, Replay};
use people::Proposal;
use protocol::kitchen::Delivery;
use protocol::{GameId, Refusal, Step};
use store::parcel::Contents;

use audience::{Audience, Who};
use library::{Backup, Library};
pub use phones::Company;
pub use requests::parse;
pub use store::Storage;
pub use store::parcel::qr_rows;

pub struct Table {
    library: Library,
    showing: Showing,
    chance: Chance,
    /// A backup that has been read, and waits for an answer.
    offered: Option<(Proposal, Backup)>,
    offered_kitchen: Option<Contents>,
    /// For the next scene.
    delivery: Option<Box<Delivery>>,
}

/// Each has the shared screen's step, which goes on rising from one to the next.
enum Showing {
    Lobby(Step),
    Match {
        /// A tutorial has none, and is never saved.
        id: Option<GameId>,
        audience: Box<Audience>,
        is_first_try: bool,
    },
    Replay {
        id: GameId,
        replay: Box<Replay>,
        frame: usize,
        step: Step,
        /// The match that was on the table when the replay was opened.
        from: Option<GameId>,
    },
}

impl Table {
    /// Reads what is stored.
    pub fn open(storage: Box<dyn Storage>, seed: [u8; 32]) -> Table {
        Table {
            library: Library::open(storage),
            showing: Showing::Lobby(Step::default()),
            chance: Chance::from_seed(seed),
            offered: None,
            offered_kitchen: None,
            delivery: None,
        }
    }

    /// The saved game that is on the table.
    pub fn open_game(&self) -> Option<GameId> {
        match self.showing {
            Showing::Match { id, .. } => id,
            _ => None,
        }
    }

    fn audience(&self) -> Option<&Audience> {
        match &self.showing {
            Showing::Match { audience, .. } => Some(audience),
            _ => None,
        }
    }

    fn audience_mut(&mut self) -> Result<&mut Audience, Refusal> {
        match &mut self.showing {
            Showing::Match { audience, .. } => Ok(audience),
            _ => Err(Refusal::NoGame),
        }
    }

    fn next_step(&self) -> Step {
        audience::after(match &self.showing {
            Showing::Lobby(step) | Showing::Replay { step, .. } => *step,
            Showing::Match { audience, .. } => audience.step(Who::Screen),
        })
    }

    fn show_lobby(&mut self) {
        self.showing = Showing::Lobby(self.next_step());
    }

    fn show_match(&mut self, id: Option<GameId>, r#match: Match) {
        let is_first_try =
            r#match.is_tutorial() || self.library.family().is_first_try(r#match.save());
        let audience = Box::new(Audience::new(r#match, self.next_step()));
        (self.showing, self.offered) = (Showing::Match { id, audience, is_first_try }, None);
    }
}
