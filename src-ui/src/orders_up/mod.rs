//! Order's Up!, laid out as on a table top.

mod bell;
mod check;
mod counter;
mod flights;
mod layout;
mod seat;
mod targets;
mod window;
mod words;

use leptos::prelude::*;
use protocol::orders_up::{Action, Stage};
use protocol::{Board, Layout as Preference, Move, OrdersUpBoard, Play, Seat};

use crate::picking::{Picker, Tapped};
use crate::platform::{fit, lifecycle, size_of};
use crate::play::{ForThisStep, colour, confetti, latest};
use crate::session::{Session, session};
use bell::Bell;
pub(crate) use flights::flights;
use layout::{Layout, Place, Side};
use targets::Target;
pub(crate) use words::describe;

/// What every part of the table reads.
#[derive(Clone, Copy)]
struct Shared {
    session: Session,
    play: Memo<Play>,
    board: Memo<OrdersUpBoard>,
    layout: Memo<Layout>,
    picker: Memo<Picker<Target, Action>>,
    picked: ForThisStep<Vec<Target>>,
    /// Why the last tap did nothing, or what the tapped thing is.
    note: ForThisStep<Option<String>>,
    bell: Bell,
}

impl Shared {
    fn tap(self, target: Target) {
        let (play, board) = (self.play.get_untracked(), self.board.get_untracked());
        self.note.set(None);
        match targets::tap(&self.picker.get_untracked(), target) {
            Tapped::Chose(action) => self.session.make(Move::OrdersUp(action)),
            Tapped::Picked(picked) => self.picked.set(picked),
            Tapped::NotOffered => self.note.set(words::explain(&play, &board, target)),
        }
    }

    fn state(self, target: Target) -> Memo<Option<&'static str>> {
        Memo::new(move |_| self.picker.read().state(target))
    }

    fn is_choosing_space(self) -> bool {
        self.picker.read().next().any(|next| matches!(next, Target::Space(_)))
    }

    /// The seat whose move it is, the roller's while the bell is live, or at the end the winner's.
    fn active(self) -> Seat {
        let view = &self.board.read().view;
        match view.stage {
            Stage::Over(outcome) => outcome.winners.first(),
            _ => view.awaited,
        }
        .unwrap_or(view.roller)
    }

    fn active_side(self) -> Side {
        self.layout.read().seats.get(self.active().index()).map_or(Side::Bottom, |seat| seat.side)
    }
}

#[component]
pub(crate) fn Table(play: Memo<Play>, first: OrdersUpBoard) -> impl IntoView {
    let session = session();
    let players = play.read_untracked().players.len();
    let board = Memo::new(move |_| match &play.read().board {
        Board::OrdersUp(board) => board.clone(),
        Board::FirstServed(_) => first.clone(),
    });
    let surface = NodeRef::new();
    let size = size_of(surface);
    let layout = Memo::new(move |_| {
        let play = play.read();
        let people = play.players.iter().filter(|player| player.bot.is_none()).count();
        let upright = match session.settings.get().layout {
            Preference::Automatic => people == 1 || window().navigator().max_touch_points() == 0,
            chosen => chosen == Preference::Upright,
        };
        let checks = board.read().view.checks.len() / players;
        Layout::new(size.get(), players, checks, upright || play.tutorial, play.tutorial)
    });
    let (picked, note) = (ForThisStep::new(play), ForThisStep::new(play));
    let picker = Memo::new(move |_| targets::picker(&play.read(), &board.read(), picked.get()));
    let bell = Bell::new(session, play, board);
    let shared = Shared { session, play, board, layout, picker, picked, note, bell };

    Effect::new(move || {
        picker.track();
        lifecycle::guide_focus();
    });
    Effect::new(move || {
        layout.track();
        fit::schedule();
    });
    let is_over = Memo::new(move |_| matches!(board.read().view.stage, Stage::Over(_)));
    let news = Memo::new(move |_| words::news(shared));
    let prompt = Memo::new(move |_| words::prompt(shared));
    let announcement = move || {
        let (play, board) = (play.read(), board.read());
        let fresh = latest(&board.log, play.fresh).iter().map(|&event| describe(&play, event));
        fresh.chain([prompt.get()]).collect::<Vec<_>>().join(" ")
    };

    view! {
        <h1 class="spoken">{crate::text::t!("game-orders-up")}</h1>
        <div class="orders-up" node_ref=surface data-surface="" data-step=move || play.read().step.0>
            <div
                class="table"
                class:turned=move || layout.read().turned
                class:compact=move || layout.read().compact
                style:width=move || px(layout.read().width)
                style:height=move || px(layout.read().height)
            >
                {placed("counter-place", move || layout.read().counter, counter::counter(shared))}
                {move || layout.get().strips.into_iter().map(|(side, place)| strip(shared, side, place, news, prompt)).collect_view()}
                {Seat::all(players).map(|seat| seat::seat(shared, seat)).collect_view()}
            </div>
            {move || is_over.get().then(confetti)}
        </div>
        <p class="spoken" role="status">{announcement}</p>
    }
}

fn px(length: f64) -> String {
    format!("{length}px")
}

/// A box at a computed place, turned to face its side of the table.
fn placed(
    class: &'static str,
    place: impl Fn() -> Place + Copy + Send + 'static,
    content: impl IntoView + 'static,
) -> AnyView {
    view! {
        <div
            class=format!("placed {class}")
            style:left=move || px(place().x - place().width / 2.0)
            style:top=move || px(place().y - place().height / 2.0)
            style:width=move || px(place().width)
            style:height=move || px(place().height)
            style:rotate=move || format!("{}deg", place().degrees)
        >
            {content}
        </div>
    }
    .into_any()
}

/// The words in front of one side: what has just happened, and for the side to move, what to do.
/// The bell is for everyone, so then every side is prompted, in nobody's colour.
fn strip(
    shared: Shared,
    side: Side,
    place: Place,
    news: Memo<String>,
    prompt: Memo<String>,
) -> AnyView {
    let upright = shared.layout.read_untracked().upright;
    let bell_is_live = move || shared.board.read().view.stage == Stage::Bell;
    let prompts = Memo::new(move |_| {
        if upright { side == Side::Bottom } else { bell_is_live() || side == shared.active_side() }
    });
    let has_news = move || !(news.read().is_empty() || upright && prompts.get());
    let colour = Memo::new(move |_| {
        colour(&shared.play.read(), shared.active()).filter(|_| !bell_is_live())
    });
    let content = view! {
        <Show when=has_news>
            <p class="news fit" class:coach=move || shared.play.read().tutorial>{news}</p>
        </Show>
        <Show when=move || prompts.get()>
            <p class="prompt fit" data-colour=colour>{prompt}</p>
        </Show>
    };
    placed("strip", move || place, content)
}
