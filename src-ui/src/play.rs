//! What the screens of the two games share.

use leptos::prelude::*;
use protocol::{
    Board, GameKind, Hint, Move, Play, ReplayPosition, Request, Seat, Seats, Setup, Step,
};

use crate::dialogs::Dialog;
use crate::lobby::Page;
use crate::platform::flights::Flight;
use crate::platform::timer::Timer;
use crate::session::{Session, session};
use crate::text::{self, t, word};
use crate::widgets::{button, icon_button};
use crate::{first_served, orders_up};

const CONFETTI: usize = 28;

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

pub(crate) fn tools(session: Session, play: Memo<Play>) -> impl IntoView {
    let (kind, replaying) = play.with_untracked(|play| (play.board.kind(), play.replay.is_some()));
    let buttons = if replaying {
        let go = |icon, label, frame: fn(ReplayPosition) -> usize| {
            let request = move || {
                let at = play.read().replay.filter(|&at| frame(at) != at.frame)?;
                Some(Request::Replay { id: at.id, frame: frame(at) })
            };
            icon_button(icon, label, Memo::new(move |_| request().is_some()), move || {
                untrack(request).into_iter().for_each(|request| session.send(request))
            })
        };
        vec![
            icon_button("icon-close", t!("replay-close"), true, move || session.leave()),
            icon_button("icon-log", t!("log"), true, move || session.open(Dialog::Log)),
            go("icon-first", t!("replay-first"), |_| 0),
            go("icon-previous", t!("replay-previous"), |at| at.frame.saturating_sub(1)),
            go("icon-next", t!("replay-next"), |at| at.last.min(at.frame + 1)),
            go("icon-last", t!("replay-last"), |at| at.last),
        ]
    } else {
        let can_take_back = Memo::new(move |_| play.read().can_take_back);
        let can_hint = Memo::new(move |_| play.read().can_hint);
        vec![
            icon_button("icon-pause", t!("pause"), true, move || session.pause()),
            icon_button("icon-rules", t!("rules"), true, move || session.open(Dialog::Rules(kind))),
            icon_button("icon-undo", t!("take-back"), can_take_back, move || {
                session.make(Move::TakeBack)
            }),
            icon_button("icon-hint", t!("hint"), can_hint, move || session.make(Move::Hint)),
        ]
    };
    view! { <div class="tools" class:replaying=replaying>{buttons}</div> }
}

/// What to do once a game, or with `more_rounds` a round, has been won.
pub(crate) fn afterwards(session: Session, play: &Play, more_rounds: bool) -> AnyView {
    let game: GameKind = play.board.kind();
    let onwards = if play.tutorial {
        button("primary next", "icon-people", t!("play-for-real"), move || {
            session.page.set(Page::Setup(game));
            session.leave();
        })
    } else if more_rounds {
        button("primary next", "icon-play", t!("next-round"), move || session.make(Move::NextRound))
    } else {
        let setup =
            Setup { game, players: play.players.clone(), first: None, options: play.options };
        button("primary next", "icon-play", t!("play-again"), move || {
            session.send(Request::Start(setup.clone()))
        })
    };
    let replay = play.finished.map(|id| {
        button("", "icon-eye", t!("replay"), move || session.send(Request::Replay { id, frame: 0 }))
    });
    view! {
        <div class="afterwards">{onwards} {replay} {button("", "icon-home", t!("home"), move || session.leave())}</div>
    }
    .into_any()
}

pub(crate) fn confetti() -> impl IntoView {
    let pieces = (0..CONFETTI).map(|piece| {
        // Two strides that share no factor with the count scatter the pieces in place and time.
        let (place, time) = (piece * 11 % CONFETTI, piece * 5 % CONFETTI);
        view! { <i style:left=format!("{}%", place * 100 / CONFETTI) style:animation-delay=format!("{}ms", time * 40) /> }
    });
    view! { <div class="confetti" aria-hidden="true">{pieces.collect_view()}</div> }
}
