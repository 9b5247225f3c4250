//! What the moves of a match come to, for each seat.

use protocol::{Feat, Seat, Set, Sticker};

use super::Save;
use crate::deeds::{Deeds, those};
use crate::game::Game;

const FULL_TABLE: usize = 4;

impl Save {
    /// By seat: the earlier rounds' deeds, and this one's so far.
    pub(crate) fn all_deeds(&self) -> Vec<Deeds> {
        self.go_over().1
    }

    /// By seat, for the round that is over. What a stand-in may have done earns nothing.
    pub(crate) fn stickers(&self) -> Vec<Set<Sticker>> {
        let (game, deeds) = self.go_over();
        let company = those([(Sticker::FullTable, self.credited().len() >= FULL_TABLE)]);
        let of_seat = |(seat, presence): (Seat, i32)| match presence < self.moves.len() as i32 {
            true => company,
            false => company.or(game.stickers(seat, &deeds[seat.index()])),
        };
        Seat::all(self.players.len()).zip(self.presence()).map(of_seat).collect()
    }

    fn go_over(&self) -> (Box<dyn Game>, Vec<Deeds>) {
        let (mut game, mut all) = (self.opening.game(), self.deeds.clone());
        all.resize(self.players.len(), Deeds::default());
        for entry in &self.moves {
            let _ = game.perform(entry);
            let scores = game.progress().scores;
            // A helper's short check puts nobody behind.
            let rivals = || scores.iter().zip(self.seats()).filter(|(_, (_, it))| !it.is_helper);
            let lead = rivals().map(|(&score, _)| score).max().unwrap_or(0);
            for (score, (seat, _)) in rivals().filter(|&(&score, _)| score < lead) {
                all[seat.index()].note(Feat::Comeback, (lead - score).into());
            }
        }
        for (seat, feat, count) in game.deeds() {
            all[seat.index()].note(feat, count);
        }
        (game, all)
    }
}
