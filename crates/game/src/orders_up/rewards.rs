//! What the events of a game are worth.

use protocol::orders_up::{Event, Face};
use protocol::{Feat, Seat, Set, Sticker};

use crate::deeds::{Deed, Deeds, LIGHTNING, good_ring, those};

/// Races in a row, good rings, and tiles behind.
const THREE: usize = 3;

pub(super) fn deeds(event: Event) -> Vec<Deed> {
    use Event::*;
    let once = |seat, feat| vec![(seat, feat, 1)];
    match event {
        Rolled { seat } => once(seat, Feat::Rolls),
        Landed { seat, face: Face::FreeMeal } => once(seat, Feat::MostFreeMeals),
        Landed { seat, face: Face::Break } => once(seat, Feat::MostBreaks),
        Rang(ring) if ring.mistake.is_some() => once(ring.seat, Feat::MostRingsWrong),
        Rang(ring) => good_ring(ring.seat, ring.at),
        RaceWon(verdict) => once(verdict.winner, Feat::MostRaces),
        Took { seat, tile, .. } | Placed { seat, tile, .. } => {
            let wild = tile.is_wild().then_some((seat, Feat::MostWilds, 1));
            wild.into_iter().chain(once(seat, Feat::TilesServed)).collect()
        }
        Traded { seat, .. } => once(seat, Feat::MostTrades),
        _ => Vec::new(),
    }
}

pub(super) fn stickers(seat: Seat, events: &[Event], deeds: &Deeds, won: bool) -> Set<Sticker> {
    let did = |feat, times: usize| deeds.count(feat).is_some_and(|count| count as usize >= times);
    let verdicts = Vec::from_iter(events.iter().filter_map(|event| match event {
        Event::RaceWon(verdict) => Some(*verdict),
        _ => None,
    }));
    let fastest = deeds.count(Feat::FastestRing);
    those([
        (Sticker::FirstRing, did(Feat::MostRaces, 1)),
        (
            Sticker::HatTrick,
            verdicts.windows(THREE).any(|run| run.iter().all(|it| it.winner == seat)),
        ),
        (Sticker::Lightning, fastest.is_some_and(|ms| ms < LIGHTNING.0.unsigned_abs())),
        (Sticker::PhotoFinish, verdicts.iter().any(|it| it.winner == seat && it.is_photo_finish())),
        (Sticker::SteadyHand, won && did(Feat::SteadyHand, THREE) && !did(Feat::MostRingsWrong, 1)),
        (Sticker::Oops, did(Feat::MostRingsWrong, 1)),
        (Sticker::Wild, did(Feat::MostWilds, 1)),
        (Sticker::Swap, did(Feat::MostTrades, 1)),
        (Sticker::Nap, did(Feat::MostBreaks, 1)),
        (Sticker::FreeLunch, did(Feat::MostFreeMeals, 1)),
        (Sticker::Comeback, won && did(Feat::Comeback, THREE)),
    ])
}
