//! What earns each sticker.

use engine::Rules;
use protocol::first_served::{self as fs, Card, Meal, MixUp};
use protocol::orders_up::Event;
use protocol::{Feat, Identity, Millis, Profile, Regular, Seat, Seats, Set, Shift, Sticker};

use crate::deeds::Deeds;
use crate::game::{Game, History};
use crate::save::Save;

pub(crate) const LIGHTNING: Millis = Millis(600);
/// Races in a row, good rings, tiles behind, turns to a meal, and Mix Ups in a round.
const THREE: usize = 3;
const FULL_TABLE: usize = 4;

fn those(claims: impl IntoIterator<Item = (Sticker, bool)>) -> Set<Sticker> {
    claims.into_iter().filter(|&(_, is_true)| is_true).map(|(sticker, _)| sticker).collect()
}

/// Those that a person's totals prove.
pub(crate) fn for_totals(profile: &Profile) -> Set<Sticker> {
    let record = &profile.record;
    let cooked = |meal| record.meals.get(&meal).is_some_and(|&times| times > 0);
    let meals = record.meals.values().fold(0, |all: u32, &times| all.saturating_add(times));
    // Each win in First Served is a meal, so any other was in Order's Up!
    let won_with_tiles = record.wins > meals;
    let beat_the_chef = (profile.rivals.iter())
        .any(|it| it.identity == Identity::Regular(Regular::Bruna) && it.score.wins > 0);
    those([
        (Sticker::FirstCheck, won_with_tiles || profile.orders_up.games > 0),
        (Sticker::CheckPlease, won_with_tiles),
        (Sticker::FirstHand, meals > 0 || profile.first_served.games > 0),
        (Sticker::Cheeseburger, cooked(Meal::Cheeseburger)),
        (Sticker::Taco, cooked(Meal::Taco)),
        (Sticker::Pizza, cooked(Meal::Pizza)),
        (Sticker::ChickenSalad, cooked(Meal::ChickenSalad)),
        (Sticker::StirFry, cooked(Meal::StirFry)),
        (Sticker::FullMenu, Meal::all().iter().all(cooked)),
        (Sticker::TenGames, record.games >= 10),
        (Sticker::BeatTheChef, beat_the_chef),
        (Sticker::FirstShift, !profile.shifts.is_empty()),
        (Sticker::EveryShift, Shift::all().all(|shift| profile.shifts.contains(shift))),
    ])
}

/// By seat, those for what was done in the round that `save` has finished. What a stand-in may
/// have done earns nothing.
pub(crate) fn for_deeds(save: &Save) -> Vec<Set<Sticker>> {
    let history = save.opening.after(&save.moves).map(|(_, history)| history).unwrap_or_default();
    let (deeds, winners) = (Deeds::of(save), save.position.winners().unwrap_or_default());
    let company = those([(Sticker::FullTable, save.credited().len() >= FULL_TABLE)]);
    let of_seat = |(seat, presence): (Seat, i32)| match &save.position {
        _ if presence < save.moves.len() as i32 => company,
        Game::OrdersUp(_) => {
            company.or(with_tiles(seat, &history, &deeds[seat.index()], winners.contains(seat)))
        }
        Game::FirstServed(game) => company.or(with_cards(seat, &history, game.view(None).stage)),
    };
    Seat::all(save.players.len()).zip(save.presence()).map(of_seat).collect()
}

fn with_tiles(seat: Seat, history: &History, deeds: &Deeds, won: bool) -> Set<Sticker> {
    let did = |feat, times: usize| deeds.count(feat).is_some_and(|count| count as usize >= times);
    let verdicts = Vec::from_iter(history.orders_up.iter().filter_map(|event| match event {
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

fn with_cards(seat: Seat, history: &History, stage: fs::Stage) -> Set<Sticker> {
    let events = || history.first_served.iter().map(|event| event.seen_by(Seats::EMPTY));
    let played = Vec::from_iter(events().filter_map(|event| match event {
        fs::Event::Played { seat: by, mix_up } if by == seat => Some(mix_up),
        _ => None,
    }));
    // A turn ends with a discard or a Mix Up, unless it wins.
    let discards =
        events().filter(|it| matches!(*it, fs::Event::Discarded { seat: by, .. } if by == seat));
    let is_whole = matches!(events().next(), Some(fs::Event::Dealt { .. }));
    let win = stage.win().filter(|win| win.seat == seat);
    those([
        (Sticker::Substitute, win.is_some_and(|win| win.cards.contains(&Card::Substitute))),
        (Sticker::QuickMeal, win.is_some() && is_whole && discards.count() + played.len() < THREE),
        (Sticker::Inspector, played.iter().any(|it| it.card() == Card::HealthInspection)),
        (Sticker::Butterfingers, played.contains(&MixUp::PlateDrop)),
        (Sticker::Mixer, played.len() >= THREE),
    ])
}
