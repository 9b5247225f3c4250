//! Places the players, and finds each of them one award that is true.

use protocol::{Award, Feat, Seat};
use strum::VariantArray;

use super::Save;
use crate::deeds::Deeds;

impl Save {
    /// Empty until the match is over.
    pub fn podium(&self) -> Vec<Award> {
        let game = self.position.game();
        let progress = game.progress();
        if !progress.is_over {
            return Vec::new();
        }
        let jury = Jury {
            deeds: self.all_deeds(),
            scores: progress.scores,
            least_comeback: game.least_comeback(),
        };
        let mut seats = Vec::from_iter(Seat::all(self.players.len()));
        seats.sort_by_key(|&seat| jury.place(seat));

        // No two players get the same award while either has a claim to another.
        let mut awards = vec![None; seats.len()];
        for &feat in Feat::VARIANTS.iter().filter(|&&feat| feat != Feat::Company) {
            let empty_handed = awards.iter_mut().zip(&seats).filter(|(award, _)| award.is_none());
            let mut claims =
                empty_handed.filter_map(|(at, &seat)| Some((at, jury.award(seat, feat)?)));
            if let Some((at, award)) = claims.next() {
                *at = Some(award);
            }
        }
        let shared = |seat| Feat::VARIANTS.iter().find_map(|&feat| jury.award(seat, feat));
        awards
            .into_iter()
            .zip(seats)
            .filter_map(|(own, seat)| own.or_else(|| shared(seat)))
            .collect()
    }
}

struct Jury {
    deeds: Vec<Deeds>,
    scores: Vec<u16>,
    least_comeback: u32,
}

impl Jury {
    fn place(&self, seat: Seat) -> u8 {
        1 + self.scores.iter().filter(|&&score| score > self.scores[seat.index()]).count() as u8
    }

    fn award(&self, seat: Seat, feat: Feat) -> Option<Award> {
        let count = self.count(seat, feat)?;
        let rivals = Seat::all(self.scores.len()).filter_map(|seat| self.count(seat, feat));
        let best = match feat {
            Feat::FastestRing | Feat::QuickestMeal => rivals.min(),
            Feat::OneTileAway | Feat::OneCardAway => Some(count),
            _ if feat >= Feat::SteadyHand => Some(count),
            _ => rivals.max(),
        };
        (best == Some(count)).then(|| Award { seat, place: self.place(seat), feat, count })
    }

    fn count(&self, seat: Seat, feat: Feat) -> Option<u32> {
        let deeds = &self.deeds[seat.index()];
        let count = deeds.count(feat);
        match feat {
            Feat::Comeback => {
                count.filter(|&behind| self.place(seat) == 1 && behind >= self.least_comeback)
            }
            Feat::SteadyHand => count.filter(|_| deeds.count(Feat::MostRingsWrong).is_none()),
            Feat::LastHand => count.filter(|&covered| covered > 0),
            Feat::Company => Some(1),
            _ => count,
        }
    }
}
