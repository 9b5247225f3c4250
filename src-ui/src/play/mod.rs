//! What the screens of the two games share.

mod backdrop;
pub(crate) mod draft;
pub(crate) mod games;
mod going_on;
mod hosting;
pub(crate) mod log;
mod narration;
mod podium;
mod replay;
#[cfg(test)]
pub(crate) mod samples;
pub(crate) mod seating;
pub(crate) mod skit;
mod stuck;
mod tools;
pub(crate) mod victory;
pub(crate) mod who;

use leptos::prelude::*;
use protocol::{Hint, Layout, Play, Player, Seat, Seats, Step};

use crate::session::Session;
use crate::text::{self, foods, word};
use crate::widgets::{Mood, NameTag, id, portrait};
pub(crate) use backdrop::{backdrop, hat};
pub(crate) use going_on::{go_on, hurry_button};
pub(crate) use hosting::{answers, can_use_phones, knocks, obstacle, use_phones};
pub(crate) use narration::narrate;
pub(crate) use podium::podium;
pub(crate) use replay::replayed;
pub(crate) use stuck::is_unaided;
pub(crate) use tools::{tool_count, tools};

/// A value that belongs to one step of the game, and is back at its default in the next.
pub(crate) struct ForThisStep<T: 'static> {
    step: Memo<Step>,
    value: RwSignal<(Step, T)>,
}

impl<T> Copy for ForThisStep<T> {}

impl<T> Clone for ForThisStep<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Clone + Default + Send + Sync> ForThisStep<T> {
    pub(crate) fn new(play: Memo<Play>) -> Self {
        ForThisStep { step: Memo::new(move |_| play.read().step), value: RwSignal::default() }
    }

    pub(crate) fn get(self) -> T {
        let (step, value) = self.value.get();
        if step == self.step.get() { value } else { T::default() }
    }

    pub(crate) fn set(self, value: T) {
        self.value.set((self.step.get_untracked(), value));
    }
}

/// Whether all seats face the same way, and not each its own side of the table.
pub(crate) fn is_upright(session: Session, play: &Play) -> bool {
    let people = play.players.iter().filter(|player| !player.is_bot()).count();
    play.tutorial
        || match session.settings.get().layout {
            Layout::Automatic => people == 1 || window().navigator().max_touch_points() == 0,
            chosen => chosen == Layout::Upright,
        }
}

pub(crate) fn name(play: &Play, seat: Seat) -> String {
    play.players.get(seat.index()).map(|player| player.name.clone()).unwrap_or_default()
}

/// The value of `data-colour` for a seat's player.
pub(crate) fn colour(play: &Play, seat: Seat) -> Option<&'static str> {
    play.players.get(seat.index()).map(|player| id(player.colour))
}

pub(crate) fn name_tag(play: &Play, seat: Seat) -> Option<NameTag> {
    let player = play.players.get(seat.index())?.clone();
    Some(NameTag(player, games::story(play).mood(play, seat)))
}

/// The seats that people are playing now.
pub(crate) fn people(play: &Play) -> Seats {
    let seats = Seat::all(play.players.len()).zip(&play.players);
    seats.filter(|(_, player)| player.played_by().is_none()).map(|(seat, _)| seat).collect()
}

/// The drawings of every mood of those at the table.
pub(crate) fn moods(play: &Play) -> Vec<String> {
    let both = |player: &Player| [Mood::Glad, Mood::Glum].map(|it| portrait(player.role, Some(it)));
    play.players.iter().flat_map(both).collect()
}

pub(crate) fn is_helper(play: &Play, seat: Option<Seat>) -> bool {
    seat.is_some_and(|seat| protocol::helpers(&play.players).contains(seat))
}

pub(crate) fn names(play: &Play, seats: Seats) -> String {
    text::list(seats.iter().map(|seat| name(play, seat)).collect())
}

/// The last `count` of `events`.
pub(crate) fn latest<T>(events: &[T], count: usize) -> &[T] {
    &events[events.len().saturating_sub(count)..]
}

pub(crate) fn advice(hint: &Hint) -> String {
    word::advice(hint.advice, hint.meal.map(foods::food).unwrap_or_default())
}
