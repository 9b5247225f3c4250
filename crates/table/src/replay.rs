//! A finished game or round, to step through with all hands open.

use engine::Rules;
use protocol::first_served::Meal;
use protocol::orders_up::Action;
use protocol::{
    Board, FinishedGame, FirstServedBoard, Flaw, GameId, Identity, MoreOptions, Options,
    OrdersUpBoard, Play, Player, ReplayPosition, Seat, Seats, Set, Shift, Step, Sticker,
};
use serde::{Deserialize, Serialize};

use crate::game::{Entry, Game, History};
use crate::lineage::mark_of_round;
use crate::mark::Mark;
use crate::save::Save;
use crate::store::Stored;
use crate::{identities, moments, setup, stickers};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Replay {
    finished: u64,
    /// As in the save.
    #[serde(default)]
    order: u64,
    /// The game whose result this is. The records are made from it, so a result is safe once its
    /// replay is stored. A replay without it was counted as it was made.
    #[serde(default)]
    result_of: Option<GameId>,
    /// As in the save.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    result: Option<Mark>,
    /// Whose records it goes into; if `None`, those of the people who were there at the end.
    #[serde(default)]
    credited: Option<Seats>,
    players: Vec<Player>,
    /// By seat.
    #[serde(default)]
    identities: Vec<Identity>,
    /// By seat, what the round's deeds are worth.
    #[serde(default)]
    stickers: Vec<Set<Sticker>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shift: Option<Shift>,
    options: Options,
    opening: Game,
    moves: Vec<Entry>,
}

/// What the list and the records need of a replay.
#[derive(Clone)]
pub(crate) struct Summary {
    pub(crate) finished: FinishedGame,
    pub(crate) meal: Option<Meal>,
    pub(crate) order: u64,
    pub(crate) result_of: Option<GameId>,
    pub(crate) result: Mark,
    /// It was played under format 1 or 2, which knew a round only by its game and number.
    pub(crate) is_numbered: bool,
    /// No round could follow it.
    pub(crate) is_last: bool,
    pub(crate) credited: Option<Seats>,
    pub(crate) stickers: Vec<Set<Sticker>>,
    pub(crate) shift: Option<Shift>,
}

impl Replay {
    /// The round that `save` has just finished.
    pub(crate) fn of(game: GameId, save: &Save) -> Replay {
        let replay = Replay {
            finished: save.last_played,
            order: save.order,
            result_of: Some(game),
            result: save.result,
            credited: Some(save.credited()),
            players: save.players.clone(),
            identities: save.identities.clone(),
            stickers: stickers::for_deeds(save),
            shift: save.shift,
            options: save.options,
            opening: save.opening.clone(),
            moves: save.moves.clone(),
        };
        match replay.validate() {
            Ok(()) => replay,
            Err(_) => Replay { opening: save.position.clone(), moves: Vec::new(), ..replay },
        }
    }

    pub(crate) fn summary(&self, id: GameId) -> Summary {
        let (end, _) = self.after(self.moves.len());
        let finished = FinishedGame {
            id,
            game: end.kind(),
            players: self.players.clone(),
            winners: end.winners().unwrap_or_default(),
            round: end.round(),
            finished: self.finished,
            identities: self.identities.clone(),
        };
        let meal = match &end {
            Game::OrdersUp(_) => None,
            Game::FirstServed(game) => game.win().map(|win| win.meal),
        };
        let order = self.order.max(self.finished);
        Summary {
            finished,
            meal,
            order,
            result_of: self.result_of,
            result: self.result.unwrap_or_else(|| mark_of_round(&self.opening, &self.moves)),
            is_numbered: self.result.is_none(),
            is_last: end.is_over(),
            credited: self.credited,
            stickers: self.stickers.clone(),
            shift: self.shift,
        }
    }

    /// If this is how the round in `save` went on, the scores at its end.
    pub(crate) fn scores_after(&self, save: &Save) -> Option<Vec<u16>> {
        save.begins(&self.opening, &self.moves).then(|| self.after(self.moves.len()).0.scores().0)
    }

