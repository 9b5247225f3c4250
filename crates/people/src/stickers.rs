//! The stickers that a person's totals prove.

use game::those;
use protocol::first_served::MEALS;
use protocol::{GameKind, Profile, Regular, Role, Set, Shift, Sticker};

pub(crate) fn for_totals(profile: &Profile) -> Set<Sticker> {
    // A meal's sticker is named after its drawing, whichever kitchen has served it.
    let served = profile.meals.iter().filter(|&(_, &times)| times > 0).map(|(meal, _)| meal);
    let cooked = |sticker: Sticker| {
        (sticker, served.clone().any(|meal| meal.picture.to_string() == <&str>::from(sticker)))
    };
    let meals = profile.meals.values().fold(0, |all: u32, &times| all.saturating_add(times));
    // Each win in First Served is a meal, so any other was in Order's Up!
    let won_with_tiles = profile.total().wins > meals;
    let beat_the_chef = (profile.rivals.iter())
        .any(|it| it.rival.role == Role::Regular(Regular::Bruna) && it.score.wins > 0);
    those([
        (Sticker::FirstCheck, won_with_tiles || profile.score(GameKind::OrdersUp).games > 0),
        (Sticker::CheckPlease, won_with_tiles),
        (Sticker::FirstHand, meals > 0 || profile.score(GameKind::FirstServed).games > 0),
        cooked(Sticker::Cheeseburger),
        cooked(Sticker::Taco),
        cooked(Sticker::Pizza),
        cooked(Sticker::ChickenSalad),
        cooked(Sticker::StirFry),
        (Sticker::FullMenu, served.clone().count() >= MEALS),
        (Sticker::TenGames, profile.total().games >= 10),
        (Sticker::BeatTheChef, beat_the_chef),
        (Sticker::FirstShift, !profile.shifts.is_empty()),
        (Sticker::EveryShift, Shift::all().all(|shift| profile.shifts.contains(shift))),
    ])
}
