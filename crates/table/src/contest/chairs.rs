//! Joining and leaving between the rounds of a match (F21).

use engine::Rules;
use protocol::{Player, Refusal, Seat, same_name};

use super::Contest;
use crate::deeds::Deeds;
use crate::game::Game;
use crate::save::Diner;

/// How many of those who have left keep their tally, should they come back.
const AWAY_KEPT: usize = 24;

impl Contest {
    /// Starts the next round with `players`, whose names are tidy.
    pub(crate) fn reseat(&mut self, mut players: Vec<Player>) -> Result<(), Refusal> {
        let Game::FirstServed(mut game) = self.save.position.clone() else {
            return Err(Refusal::Illegal);
        };
        game.next_round()?;
        let view = game.view(None);
        let seated = self.save.players.iter().cloned().zip(view.wins).zip(Deeds::of(&self.save));
        let seated = seated.map(|((player, wins), deeds)| Diner { player, wins, deeds });
        let mut known: Vec<Diner> = seated.chain(self.save.away.clone()).collect();

        let new_seat = |old: Seat| {
            let name = &self.save.players[old.index()].name;
            players.iter().position(|player| same_name(&player.name, name))
        };
        let dealer = view.dealer.leftwards(game.players()).find_map(new_seat).unwrap_or(0);
        let (mut wins, mut deeds) = (Vec::new(), Vec::new());
        for player in &mut players {
            let at = known.iter().position(|one| same_name(&one.player.name, &player.name));
            let before = at.map(|at| known.remove(at));
            wins.push(before.as_ref().map_or(0, |one| one.wins));
            player.stand_in = before.as_ref().and_then(|one| one.player.stand_in);
            deeds.push(before.map(|one| one.deeds).unwrap_or_default());
        }
        if players.iter().all(|player| player.played_by().is_some()) {
            return Err(Refusal::NoPerson);
        }
        game.reseat(wins, Seat::nth(dealer, players.len()))?;

        known.truncate(AWAY_KEPT);
        known.iter_mut().for_each(|one| one.player.stand_in = None);
        (self.save.position, self.save.players) = (Game::FirstServed(game), players);
        self.save.away = known;
        self.save.uncovered = Default::default();
        self.save.advances.clear();
        self.save.presence.clear();
        self.reopen(deeds);
        Ok(())
    }
}
