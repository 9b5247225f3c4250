//! Joining and leaving between the rounds of a match (F21).

use engine::Rules;
use protocol::{Identity, Party, Player, Refusal, Seat, same_name};

use super::Contest;
use crate::deeds::Deeds;
use crate::game::Game;
use crate::save::Diner;

/// How many of those who have left keep their tally, should they come back.
const AWAY_KEPT: usize = 24;

/// A person may have been renamed since they left. Guests and bots have only their names.
fn is_back(diner: &Diner, player: &Player, identity: Identity) -> bool {
    let is_same_person = identity.person().is_some_and(|id| diner.identity().person() == Some(id));
    is_same_person || same_name(&diner.player.name, &player.name)
}

impl Contest {
    /// Starts the next round with a party that has been recognised.
    pub(crate) fn reseat(&mut self, party: Party) -> Result<(), Refusal> {
        let (mut players, identities) = (party.setup.players, party.identities);
        let Game::FirstServed(mut game) = self.save.position.clone() else {
            return Err(Refusal::Illegal);
        };
        game.next_round()?;
        let view = game.view(None);
        let seated = self.save.players.iter().cloned().zip(view.wins).zip(Deeds::of(&self.save));
        let seated = seated.zip(&self.save.identities).map(|(((player, wins), deeds), &it)| {
            Diner { player, identity: Some(it), wins, deeds }
        });
        let mut known: Vec<Diner> = seated.chain(self.save.away.clone()).collect();

        let new_seat = |old: Seat| {
            let mut seats = players.iter().zip(&identities);
            seats.position(|(player, &identity)| is_back(&known[old.index()], player, identity))
        };
        let dealer = view.dealer.leftwards(game.players()).find_map(new_seat).unwrap_or(0);
        let (mut wins, mut deeds) = (Vec::new(), Vec::new());
        for (player, &identity) in players.iter_mut().zip(&identities) {
            let at = known.iter().position(|one| is_back(one, player, identity));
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
        (self.save.identities, self.save.away) = (identities, known);
        self.save.uncovered = Default::default();
        self.save.advances.clear();
        self.save.presence.clear();
        self.reopen(deeds);
        Ok(())
    }
}
