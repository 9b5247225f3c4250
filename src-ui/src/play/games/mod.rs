//! What the screens that all games share ask of each one.

pub(crate) mod first_served;
pub(crate) mod orders_up;

use protocol::{Board, GameKind, Options, Play, Regular, Seat, Seats};

use crate::widgets::Mood;

/// What is known of a game before it begins.
pub(crate) struct Kit {
    pub(crate) house_rules: fn() -> Vec<HouseRule>,
    /// Says how long a game with these options is.
    pub(crate) length: fn(Options) -> String,
    /// The picture for who starts.
    pub(crate) starter: &'static str,
    /// The gentlest bots that are enough for the printed game.
    pub(crate) first_rivals: &'static [Regular],
    /// Who must start among them for the person to move first, and so hear what to do first.
    pub(crate) first_seat: usize,
}

pub(crate) fn kit(game: GameKind) -> Kit {
    match game {
        GameKind::OrdersUp => orders_up::KIT,
        GameKind::FirstServed => first_served::KIT,
    }
}

pub(crate) struct HouseRule {
    pub(crate) picture: &'static str,
    pub(crate) name: String,
    pub(crate) help: String,
    pub(crate) field: fn(&mut Options) -> &mut bool,
}

fn rule(
    picture: &'static str,
    name: String,
    help: String,
    field: fn(&mut Options) -> &mut bool,
) -> HouseRule {
    HouseRule { picture, name, help, field }
}

pub(crate) fn in_force(game: GameKind, mut options: Options) -> Vec<HouseRule> {
    (kit(game).house_rules)().into_iter().filter(|rule| *(rule.field)(&mut options)).collect()
}

/// What a board tells.
pub(crate) trait Story {
    /// The last `count` events in words, oldest first.
    fn lines(&self, play: &Play, count: usize) -> Vec<String>;
    /// How a player takes what the whole table has just seen. No hand has a say in it.
    fn mood(&self, play: &Play, seat: Seat) -> Option<Mood>;
    /// The pictures of what a winner has served: a check's dishes, or one meal.
    fn prize(&self, seat: Seat) -> Vec<&'static str>;
    fn awaited(&self) -> Seats;
    /// If the hands are secret, whether one is on the screen.
    fn shows_a_secret(&self, _: &Play) -> Option<bool> {
        None
    }
}

pub(crate) fn story(play: &Play) -> &dyn Story {
    match &play.board {
        Board::OrdersUp(board) => board,
        Board::FirstServed(board) => board,
    }
}

fn glad_if(has_won: bool) -> Option<Mood> {
    Some(if has_won { Mood::Glad } else { Mood::Glum })
}
