//! The ladder: short games for one person, each harder than the last.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::GameKind::{FirstServed, OrdersUp};
use crate::Regular::*;
use crate::{GameKind, Member, Millis, Options, Player, Regular, Set, Setup, Thing};

/// A rung of the ladder, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Shift(u8);

/// After so many losses in a row there is help, and after each so many more there is more.
const LOSSES_FOR_HELP: u8 = 2;
const MOST_HELP: u8 = 3;
/// For each step of help at the bell.
const HEAD_START: i32 = 200;

/// How far somebody has come.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Career {
    pub won: Set<Shift>,
    /// Those that have been won without help.
    pub stars: Set<Shift>,
    /// Since each was last won.
    pub losses: BTreeMap<Shift, u8>,
}

impl Career {
    /// A shift can be played once the one before it has been won.
    pub fn is_open(&self, shift: Shift) -> bool {
        shift.0 == 1 || self.won.contains(Shift(shift.0 - 1))
    }

    /// The first that has not been won, or else the first that has no star, or else the last.
    pub fn next(&self) -> Shift {
        let first_not_in = |done: Set<Shift>| Shift::all().find(|&it| !done.contains(it));
        first_not_in(self.won).or(first_not_in(self.stars)).unwrap_or(Shift(LADDER.len() as u8))
    }

    /// The steps of help that are on offer.
    pub fn help(&self, shift: Shift) -> u8 {
        (self.losses.get(&shift).unwrap_or(&0) / LOSSES_FOR_HELP).min(MOST_HELP)
    }
}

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

    /// It goes into the diner of whoever wins it.
    pub fn prize(self) -> Thing {
        Thing::VARIANTS[Thing::FIRST_PRIZE as usize + usize::from(self.0 - 1)]
    }

    /// The regular whose diner it is played in.
    pub fn host(self) -> Regular {
        self.rivals().iter().copied().fold(Mo, Regular::max)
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

    /// Each step of `help` is a dish or a Substitute on the house, and a head start at the bell.
    pub fn setup(self, climber: Player, help: u8) -> Setup {
        let head_start =
            Millis(if self.game().has_bell() { HEAD_START * i32::from(help) } else { 0 });
        let mut players = vec![Player { head_start, stand_in: None, is_helper: false, ..climber }];
        for rival in self.rivals() {
            players.extend(rival.player().apart_from(&players));
        }
        Setup {
            game: self.game(),
            players,
            first: None,
            options: Options { help, ..self.options() },
        }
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
