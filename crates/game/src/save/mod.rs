//! A match as it is stored.

mod lineage;
mod podium;
mod rewards;

use engine::Chance;
use protocol::kitchen::{Kitchen, Labels, Plan};
use protocol::{
    Flaw, GameId, Options, Player, Refusal, SavedGame, Seat, Seats, Setup, Shift, tidy_name,
    tidy_title,
};
use serde::{Deserialize, Serialize};
use store::{Mark, Object, Stored, older, shapes};

use crate::deeds::Deeds;
use crate::fair_bell::Advance;
use crate::game::{Game, Progress};
use crate::grip::Grip;
use crate::players::are_sound;
use crate::position::{Entry, Position, mark_of_round};
use lineage::Lineage;
pub use lineage::TitleNews;

/// Games' ids are this far apart. Formats 1 and 2 gave those between to their rounds' replays.
pub const IDS_PER_GAME: u64 = 1 << u16::BITS;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Save {
    pub title: String,
    pub last_played: u64,
    /// Like `last_played`, but it only ever rises, whatever the clock does.
    #[serde(default)]
    pub order: u64,
    /// Set while it is in the bin. The later it went there, the higher.
    pub deleted: Option<u64>,
    #[serde(default)]
    pub lineage: Lineage,
    /// Names the round's result, from the move that decides it. Formats 1 and 2 had none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<Mark>,
    #[serde(with = "shapes::players")]
    pub players: Vec<Player>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shift: Option<Shift>,
    #[serde(with = "shapes::OptionsShape")]
    pub options: Options,
    /// Of the kitchen's own foods, as they were at the deal. The positions have its pieces.
    #[serde(default, skip_serializing_if = "Labels::is_empty")]
    pub labels: Labels,
    /// What resumes.
    pub(crate) position: Position,
    /// With `moves`, what replays. Both cover only the present round.
    pub(crate) opening: Position,
    pub(crate) moves: Vec<Entry>,
    /// The hands that have been uncovered in this turn.
    pub uncovered: Seats,
    /// Bots' generators branch from this, apart from the game's own chance.
    pub(crate) bot_chance: Chance,
    /// By seat, under Fair bell.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub advances: Vec<Advance>,
    /// By seat, the round's moves that its person was there for, less those that they were not.
    /// It is empty until a seat changes hands.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) presence: Vec<i32>,
    /// By seat. It is empty until somebody orders their cards or sets one aside.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) grips: Vec<Grip>,
    /// By seat, what `moves` do not tell: all that was done before `opening`, and late rings.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) deeds: Vec<Deeds>,
    /// Those who have left the match, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) away: Vec<Diner>,
}

/// A player, with what stays theirs wherever they sit.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Diner {
    #[serde(with = "shapes::PlayerShape")]
    pub(crate) player: Player,
    pub(crate) wins: u16,
    pub(crate) deeds: Deeds,
}

impl Save {
    pub fn new(
        setup: &Setup,
        plan: &Plan,
        shift: Option<Shift>,
        mut chance: Chance,
    ) -> Result<Save, Refusal> {
        let kitchen = Kitchen::new(plan).map_err(|_| Refusal::Unplayable)?;
        let position = Position::new(setup, &kitchen, chance.fork())?;
        Ok(Save {
            shift,
            labels: plan.labels(setup.game),
            ..Save::at(position, setup.players.clone(), setup.options, chance.fork())
        })
    }

    pub(crate) fn at(
        position: Position,
        players: Vec<Player>,
        options: Options,
        bot_chance: Chance,
    ) -> Save {
        Save {
            title: String::new(),
            last_played: 0,
            order: 0,
            deleted: None,
            lineage: Lineage::default(),
            result: None,
            players,
            shift: None,
            options,
            labels: Labels::default(),
            opening: position.clone(),
            position,
            moves: Vec::new(),
            uncovered: Seats::EMPTY,
            bot_chance,
            advances: Vec::new(),
            presence: Vec::new(),
            grips: Vec::new(),
            deeds: Vec::new(),
            away: Vec::new(),
        }
    }