    /// A frame past the end shows the end.
    pub(crate) fn play(&self, step: Step, id: GameId, frame: usize) -> Play {
        // A roll and its bell make one frame.
        let is_roll = |entry: &Entry| matches!(entry, Entry::OrdersUp(_, Action::Roll));
        let ends = (1..).zip(&self.moves).filter(|(_, entry)| !is_roll(entry)).map(|(end, _)| end);
        let frames: Vec<usize> = std::iter::once(0).chain(ends).collect();
        let last = frames.len() - 1;
        let frame = frame.min(last);
        let (game, history) = self.after(frames[frame]);
        let (_, before) = self.after(frames[frame.saturating_sub(1)]);
        let fresh = history.len() - before.len();
        let are_big = moments::are_big(&self.opening, &self.moves);
        Play {
            step,
            players: self.players_after(frames[frame]),
            options: self.options,
            board: open_board(&game, &history, fresh),
            fresh,
            actor: None,
            can_take_back: false,
            can_hint: false,
            hint: None,
            wake_in: None,
            tutorial: false,
            finished: None,
            replay: Some(ReplayPosition { id, frame, last }),
            can_redeal: false,
            can_stand_in: Seats::EMPTY,
            hindrances: match &game {
                Game::OrdersUp(game) => game.hindrances(None),
                Game::FirstServed(_) => Vec::new(),
            },
            more: MoreOptions::default(),
            goes_on_in: None,
            podium: Vec::new(),
            bench: Vec::new(),
            moments: (1..=last).filter(|&frame| are_big[frames[frame] - 1]).collect(),
            own_seat: None,
            phones: Seats::EMPTY,
            away: Seats::EMPTY,
            identities: self.identities.clone(),
            shift: self.shift,
            is_first_try: false,
            earned: Vec::new(),
        }
    }

    /// With the head starts of the race that comes next.
    fn players_after(&self, moves: usize) -> Vec<Player> {
        let mut players = self.players.clone();
        let next_race = self.moves[moves..].iter().find_map(|entry| match entry {
            Entry::Race(race) => Some(race),
            _ => None,
        });
        if let Some(race) = next_race {
            for (seat, player) in players.iter_mut().enumerate() {
                player.head_start = race.head_starts.get(seat).copied().unwrap_or_default();
            }
        }
        players
    }

    fn after(&self, moves: usize) -> (Game, History) {
        let replayed = self.opening.after(&self.moves[..moves]);
        replayed.unwrap_or_else(|_| (self.opening.clone(), History::default()))
    }
}

fn open_board(game: &Game, history: &History, news: usize) -> Board {
    match game {
        Game::OrdersUp(game) => Board::OrdersUp(OrdersUpBoard {
            view: game.view(None),
            actions: Vec::new(),
            log: history.orders_up_log(),
            bell: None,
        }),
        Game::FirstServed(game) => {
            let everyone = Seats::from_iter(Seat::all(game.players()));
            Board::FirstServed(FirstServedBoard {
                view: game.view(None),
                actions: Vec::new(),
                log: history.first_served_log(everyone, news),
                news,
                open_hands: everyone.iter().filter_map(|seat| game.view(Some(seat)).hand).collect(),
                handover: None,
                uncovered_before: false,
                passing: None,
                callers: Seats::EMPTY,
                showdown: game.showdown(),
                since_choice: news,
            })
        }
    }
}

impl Stored for Replay {
    fn fill_in(&mut self) {
        self.identities = identities::stored(&self.players, &self.identities);
    }

    /// The moves must finish the round, or opening its hands would give away a game in play.
    fn validate(&self) -> Result<(), Flaw> {
        self.opening.validate(self.players.len())?;
        setup::check_stored(&self.players)?;
        let end = self.opening.after(&self.moves);
        Flaw::Phase.unless(end.is_ok_and(|(end, _)| end.winners().is_some()))
    }
}
