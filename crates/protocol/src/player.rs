use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::Millis;

/// In characters as a reader counts them.
pub const MAX_NAME_LENGTH: usize = 20;
pub const MAX_HEAD_START: Millis = Millis(900);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Player {
    pub name: String,
    pub colour: Colour,
    pub symbol: Symbol,
    /// Set if the seat belongs to a bot.
    #[serde(default)]
    pub bot: Option<Level>,
    /// Set while a bot keeps the seat for a person who has left.
    #[serde(default)]
    pub stand_in: Option<Level>,
    #[serde(default)]
    pub head_start: Millis,
}

impl Player {
    pub fn person(name: String, colour: Colour, symbol: Symbol) -> Player {
        Player { name, colour, symbol, bot: None, stand_in: None, head_start: Millis::ZERO }
    }

    /// Keeps their colour and symbol, unless one of `others` has it. `None` at a full table.
    pub fn apart_from(self, others: &[Player]) -> Option<Player> {
        fn free<T: Copy + PartialEq + VariantArray>(wanted: T, taken: Vec<T>) -> Option<T> {
            [wanted].iter().chain(T::VARIANTS).find(|value| !taken.contains(value)).copied()
        }
        let colour = free(self.colour, others.iter().map(|other| other.colour).collect())?;
        let symbol = free(self.symbol, others.iter().map(|other| other.symbol).collect())?;
        Some(Player { colour, symbol, ..self })
    }

    /// The bot that plays this seat now, if any.
    pub fn played_by(&self) -> Option<Level> {
        self.bot.or(self.stand_in)
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    Trainee,
    Cook,
    Chef,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Colour {
    Red,
    Blue,
    Green,
    Purple,
    Orange,
    Teal,
    Pink,
    Brown,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Symbol {
    Star,
    Moon,
    Flower,
    Crown,
    Bolt,
    Rocket,
    Heart,
    Note,
}
