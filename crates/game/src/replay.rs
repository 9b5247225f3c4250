//! A finished game or round, to step through with all hands open.

use engine::Chance;
use protocol::kitchen::{Label, Labels, PictureId};
use protocol::{
    Board, FinishedGame, Flaw, GameId, Hindrance, Options, Piece, Player, Seat, Seats, Set, Shift,
    Sticker,
};
use serde::{Deserialize, Serialize};
use store::{Mark, Object, Stored, older, shapes};

use crate::deeds::Deeds;
use crate::game::{Game, Sight};
use crate::players::are_sound;
use crate::position::{Entry, Gesture, Position, mark_of_round};
use crate::save::Save;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Replay {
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
    #[serde(with = "shapes::players")]
    players: Vec<Player>,
    /// By seat, what the round's deeds are worth.
    #[serde(default)]
    stickers: Vec<Set<Sticker>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shift: Option<Shift>,
    #[serde(with = "shapes::OptionsShape")]
    pub options: Options,
    /// As in the save.
    #[serde(default, skip_serializing_if = "Labels::is_empty")]
    pub labels: Labels,
    opening: Position,
    moves: Vec<Entry>,
    /// As in the save, for the awards.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    deeds: Vec<Deeds>,
}

/// What the list and the records need of a replay.
#[derive(Clone)]
pub struct Summary {
    pub finished: FinishedGame,
    pub meal: Option<Label>,
    pub pictures: Vec<PictureId>,
    pub order: u64,
    pub result_of: Option<GameId>,
    pub result: Mark,
    /// It was played under format 1 or 2, which knew a round only by its game and number.
    pub is_numbered: bool,
    /// No round could follow it.
    pub is_last: bool,
    pub credited: Option<Seats>,
    pub stickers: Vec<Set<Sticker>>,
    pub shift: Option<Shift>,
    pub had_help: bool,
}

/// What a replay shows after some of its moves.
pub struct Frame {
    pub number: usize,
    pub last: usize,
    /// The frames at which something big happens.
    pub moments: Vec<usize>,
    pub players: Vec<Player>,
    pub board: Board,
    /// How many events lie between the frame before and this one.
    pub fresh: usize,
    pub hindrances: Vec<(Piece, Hindrance)>,
}

impl Replay {
    /// The round that `save` has just finished.
    pub fn of(game: GameId, save: &Save) -> Replay {
        let replay = Replay {
            finished: save.last_played,
            order: save.order,
            result_of: Some(game),
            result: save.result,
            credited: Some(save.credited()),
            players: save.players.clone(),
            stickers: save.stickers(),
            shift: save.shift,
            options: save.options,
            labels: save.labels.clone(),
            opening: save.opening.clone(),
            moves: save.moves.clone(),
            deeds: save.deeds.clone(),
        };
        match replay.validate() {
            Ok(()) => replay,
            Err(_) => Replay { opening: save.position.clone(), moves: Vec::new(), ..replay },
        }
    }

    /// The match as it stood at the end of this round.
    pub fn ending(self) -> Save {
        let position = self.after(self.moves.len()).position();
        let Replay { result, shift, labels, moves, deeds, .. } = self;
        let opening = Save::at(self.opening, self.players, self.options, Chance::seeded(0));
        Save { position, result, shift, labels, moves, deeds, ..opening }
    }

    pub fn summary(&self, id: GameId) -> Summary {
        let end = self.after(self.moves.len()).progress();
        let finished = FinishedGame {
            id,
            game: end.game,
            players: self.players.clone(),
            winners: end.winners.unwrap_or_default(),
            round: end.round,
            finished: self.finished,
            is_struck: false,
        };
        let order = self.order.max(self.finished);
        Summary {
            finished,
            meal: end.meal.and_then(|meal| self.labels.get(meal)),
            pictures: self.labels.pictures().collect(),
            order,
            result_of: self.result_of,
            result: self.result.unwrap_or_else(|| mark_of_round(&self.opening, &self.moves)),
            is_numbered: self.result.is_none(),
            is_last: end.is_over,
            credited: self.credited,
            stickers: self.stickers.clone(),
            shift: self.shift,
            had_help: self.options.help > 0,
        }
    }

    /// If this is how the round in `save` went on, the scores at its end.
    pub fn scores_after(&self, save: &Save) -> Option<Vec<u16>> {
        save.begins(&self.opening, &self.moves)
            .then(|| self.after(self.moves.len()).progress().scores)
    }

    /// A frame past the end shows the end.
    pub fn frame(&self, number: usize) -> Frame {
        // A roll and its bell make one frame.
        let ends = (1..).zip(&self.moves).filter(|(_, entry)| entry.gesture() != Gesture::Roll);
        let frames = Vec::from_iter(std::iter::once(0).chain(ends.map(|(end, _)| end)));
        let last = frames.len() - 1;
        let number = number.min(last);
        let game = self.after(frames[number]);
        let fresh = game.events() - self.after(frames[number.saturating_sub(1)]).events();
        let open = Seat::all(self.players.len()).collect();
        let are_big = self.are_big();
        Frame {
            number,
            last,
            moments: (1..=last).filter(|&frame| are_big[frames[frame] - 1]).collect(),
            players: self.players_after(frames[number]),
            board: game.board(Sight { open, unread: fresh, is_replay: true, ..Sight::default() }),
            fresh,
            hindrances: game.hindrances(None),
        }
    }

    /// For each move, whether it makes a stir, wins, or first brings somebody within one piece.
    fn are_big(&self) -> Vec<bool> {
        let mut game = self.opening.game();
        let mut been_near = game.one_away();
        let is_big = |entry| {
            let since = game.events();
            let _ = game.perform(entry);
            let newly_near = game.one_away().minus(been_near);
            been_near = been_near.or(newly_near);
            !newly_near.is_empty() || game.progress().winners.is_some() || game.has_a_stir(since)
        };
        self.moves.iter().map(is_big).collect()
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

    fn after(&self, moves: usize) -> Box<dyn Game> {
        self.opening.after(&self.moves[..moves]).unwrap_or_else(|_| self.opening.game())
    }
}

impl Stored for Replay {
    fn from_older(_: u64, mut file: Object) -> serde_json::Result<Replay> {
        older::convert_table(&mut file)?;
        store::read(&file.into())
    }

    /// The moves must finish the round, or opening its hands would give away a game in play.
    fn validate(&self) -> Result<(), Flaw> {
        self.opening.game().validate(&self.players)?;
        Flaw::Foods.unless(self.labels.cover(self.opening.game().foods()))?;
        are_sound(&self.players)?;
        let end = self.opening.after(&self.moves);
        Flaw::Phase.unless(end.is_ok_and(|end| end.progress().winners.is_some()))
    }
}