    pub fn progress(&self) -> Progress {
        self.position.game().progress()
    }

    /// Those who have left the match, the latest first.
    pub fn away(&self) -> impl Iterator<Item = &Player> {
        self.away.iter().map(|one| &one.player)
    }

    /// Each seat with its player.
    pub fn seats(&self) -> impl Iterator<Item = (Seat, &Player)> {
        Seat::all(self.players.len()).zip(&self.players)
    }

    /// The seats that people are playing now.
    pub fn people(&self) -> Seats {
        self.seats()
            .filter(|(_, player)| player.played_by().is_none())
            .map(|(seat, _)| seat)
            .collect()
    }

    pub fn helpers(&self) -> Seats {
        protocol::helpers(&self.players)
    }

    /// The seats whose hands lie face up while they are at the shared screen (F19, F28).
    pub fn open_seats(&self) -> Seats {
        if self.options.open_hands { self.people() } else { self.people().and(self.helpers()) }
    }

    pub(crate) fn add_move(&mut self, entry: Entry) {
        self.moves.push(entry);
        for (presence, player) in self.presence.iter_mut().zip(&self.players) {
            *presence = presence.saturating_add(attendance(player));
        }
    }

    pub(crate) fn presence(&self) -> Vec<i32> {
        let all_along = |player| attendance(player) * self.moves.len() as i32;
        self.seats()
            .map(|(seat, player)| *self.presence.get(seat.index()).unwrap_or(&all_along(player)))
            .collect()
    }

    /// The people whose records the round goes into: those who were there for half of it or more.
    pub(crate) fn credited(&self) -> Seats {
        let seats = self.seats().zip(self.presence());
        let were_there = seats.filter(|((_, player), presence)| !player.is_bot() && *presence >= 0);
        were_there.map(|((seat, _), _)| seat).collect()
    }

    /// Names the result and the replay of the round, once it has been won.
    pub fn result(&self) -> Mark {
        self.result.unwrap_or_else(|| mark_of_round(&self.opening, &self.moves))
    }

    /// Starts the list of moves afresh from the present position.
    pub(crate) fn reopen(&mut self) -> Box<dyn Game> {
        self.opening = self.position.clone();
        self.moves.clear();
        self.bot_chance = self.bot_chance.fork();
        self.position.game()
    }

    pub fn summary(&self, id: GameId) -> SavedGame {
        let Progress { game, scores, goal, round, .. } = self.progress();
        SavedGame {
            id,
            game,
            title: self.title.clone(),
            players: self.players.clone(),
            scores,
            goal,
            round,
            last_played: self.last_played,
            deleted: self.deleted.is_some(),
        }
    }
}

fn attendance(player: &Player) -> i32 {
    if player.played_by().is_none() { 1 } else { -1 }
}

impl Stored for Save {
    fn from_older(_: u64, mut file: Object) -> serde_json::Result<Save> {
        older::convert_table(&mut file)?;
        older::each(&mut file, "away").try_for_each(older::convert_player)?;
        store::read(&file.into())
    }

    fn validate(&self) -> Result<(), Flaw> {
        self.position.game().validate(&self.players)?;
        self.opening.game().validate(&self.players)?;
        Flaw::Foods.unless(self.labels.cover(self.position.game().foods()))?;
        Flaw::Seat.unless(self.uncovered.iter().all(|seat| seat.index() < self.players.len()))?;
        let by_seat =
            [self.advances.len(), self.presence.len(), self.grips.len(), self.deeds.len()];
        Flaw::Seat.unless(by_seat.iter().all(|&length| length <= Seat::LIMIT))?;
        Flaw::Players.unless(tidy_title(&self.title).is_ok())?;
        Flaw::Players.unless(self.away.iter().all(|one| tidy_name(&one.player.name).is_ok()))?;
        are_sound(&self.players)
    }
}
