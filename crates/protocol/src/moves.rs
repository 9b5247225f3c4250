use serde::{Deserialize, Serialize};

use crate::bell::Batch;
use crate::{Level, Seat, first_served, orders_up};

/// An answer to what a screen or a phone shows. What needs no choice follows by itself: a lifted
/// cover draws, and a finished turn covers (F22, O23).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    OrdersUp(orders_up::Action),
    FirstServed(first_served::Action),
    /// A call by one of the board's `callers`, whose hand need not be the one on the screen.
    CallFor {
        seat: Seat,
        meal: first_served::Meal,
    },
    /// Puts the hand's cards in this order, and keeps them so. It leaves the step as it is.
    Arrange(Vec<first_served::Card>),
    /// Names the card for any Chef's Special, or with `None` takes it up again (F26). It too leaves
    /// the step as it is.
    SetAside(Option<first_served::Card>),
    Bell(Batch),
    /// Lifts the cover from this seat's hand.
    Lift(Seat),
    /// Plays a bot's turn or a person's only choice, once `goes_on_in` has passed.
    Wake,
    TakeBack,
    Hint,
    NextRound,
    Redeal,
    /// Hands a person's seat to a bot, or with `None` gives it back.
    StandIn {
        seat: Seat,
        level: Option<Level>,
    },
}
