//! The tutorials: real games against a slow bot, from seeds that make them short.

use protocol::kitchen::BuiltIn;
use protocol::{
    Colour, GameKind, Options, Player, PlayerId, Portrait, Refusal, Regular, Role, Setup,
};

use super::Match;
use crate::games::lesson;
use crate::position::Entry;
use crate::save::Save;

impl Match {
    pub fn tutorial(game: GameKind) -> Result<Match, Refusal> {
        let learner =
            Player::new(PlayerId(0), Role::Guest(Portrait::Fox), "Rookie".into(), Colour::Red);
        let players = vec![learner, Player { colour: Colour::Blue, ..Regular::Robi.player() }];
        let options = Options { checks: Some(1), gentle_mix_up: true, ..Options::default() };
        let (chance, first) = lesson(game);
        let save = Save::new(
            &Setup { game, players, first: Some(first), options },
            BuiltIn::Diner.plan(),
            None,
            chance,
        )?;
        Ok(Match { is_tutorial: true, ..Match::resume(save, 0) })
    }

    pub fn is_tutorial(&self) -> bool {
        self.is_tutorial
    }

    /// Where a tutorial stands.
    pub fn bookmark(&self) -> Option<String> {
        let tutorial = self.is_tutorial.then(|| (self.game.progress().game, &self.save.moves))?;
        serde_json::to_string(&tutorial).ok()
    }

    pub fn from_bookmark(bookmark: &str) -> Result<Match, Refusal> {
        let (game, moves): (GameKind, Vec<Entry>) = serde_json::from_str(bookmark)
            .map_err(|error| Refusal::Malformed(error.to_string()))?;
        let mut tutorial = Match::tutorial(game)?;
        moves.into_iter().try_for_each(|entry| tutorial.perform(entry))?;
        Ok(tutorial)
    }
}
