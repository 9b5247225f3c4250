use serde::{Deserialize, Serialize};

use crate::first_served::{self, Hand, Meal};
use crate::kitchen::{Food, Labels};
use crate::{
    Award, Decor, GameId, GameKind, Hindrance, Millis, Move, Options, Piece, Player, Profile, Seat,
    Seats, Shift, Step, Sticker, bell, orders_up, word,
};

/// A game on the table, live or replayed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Play {
    pub step: Step,
    pub players: Vec<Player>,
    pub options: Options,
    /// Of the kitchen's own foods that this game has.
    pub labels: Labels,
    pub board: Board,
    /// How many events at the end of the board's log are new to this viewer.
    pub fresh: usize,
    /// The person whose actions the board offers.
    pub actor: Option<Seat>,
    pub can_take_back: bool,
    pub can_hint: bool,
    pub hint: Option<Hint>,
    pub tutorial: bool,
    /// The replay of the game or round that has just finished.
    pub finished: Option<GameId>,
    /// Set if this is a replay.
    pub replay: Option<ReplayPosition>,
    pub can_redeal: bool,
    /// The seats that [`Move::StandIn`] may hand to a bot or give back.
    pub can_stand_in: Seats,
    /// Why the pieces that the actor might try are of no use.
    pub hindrances: Vec<(Piece, Hindrance)>,
    /// When to send [`Move::Wake`].
    pub goes_on_in: Option<Millis>,
    /// One for each player, the winners first, once a game or match is over.
    pub podium: Vec<Award>,
    /// Those who are known here and could sit down, once a game or round is over.
    pub bench: Vec<Player>,
    /// The frames of a replay at which something big happens.
    pub moments: Vec<usize>,
    /// The seat whose phone this scene is for.
    pub own_seat: Option<Seat>,
    /// The seats that are played on phones.
    pub phones: Seats,
    /// Those of `phones` that the host has lost touch with.
    pub away: Seats,
    pub shift: Option<Shift>,
    /// A tutorial, or a game alone for somebody who has never finished one of its kind.
    pub is_first_try: bool,
    /// The stickers that this game or match has earned, once a round of it is over.
    pub earned: Vec<(Seat, Sticker)>,
    /// Of the people at the table, once a round is over.
    pub profiles: Vec<Profile>,
    /// The diner that the shared screen plays in.
    pub decor: Option<Decor>,
}

impl Play {
    pub fn hindrance(&self, piece: Piece) -> Option<Hindrance> {
        self.hindrances.iter().find(|(hindered, _)| *hindered == piece).map(|&(_, why)| why)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Board {
    OrdersUp(OrdersUpBoard),
    FirstServed(FirstServedBoard),
}

impl Board {
    pub fn kind(&self) -> GameKind {
        match self {
            Board::OrdersUp(_) => GameKind::OrdersUp,
            Board::FirstServed(_) => GameKind::FirstServed,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OrdersUpBoard {
    pub view: orders_up::View,
    pub actions: Vec<orders_up::Action>,
    /// The latest events, oldest first.
    pub log: Vec<orders_up::Event>,
    /// Set while a roll waits for its batch of presses.
    pub bell: Option<bell::Plan>,
    pub dishes: Vec<(Food, orders_up::Course)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct FirstServedBoard {
    pub view: first_served::View,
    pub actions: Vec<first_served::Action>,
    /// The latest events, oldest first.
    pub log: Vec<first_served::Event>,
    /// Hands that lie face up: little helpers', and all under Open hands and in a replay.
    pub open_hands: Vec<Hand>,
    /// Set when somebody other than the hand on the screen must take the tablet.
    pub handover: Option<Handover>,
    /// The hand on the screen had been uncovered before in this turn.
    pub uncovered_before: bool,
    /// The card that the hand on the screen has chosen for a Chef's Special, until all have chosen.
    pub passing: Option<first_served::Card>,
    /// The cards of the hand on the screen, if its player has put them in order.
    pub arranged: Option<Vec<first_served::Card>>,
    /// The card that the hand on the screen has set aside for a Chef's Special (F26).
    pub spare: Option<first_served::Card>,
    /// Whether [`Move::SetAside`] may be sent.
    pub can_set_aside: bool,
    /// Those for whom [`Move::CallFor`] may be sent.
    pub callers: Seats,
    /// Every hand, once the round has been won (F20).
    pub showdown: Vec<Hand>,
    /// How many events at the end of the log are news to the hand on the screen. A draw is no
    /// choice, and may be made before the player has read them.
    pub since_choice: usize,
}

impl FirstServedBoard {
    pub fn open_hand(&self, seat: Seat) -> Option<&Hand> {
        self.open_hands.iter().find(|hand| hand.seat == seat)
    }

    /// Whether the hand on the screen is one that the others must not see.
    pub fn holds_a_secret(&self) -> bool {
        self.view.hand.as_ref().is_some_and(|hand| self.open_hand(hand.seat).is_none())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Handover {
    pub to: Seat,
    pub uncovered_before: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplayPosition {
    pub id: GameId,
    pub frame: usize,
    pub last: usize,
}

/// The chef's choice, made from the player's own view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub r#move: Move,
    pub advice: Advice,
    /// The meal that the chef would work towards.
    pub meal: Option<Meal>,
}

/// Why the chef would make a move.
#[apply(word!)]
pub enum Advice {
    OnlyMove,
    Wins,
    AnyWillDo,
    Scarcest,
    FreesWild,
    BestTrade,
    EasiestToReplace,
    LeastUseful,
    ImprovesMenu,
    HindersOthers,
    ExtraCard,
}
