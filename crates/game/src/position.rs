//! A position and a move of either game, as they are saved.

use engine::orders_up::Race;
use engine::{FirstServed, OrdersUp};
use protocol::{Move, Seat, first_served as fs, orders_up as ou};
use serde::{Deserialize, Serialize};
use serde_json::json;
use store::Mark;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Position {
    OrdersUp(OrdersUp),
    FirstServed(FirstServed),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    OrdersUp(Seat, ou::Action),
    Race(Race),
    FirstServed(Seat, fs::Action),
}

/// As much of a move as covers, bells and pauses need to know.
#[derive(Clone, Copy, PartialEq)]
pub enum Gesture {
    Roll,
    Deal,
    Draw,
    Discard,
    /// A secret choice, which all make at once.
    Pass,
    Call,
    /// It is acted out, and takes a moment to watch.
    Spectacle,
    Other,
}

impl Entry {
    /// `None` if the move is no action of a game, or is the `actor`'s and there is none.
    pub fn of(actor: Option<Seat>, r#move: &Move) -> Option<Entry> {
        match *r#move {
            Move::OrdersUp(action) => Some(Entry::OrdersUp(actor?, action)),
            Move::FirstServed(action) => Some(Entry::FirstServed(actor?, action)),
            Move::CallFor { seat, meal } => Some(Entry::FirstServed(seat, fs::Action::Call(meal))),
            _ => None,
        }
    }

    pub fn seat(&self) -> Option<Seat> {
        match *self {
            Entry::OrdersUp(seat, _) | Entry::FirstServed(seat, _) => Some(seat),
            Entry::Race(_) => None,
        }
    }

    pub fn gesture(&self) -> Gesture {
        match self {
            Entry::OrdersUp(_, ou::Action::Roll) => Gesture::Roll,
            Entry::Race(_) | Entry::OrdersUp(_, ou::Action::Trade { .. }) => Gesture::Spectacle,
            Entry::OrdersUp(..) => Gesture::Other,
            Entry::FirstServed(_, action) => match action {
                fs::Action::Deal(_) => Gesture::Deal,
                fs::Action::Draw => Gesture::Draw,
                fs::Action::Discard(_) => Gesture::Discard,
                fs::Action::Pass(_) => Gesture::Pass,
                fs::Action::Call(_) => Gesture::Call,
                fs::Action::Play(_) | fs::Action::Give(_) => Gesture::Spectacle,
                fs::Action::Pick(_) | fs::Action::Drop(..) => Gesture::Other,
            },
        }
    }
}

pub(crate) fn mark_of_round(opening: &Position, moves: &[Entry]) -> Mark {
    Mark::of(json!((opening, moves)))
}
