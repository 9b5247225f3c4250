//! Who is in a seat, beyond what [`Player`], which keeps its shape, can say.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{Colour, Level, MoreOptions, Player, ScreenRequest, Setup, Symbol};

/// It stays a person's through any change of name, and on any device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PersonId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Identity {
    /// In a request, the table's own name and portrait for them count, and not the request's.
    Person(PersonId, Portrait),
    /// For a request only: whoever has the player's name, or else somebody new.
    Newcomer(Portrait),
    /// Plays without being remembered.
    Guest(Portrait),
    Regular(Regular),
}

impl Identity {
    pub fn person(self) -> Option<PersonId> {
        match self {
            Identity::Person(id, _) => Some(id),
            _ => None,
        }
    }

    pub fn regular(self) -> Option<Regular> {
        match self {
            Identity::Regular(regular) => Some(regular),
            _ => None,
        }
    }

    pub fn portrait(self) -> Option<Portrait> {
        match self {
            Identity::Person(_, portrait)
            | Identity::Newcomer(portrait)
            | Identity::Guest(portrait) => Some(portrait),
            Identity::Regular(_) => None,
        }
    }

    /// For a player of whom nothing more is said.
    pub fn assumed(player: &Player) -> Identity {
        match player.bot {
            Some(level) => Identity::Regular(Regular::plain(level)),
            None => Identity::Newcomer(player.symbol.into()),
        }
    }
}

/// The animals come first, since any of them suits anybody.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Portrait {
    Fox,
    Owl,
    Rabbit,
    Bear,
    Cat,
    Dino,
    Dog,
    Frog,
    Pigtails,
    Cap,
    Afro,
    Quiff,
    Ponytail,
    Headscarf,
    Bob,
    Spiky,
    Braids,
    Beard,
    Granny,
    Grandpa,
}

/// Each symbol has an animal of its own, so no two at a table get the same.
impl From<Symbol> for Portrait {
    fn from(symbol: Symbol) -> Portrait {
        Portrait::VARIANTS[symbol as usize]
    }
}

/// The diner's own bots, from the weakest to the strongest.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Regular {
    /// Slow and gentle.
    Mo,
    Robi,
    /// Hoards Mix Ups and wilds.
    Fizz,
    Dot,
    /// Rings early.
    Pip,
    /// Plays every Mix Up.
    Jive,
    Bruna,
}

impl Regular {
    pub fn name(self) -> String {
        format!("{self:?}")
    }

    /// How well it chooses, before its manner has a say.
    pub fn level(self) -> Level {
        match self {
            Regular::Mo | Regular::Robi => Level::Trainee,
            Regular::Fizz | Regular::Pip | Regular::Dot => Level::Cook,
            Regular::Jive | Regular::Bruna => Level::Chef,
        }
    }

    pub fn player(self) -> Player {
        const COLOURS: [Colour; 7] = {
            use Colour::*;
            [Blue, Teal, Purple, Green, Orange, Pink, Brown]
        };
        let player = Player::person(self.name(), COLOURS[self as usize], Symbol::Bolt);
        Player { bot: Some(self.level()), ..player }
    }

    /// The one who plays exactly as that level does.
    pub fn plain(level: Level) -> Regular {
        match level {
            Level::Trainee => Regular::Robi,
            Level::Cook => Regular::Dot,
            Level::Chef => Regular::Bruna,
        }
    }
}

/// All that a game is started from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Party {
    pub setup: Setup,
    pub more: MoreOptions,
    /// By seat.
    pub identities: Vec<Identity>,
}

impl Party {
    pub fn new(setup: Setup, more: MoreOptions, identities: Vec<Identity>) -> Party {
        Party { setup, more, identities }
    }

    pub fn start(self) -> ScreenRequest {
        ScreenRequest::Start { setup: self.setup, more: self.more, identities: self.identities }
    }
}
