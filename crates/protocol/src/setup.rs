use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::units::KitchenId;
use crate::{Player, Refusal, Seat, word};

#[apply(word!)]
pub enum GameKind {
    OrdersUp,
    FirstServed,
}

impl GameKind {
    pub fn players(self) -> RangeInclusive<usize> {
        match self {
            GameKind::OrdersUp => 2..=6,
            GameKind::FirstServed => 2..=8,
        }
    }

    pub fn has_bell(self) -> bool {
        self == GameKind::OrdersUp
    }

    /// Whether players hold cards that others must not see, behind a cover or on a phone.
    pub fn has_hands(self) -> bool {
        self == GameKind::FirstServed
    }

    /// Whether a match may have more than one round.
    pub fn has_rounds(self) -> bool {
        self == GameKind::FirstServed
    }

    pub fn check_player_count(self, players: usize) -> Result<(), Refusal> {
        let (min, max) = self.players().into_inner();
        self.players().contains(&players).then_some(()).ok_or(Refusal::PlayerCount { min, max })
    }
}

/// The kitchen, the length of a game and its house rules. Each game reads those that concern it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Options {
    /// Checks for each player; the usual number if `None`.
    pub checks: Option<u8>,
    /// Each check starts with two dishes served (O2).
    pub on_the_house: bool,
    pub gentle_mix_up: bool,
    pub fair_bell: bool,
    /// Nothing shows which tile fits (O24).
    pub find_it_yourself: bool,
    /// Round wins that end the match.
    pub target: Option<u8>,
    pub spot_it_yourself: bool,
    pub open_hands: bool,
    /// A Chef's Special asks nobody for a card (F27). A set-up that was kept by an earlier release
    /// lacks it.
    #[serde(default)]
    pub quick_pass: bool,
    /// The Diner, unless another is named.
    #[serde(default)]
    pub kitchen: KitchenId,
    /// In a shift with help, the dishes or Substitutes that the first seat starts with.
    #[serde(default)]
    pub help: u8,
}

/// All that a match is started from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub game: GameKind,
    /// In seat order, clockwise.
    pub players: Vec<Player>,
    /// The first roller or dealer; picked at random if `None`.
    pub first: Option<Seat>,
    pub options: Options,
}
