//! The stickers that a person's totals prove.

use game::those;
use protocol::first_served::Meal;
use protocol::{GameKind, Profile, Regular, Role, Set, Shift, Sticker};

pub(crate) fn for_totals(profile: &Profile) -> Set<Sticker> {
    let cooked = |meal| profile.meals.get(&meal).is_some_and(|&times| times > 0);
    let meals = profile.meals.values().fold(0, |all: u32, &times| all.saturating_add(times));
    // Each win in First Served is a meal, so any other was in Order's Up!
    let won_with_tiles = profile.total().wins > meals;
    let beat_the_chef = (profile.rivals.iter())
        .any(|it| it.rival.role == Role::Regular(Regular::Bruna) && it.score.wins > 0);
    those([
        (Sticker::FirstCheck, won_with_tiles || profile.score(GameKind::OrdersUp).games > 0),
        (Sticker::CheckPlease, won_with_tiles),
        (Sticker::FirstHand, meals > 0 || profile.score(GameKind::FirstServed).games > 0),
        (Sticker::Cheeseburger, cooked(Meal::Cheeseburger)),
        (Sticker::Taco, cooked(Meal::Taco)),
        (Sticker::Pizza, cooked(Meal::Pizza)),
        (Sticker::ChickenSalad, cooked(Meal::ChickenSalad)),
        (Sticker::StirFry, cooked(Meal::StirFry)),
        (Sticker::FullMenu, Meal::all().iter().all(cooked)),
        (Sticker::TenGames, profile.total().games >= 10),
        (Sticker::BeatTheChef, beat_the_chef),
        (Sticker::FirstShift, !profile.shifts.is_empty()),
        (Sticker::EveryShift, Shift::all().all(|shift| profile.shifts.contains(shift))),
    ])
}
