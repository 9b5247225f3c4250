//! A game in progress, as it is stored.

use engine::Chance;
use protocol::{
    Flaw, GameId, Identity, MoreOptions, Options, Party, Player, Refusal, SavedGame, Seat, Seats,
    Shift, tidy_name, tidy_title,
};
use serde::{Deserialize, Serialize};

use crate::deeds::Deeds;
use crate::fair_bell::Advance;
use crate::game::{Entry, Game};
use crate::lineage::{Lineage, mark_of_round};
use crate::mark::Mark;
use crate::store::Stored;
use crate::{identities, setup};

/// Games' ids are this far apart. Formats 1 and 2 gave those between to their rounds' replays.
pub(crate) const IDS_PER_GAME: u64 = 1 << u16::BITS;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Save {
    pub(crate) title: String,
    pub(crate) last_played: u64,
    /// Like `last_played`, but it only ever rises, whatever the clock does.
    #[serde(default)]
    pub(crate) order: u64,
    /// Set while it is in the bin. The later it went there, the higher.
    pub(crate) deleted: Option<u64>,
    #[serde(default)]
    pub(crate) lineage: Lineage,
    /// Names the round's result, from the move that decides it. Formats 1 and 2 had none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) result: Option<Mark>,
    pub(crate) players: Vec<Player>,
    /// By seat.
    #[serde(default)]
    pub(crate) identities: Vec<Identity>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) shift: Option<Shift>,
    pub(crate) options: Options,
    #[serde(default)]
    pub(crate) more: MoreOptions,
    /// What resumes.
    pub(crate) position: Game,
    /// With `moves`, what replays. Both cover only the present round.
    pub(crate) opening: Game,
    pub(crate) moves: Vec<Entry>,
    /// The hands that have been uncovered in this turn.
    pub(crate) uncovered: Seats,
    /// Bots' generators branch from this, apart from the game's own chance.
    pub(crate) bot_chance: Chance,
    /// By seat, under Fair bell.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) advances: Vec<Advance>,
    /// By seat, the round's moves that its person was there for, less those that they were not.
    /// It is empty until a seat changes hands.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) presence: Vec<i32>,
    /// By seat, what was done before `opening`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) deeds: Vec<Deeds>,
    /// Those who have left the match, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) away: Vec<Diner>,
}

/// A player, with what stays theirs wherever they sit.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Diner {
    pub(crate) player: Player,
    #[serde(default)]
    pub(crate) identity: Option<Identity>,
    pub(crate) wins: u16,
    pub(crate) deeds: Deeds,
}

impl Diner {
    pub(crate) fn identity(&self) -> Identity {
        identities::stored(std::slice::from_ref(&self.player), self.identity.as_slice())[0]
    }
}

impl Save {
    pub(crate) fn new(party: &Party, mut chance: Chance) -> Result<Save, Refusal> {
        let (setup, more) = (&party.setup, party.more);
        let position = Game::new(setup, more, chance.fork())?;
        Ok(Save {
            title: String::new(),
            last_played: 0,
            order: 0,
            deleted: None,
            lineage: Lineage::default(),
            result: None,
            players: setup.players.clone(),
            identities: party.identities.clone(),
            shift: None,
            options: setup.options,
            more,
            opening: position.clone(),
            position,
            moves: Vec::new(),
            uncovered: Seats::EMPTY,
            bot_chance: chance.fork(),
            advances: Vec::new(),
            presence: Vec::new(),
            deeds: Vec::new(),
            away: Vec::new(),
        })
    }

    /// Each seat with its player.
    pub(crate) fn seats(&self) -> impl Iterator<Item = (Seat, &Player)> {
        Seat::all(self.players.len()).zip(&self.players)
    }

    /// The seats that people are playing now.
    pub(crate) fn people(&self) -> Seats {
        self.seats()
            .filter(|(_, player)| player.played_by().is_none())
            .map(|(seat, _)| seat)
            .collect()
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
        let were_there =
            seats.filter(|((_, player), presence)| player.bot.is_none() && *presence >= 0);
        were_there.map(|((seat, _), _)| seat).collect()
    }

    /// Names the result and the replay of the round, once it has been won.
    pub(crate) fn result(&self) -> Mark {
        self.result.unwrap_or_else(|| mark_of_round(&self.opening, &self.moves))
    }

    /// Starts the list of moves afresh from the present position.
    pub(crate) fn reopen(&mut self) {
        self.opening = self.position.clone();
        self.moves.clear();
        self.bot_chance = self.bot_chance.fork();
    }

    pub(crate) fn summary(&self, id: GameId) -> SavedGame {
        let (scores, goal) = self.position.scores();
        SavedGame {
            id,
            game: self.position.kind(),
            title: self.title.clone(),
            players: self.players.clone(),
            scores,
            goal,
            round: self.position.round(),
            last_played: self.last_played,
            deleted: self.deleted.is_some(),
            identities: self.identities.clone(),
        }
    }
}

fn attendance(player: &Player) -> i32 {
    if player.played_by().is_none() { 1 } else { -1 }
}

impl Stored for Save {
    fn fill_in(&mut self) {
        self.identities = identities::stored(&self.players, &self.identities);
    }

    fn validate(&self) -> Result<(), Flaw> {
        self.position.validate(self.players.len())?;
        self.opening.validate(self.players.len())?;
        Flaw::Seat.unless(self.uncovered.iter().all(|seat| seat.index() < self.players.len()))?;
        let by_seat = [self.advances.len(), self.presence.len(), self.deeds.len()];
        Flaw::Seat.unless(by_seat.iter().all(|&length| length <= Seat::LIMIT))?;
        Flaw::Players.unless(tidy_title(&self.title).is_ok())?;
        Flaw::Players.unless(self.away.iter().all(|one| tidy_name(&one.player.name).is_ok()))?;
        setup::check_stored(&self.players)
    }
}
