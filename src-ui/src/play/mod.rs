//! What the screens of the two games share.

mod tools;
mod victory;

use leptos::prelude::*;
use protocol::{Board, Hint, Move, Play, Request, Seat, Seats, Step};

use crate::platform::flights::Flight;
use crate::platform::timer::Timer;
use crate::session::{Session, session};
use crate::text::{self, t, word};
use crate::widgets::id;
use crate::{first_served, orders_up};
pub(crate) use tools::tools;
pub(crate) use victory::{afterwards, confetti};

#[component]
pub(crate) fn PlayScreen() -> impl IntoView {
    let session = session();
    let shape = |play: &Play| (play.board.kind() as u8, play.players.len(), play.replay.is_some());
    view! {
        <For each=move || session.scene.read().play.clone() key=shape children=move |first| {
            // The last game stays readable while its screen is taken down.
            let play = Memo::new(move |last: Option<&Play>| {
                session.scene.read().play.as_ref().filter(|play| shape(play) == shape(&first)).or(last).unwrap_or(&first).clone()
            });
            wake_bots(session, play);
            match play.get_untracked().board {
                Board::OrdersUp(board) => view! { <orders_up::Table play first=board /> }.into_any(),
                Board::FirstServed(board) => view! { <first_served::Table play first=board /> }.into_any(),
            }
        } />
    }
}

fn wake_bots(session: Session, play: Memo<Play>) {
    let timer = Timer::new();
    let due = Memo::new(move |_| {
        let play = play.read();
        play.wake_in.filter(|_| !session.is_paused()).map(|pause| (play.step, pause))
    });
    Effect::new(move || match due.get() {
        Some((step, pause)) => {
            timer.start(pause.0.into(), move || {
                session.send(Request::Move { step, r#move: Move::Wake })
            });
        }
        None => timer.stop(),
    });
}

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

pub(crate) fn name(play: &Play, seat: Seat) -> String {
    play.players.get(seat.index()).map(|player| player.name.clone()).unwrap_or_default()
}

/// The value of `data-colour` for a seat's player.
pub(crate) fn colour(play: &Play, seat: Seat) -> Option<&'static str> {
    play.players.get(seat.index()).map(|player| id(player.colour))
}

pub(crate) fn names(play: &Play, seats: Seats) -> String {
    text::list(seats.iter().map(|seat| name(play, seat)).collect())
}

/// The last `count` of `events`.
pub(crate) fn latest<T>(events: &[T], count: usize) -> &[T] {
    &events[events.len().saturating_sub(count)..]
}

pub(crate) fn advice(hint: &Hint) -> String {
    let meal = hint.meal.map(|meal| word("meal", meal)).unwrap_or_default();
    t!(format!("advice-{}", <&str>::from(hint.advice)), meal = meal)
}

pub(crate) fn flights(play: &Play) -> Vec<Flight> {
    match &play.board {
        Board::OrdersUp(board) => orders_up::flights(latest(&board.log, play.fresh)),
        Board::FirstServed(board) => first_served::flights(board, latest(&board.log, play.fresh)),
    }
}

/// The log, oldest first.
pub(crate) fn log(play: &Play) -> Vec<String> {
    match &play.board {
        Board::OrdersUp(board) => {
            board.log.iter().map(|&event| orders_up::describe(play, event)).collect()
        }
        Board::FirstServed(board) => {
            board.log.iter().filter_map(|&event| first_served::describe(play, event)).collect()
        }
    }
}
