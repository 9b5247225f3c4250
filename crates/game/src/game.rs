//! All that is asked of a game above its engine and its bots.

use engine::Chance;
use protocol::bell::{Plan, Ring, Verdict};
use protocol::first_served::{Hand, Meal, Meals};
use protocol::kitchen::Food;
use protocol::{
    Board, Cue, Flaw, GameKind, Handover, Hindrance, Hint, Millis, Options, Piece, Player, Refusal,
    Regular, Seat, Seats, Set, Sticker,
};

use crate::deeds::{Deed, Deeds};
use crate::grip::Grip;
use crate::position::{Entry, Position};

/// How many of the latest events go to a viewer that has read them all.
const LOG_SHOWN: usize = 80;

/// A position, with the events that have led to it in this round. Where a method takes `since`, it
/// is about the events from that one on.
pub trait Game: Send {
    fn position(&self) -> Position;

    /// A position that was read from a file must pass before any other method is called.
    fn validate(&self, players: &[Player]) -> Result<(), Flaw>;

    /// All that its pieces picture.
    fn foods(&self) -> Vec<Food>;

    fn progress(&self) -> Progress;

    /// The seats that must choose something before play can go on.
    fn awaited(&self) -> Seats;

    fn moves(&self, seat: Seat) -> Vec<Entry>;

    /// The one thing that `seat` can do, unless it is theirs to do even so (O23, F22).
    fn only_move(&self, seat: Seat, options: Options, is_tutorial: bool) -> Option<Entry>;

    /// Makes a move, or refuses it and changes nothing.
    fn perform(&mut self, entry: &Entry) -> Result<(), Refusal>;

    fn events(&self) -> usize;

    /// Whether the move that has just been made has told nobody anything, and so can be taken back.
    fn tells_nothing(&self, entry: &Entry, since: usize) -> bool;

    /// What a bot would do, from what `seat` has seen.
    fn choose(&self, bot: Regular, seat: Seat, chance: &mut Chance) -> Option<Hint>;

    fn gives_hints(&self) -> bool;

    fn board(&self, sight: Sight) -> Board;

    fn hindrances(&self, actor: Option<Seat>) -> Vec<(Piece, Hindrance)>;

    /// The most important thing that has happened.
    fn cue(&self, since: usize) -> Option<Cue>;

    /// Whether anything has happened that is worth jumping to in a replay.
    fn has_a_stir(&self, since: usize) -> bool;

    /// Those who are one piece from winning.
    fn one_away(&self) -> Seats;

    fn deeds(&self) -> Vec<Deed>;

    /// How far behind a winner must once have been, for that to be a comeback.
    fn least_comeback(&self) -> u32;

    /// What `seat` has earned in a round that is over.
    fn stickers(&self, seat: Seat, deeds: &Deeds) -> Set<Sticker>;

    /// Set while there are hands to hide, from a deal to a win.
    fn turn(&self) -> Option<Turn> {
        None
    }

    fn hand(&self, _: Seat) -> Option<Hand> {
        None
    }

    /// Set while a roll waits for its presses to be judged.
    fn roll(&self) -> Option<Roll> {
        None
    }

    /// When a bot presses its bell on this roll, if it does.
    fn press(&self, _: Regular, _: Seat, _: &mut Chance) -> Option<Millis> {
        None
    }

    /// The rings in finishing order, and the verdict if the race was won.
    fn rings(&self, _since: usize) -> (Vec<Ring>, Option<Verdict>) {
        (Vec::new(), None)
    }

    /// Returns who deals.
    fn next_round(&mut self) -> Result<Seat, Refusal> {
        Err(Refusal::Illegal)
    }

    fn redeal(&mut self) -> Result<(), Refusal> {
        Err(Refusal::Illegal)
    }

    /// Changes the table before a deal. `scores` has one for each new seat.
    fn reseat(&mut self, _scores: Vec<u16>, _helpers: Seats, _dealer: Seat) -> Result<(), Refusal> {
        Err(Refusal::Illegal)
    }
}

pub struct Progress {
    pub game: GameKind,
    /// For each seat, the rounds won, or the goal less the spaces that are still empty.
    pub scores: Vec<u16>,
    /// The score that wins, if there is one.
    pub goal: Option<u16>,
    pub round: u16,
    pub dealer: Option<Seat>,
    /// Set once the round is over.
    pub winners: Option<Seats>,
    /// The meal that won it.
    pub meal: Option<Meal>,
    /// The round has been won, or waits only for its winner's call.
    pub is_decided: bool,
    /// No further round can follow.
    pub is_over: bool,
}

pub struct Turn {
    pub seat: Seat,
    /// Those due to miss theirs.
    pub skipped: Seats,
    pub menu: Meals,
    /// Its player has yet to draw.
    pub is_new: bool,
    /// Its player has drawn, and has more to do.
    pub is_under_way: bool,
}

pub struct Roll {
    pub is_race: bool,
    pub may_ring: Seats,
}

/// What one viewer may see and do, and what the table has to add to its board.
#[derive(Default)]
pub struct Sight {
    /// Whose moves it is offered.
    pub actor: Option<Seat>,
    /// Whose hand it shows.
    pub holder: Option<Seat>,
    /// How they hold it.
    pub grip: Grip,
    pub can_set_aside: bool,
    /// The hands that lie face up.
    pub open: Seats,
    /// How many of the latest events are new to it.
    pub unread: usize,
    pub is_replay: bool,
    pub bell: Option<Plan>,
    pub handover: Option<Handover>,
    pub uncovered_before: bool,
    pub callers: Seats,
}

impl Sight {
    /// The events that go into its log.
    pub(crate) fn latest<'a, T>(&self, events: &'a [T]) -> &'a [T] {
        &events[events.len().saturating_sub(LOG_SHOWN.max(self.unread))..]
    }
}
