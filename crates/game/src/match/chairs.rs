//! Joining and leaving between the rounds of a match (F21).

use protocol::{Player, Refusal, Seat, helpers};

use super::Match;
use crate::save::Diner;

/// How many of those who have left keep their tally, should they come back.
const AWAY_KEPT: usize = 24;

impl Match {
    /// Starts the next round with these players.
    pub fn reseat(&mut self, mut players: Vec<Player>) -> Result<(), Refusal> {
        let mut game = self.save.position.game();
        let dealer = game.next_round()?;
        let new_seat =
            |old: Seat| players.iter().position(|it| it.id == self.save.players[old.index()].id);
        let dealer = dealer.leftwards(self.save.players.len()).find_map(new_seat).unwrap_or(0);

        let seated = self
            .save
            .players
            .iter()
            .cloned()
            .zip(game.progress().scores)
            .zip(self.save.all_deeds());
        let seated = seated.map(|((player, wins), deeds)| Diner { player, wins, deeds });
        let mut away = Vec::from_iter(seated.chain(self.save.away.clone()));
        let (mut wins, mut deeds) = (Vec::new(), Vec::new());
        for player in &mut players {
            let before = away.extract_if(.., |one| one.player.id == player.id).next();
            wins.push(before.as_ref().map_or(0, |one| one.wins));
            player.stand_in = before.as_ref().and_then(|one| one.player.stand_in);
            deeds.push(before.map(|one| one.deeds).unwrap_or_default());
        }
        if players.iter().all(|player| player.played_by().is_some()) {
            return Err(Refusal::NoPerson);
        }
        game.reseat(wins, helpers(&players), Seat::nth(dealer, players.len()))?;

        away.truncate(AWAY_KEPT);
        away.iter_mut().for_each(|one| one.player.stand_in = None);
        (self.game, self.save.players, self.save.away) = (game, players, away);
        self.save.uncovered = Default::default();
        self.save.advances.clear();
        self.begin_round(deeds);
        Ok(())
    }
}
