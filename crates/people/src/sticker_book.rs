//! Which stickers a person's totals prove, and when they get those that they have earned.

use game::those;
use protocol::first_served::MEALS;
use protocol::{GameId, GameKind, Profile, Regular, Role, Set, Shift, Sticker};

use crate::family::Family;
use crate::person::{Person, Status};

/// The most that one person gets from a game or a match.
const AT_FIRST: usize = 2;
/// Once a book has so many, they come singly and with every other game, so as to last for weeks.
const A_GOOD_START: usize = 6;

impl Person {
    /// Hands out what has just been `earned` and then what has waited, as far as there is room. The
    /// rest wait. `book` is the person's with all who were merged, and has counted this game.
    pub(crate) fn give_stickers(
        &mut self,
        earned: Set<Sticker>,
        book: &Profile,
        game: Option<GameId>,
    ) {
        let room = match book.stickers.len() {
            ..A_GOOD_START => AT_FIRST,
            _ => usize::from(book.total().games.is_multiple_of(2)),
        };
        let had = self.stickers.values().filter(|&&it| it.is_some() && it == game).count();
        let waited = book.stickers_to_come.minus(earned);
        let earned = earned.or(for_totals(book).minus(waited)).minus(book.stickers);
        let due = earned.iter().chain(waited).take(room.saturating_sub(had));
        self.stickers.extend(due.map(|sticker| (sticker, game)));
        self.stickers_to_come =
            self.stickers_to_come.or(earned).minus(self.stickers.keys().copied().collect());
    }
}

impl Family {
    pub(crate) fn stickers(&self, head: &Person) -> Set<Sticker> {
        self.group(head).flat_map(|one| one.stickers.keys()).copied().collect()
    }

    /// Formats 1 and 2 kept no sticker that the totals proved, of a person or of those merged.
    pub(crate) fn keep_proved_stickers(&mut self) {
        let mut apart = self.clone();
        apart.people.iter_mut().for_each(|person| person.status = Status::Present);
        for (index, alone) in apart.people.iter().enumerate() {
            let person = &self.people[index];
            let totals = if person.is_head() { self.profile(person) } else { apart.profile(alone) };
            for sticker in for_totals(&totals) {
                self.people[index].stickers.entry(sticker).or_default();
            }
        }
    }
}

fn for_totals(profile: &Profile) -> Set<Sticker> {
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
        (Sticker::FirstShift, !profile.career.won.is_empty()),
        (Sticker::EveryShift, Shift::all().all(|shift| profile.career.won.contains(shift))),
    ])
}
