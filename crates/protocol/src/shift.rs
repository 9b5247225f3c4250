//! The ladder: short games for one person, each harder than the last.

use serde::{Deserialize, Serialize};

use crate::GameKind::{FirstServed, OrdersUp};
use crate::Regular::*;
use crate::{GameKind, Member, Options, Player, Regular, Set, Setup};

/// A rung of the ladder, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Shift(u8);

#[derive(Clone, Copy, PartialEq)]
enum Twist {
    None,
    GentleMixUp,
    FindItYourself,
    OpenHands,
    SpotItYourself,
}

/// The order is the simulator's, and its tests keep it true.
const LADDER: [(GameKind, &[Regular], Twist); 12] = [
    (OrdersUp, &[Mo], Twist::GentleMixUp),
    (FirstServed, &[Mo], Twist::OpenHands),
    (OrdersUp, &[Robi], Twist::FindItYourself),
    (FirstServed, &[Robi], Twist::None),
    (OrdersUp, &[Fizz], Twist::None),
    (FirstServed, &[Mo, Fizz], Twist::None),
    (OrdersUp, &[Dot], Twist::FindItYourself),
    (FirstServed, &[Robi, Pip], Twist::SpotItYourself),
    (OrdersUp, &[Jive], Twist::None),
    (FirstServed, &[Dot, Pip, Jive], Twist::SpotItYourself),
    (OrdersUp, &[Pip, Jive], Twist::GentleMixUp),
    (OrdersUp, &[Pip, Jive, Bruna], Twist::None),
];

impl Shift {
    pub fn all() -> impl Iterator<Item = Shift> {
        (1..=LADDER.len() as u8).map(Shift)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn next(self) -> Option<Shift> {
        Shift::try_from(self.0 + 1).ok()
    }

    /// A shift can be played once the one before it is among those `won`.
    pub fn is_open(self, won: Set<Shift>) -> bool {
        self.0 == 1 || won.contains(Shift(self.0 - 1))
    }

    pub fn game(self) -> GameKind {
        self.rung().0
    }

    pub fn rivals(self) -> &'static [Regular] {
        self.rung().1
    }

    /// One check each, or one round.
    pub fn options(self) -> Options {
        let (game, _, twist) = self.rung();
        Options {
            checks: (game == OrdersUp).then_some(1),
            gentle_mix_up: twist == Twist::GentleMixUp,
            find_it_yourself: twist == Twist::FindItYourself,
            target: (game == FirstServed).then_some(1),
            spot_it_yourself: twist == Twist::SpotItYourself,
            open_hands: twist == Twist::OpenHands,
            ..Options::default()
        }
    }

    pub fn setup(self, climber: Player) -> Setup {
        let mut players = vec![Player::new(climber.id, climber.role, climber.name, climber.colour)];
        for rival in self.rivals() {
            players.extend(rival.player().apart_from(&players));
        }
        Setup { game: self.game(), players, first: None, options: self.options() }
    }

    fn rung(self) -> (GameKind, &'static [Regular], Twist) {
        LADDER[usize::from(self.0 - 1)]
    }
}

impl TryFrom<u8> for Shift {
    type Error = String;

    fn try_from(number: u8) -> Result<Shift, String> {
        Shift::from_bit(number).ok_or_else(|| format!("there is no shift {number}"))
    }
}

impl Member for Shift {
    fn bit(self) -> u8 {
        self.0
    }

    fn from_bit(bit: u8) -> Option<Shift> {
        Shift::all().find(|shift| shift.0 == bit)
    }
}
