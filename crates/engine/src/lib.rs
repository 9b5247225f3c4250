//! The rules of both games. No clock and no I/O: a seed and a list of moves decide everything.
//!
//! Comments cite the rules by their numbers in `docs/rules.md`.
//!
//! ```
//! use engine::{Chance, OrdersUp, Rules};
//! use protocol::{Options, Seat, Seats, kitchen::TileSet, orders_up::Action};
//!
//! let (first, options, chance) = (Some(Seat::FIRST), Options::default(), Chance::seeded(7));
//! let mut game = OrdersUp::new(TileSet::diner(), 2, Seats::EMPTY, first, options, chance)?;
//! assert_eq!(game.actions(Seat::FIRST), [Action::Roll]);
//! game.apply(Seat::FIRST, Action::Roll, &mut Vec::new())?;
//! assert!(game.face_to_judge().is_some());
//! # Ok::<(), protocol::Refusal>(())
//! ```

mod chance;
pub mod first_served;
pub mod orders_up;

use protocol::{Flaw, GameKind, Refusal, Seat, Seats};
use rand::RngExt;

pub use chance::Chance;
pub use first_served::FirstServed;
pub use orders_up::OrdersUp;

/// What the two games share.
pub trait Rules {
    type Action: Copy + PartialEq;
    type Event;
    type View;

    fn players(&self) -> usize;

    /// The little helpers' seats.
    fn helpers(&self) -> Seats;

    /// The seats that must choose something before play can go on.
    fn awaited(&self) -> Seats;

    /// Appends every action that `seat` may take now.
    fn legal(&self, seat: Seat, actions: &mut Vec<Self::Action>);

    /// Carries an action out and appends what happened, or refuses it and changes nothing.
    fn apply(
        &mut self,
        seat: Seat,
        action: Self::Action,
        events: &mut Vec<Self::Event>,
    ) -> Result<(), Refusal>;

    /// What `seat` can see, or with `None` what the whole table can.
    fn view(&self, seat: Option<Seat>) -> Self::View;

    /// Checks that the position is one that play can go on from. A position that was read from
    /// outside must pass before any other method is called.
    fn validate(&self) -> Result<(), Flaw>;

    fn actions(&self, seat: Seat) -> Vec<Self::Action> {
        let mut actions = Vec::new();
        self.legal(seat, &mut actions);
        actions
    }
}

/// Checks the size of the table, and settles who starts (O4, F1).
fn first_seat(
    game: GameKind,
    players: usize,
    helpers: Seats,
    chosen: Option<Seat>,
    chance: &mut Chance,
) -> Result<Seat, Refusal> {
    game.check_player_count(players)?;
    match chosen {
        _ if helpers.iter().any(|seat| seat.index() >= players) => Err(Refusal::NoSuchSeat),
        Some(seat) if seat.index() < players => Ok(seat),
        Some(_) => Err(Refusal::NoSuchSeat),
        None => Ok(Seat::nth(chance.random_range(0..players), players)),
    }
}

fn refuse(seat: Seat, awaited: Seats) -> Refusal {
    if awaited.contains(seat) { Refusal::Illegal } else { Refusal::NotYourMove }
}

/// What most games leave as it is stays out of their saves.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
