//! Order's Up!, laid out as on a table top.

mod bell;
mod check;
mod counter;
mod layout;
mod seat;
mod targets;
mod window;
mod words;

use leptos::prelude::*;
use protocol::orders_up::{Action, Event, Space, Stage, Tile};
use protocol::{Board, Layout as Preference, Move, OrdersUpBoard, Play, Seat};

use crate::picking::{Picker, Tapped};
use crate::platform::flights::Flight;
use crate::platform::{fit, lifecycle, size_of};
use crate::play::{ForThisStep, confetti, latest};
use crate::session::{Session, session};
use crate::widgets::id;
use bell::Bell;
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

    /// The seat whose move it is, or the roller's while the bell is live.
    fn active(self) -> Seat {
        let view = &self.board.read().view;
        view.awaited.unwrap_or(view.roller)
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
    let announcement = move || {
        let (play, board) = (play.read(), board.read());
        let fresh = latest(&board.log, play.fresh).iter().map(|&event| describe(&play, event));
        fresh.chain([words::prompt(shared)]).collect::<Vec<_>>().join(" ")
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
                {move || layout.get().strips.into_iter().map(|(side, place)| strip(shared, side, place)).collect_view()}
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
fn strip(shared: Shared, side: Side, place: Place) -> AnyView {
    let content = move || {
        let (play, upright) = (shared.play.read(), shared.layout.read().upright);
        let prompts = side == if upright { Side::Bottom } else { shared.active_side() };
        let colour = play.players.get(shared.active().index()).map(|player| id(player.colour));
        let news =
            (!(upright && prompts)).then(|| words::news(shared)).filter(|news| !news.is_empty());
        view! {
            {news.map(|news| view! { <p class="news fit" class:coach=play.tutorial>{news}</p> })}
            {prompts.then(|| view! { <p class="prompt fit" data-colour=colour>{words::prompt(shared)}</p> })}
        }
    };
    placed("strip", move || place, content)
}

fn space_anchor(space: Space) -> String {
    format!("space-{}-{}", space.check.0, space.index)
}

pub(crate) fn flights(events: &[Event]) -> Vec<Flight> {
    let pile = |tile: Tile| format!("pile-{}", tile as u8);
    let stack = |stack| format!("stack-{stack}");
    let flight = |tile: Tile, from, to| Flight { art: id(tile).to_owned(), from, to };
    let mut drawn_from = "die".to_owned();
    let mut flights = Vec::new();
    for &event in events {
        match event {
            Event::Served { tile, stack: from }
            | Event::Drew { tile, stack: from, fits: false, .. } => {
                flights.push(flight(tile, stack(from), pile(tile)));
            }
            Event::Drew { stack: from, .. } => drawn_from = stack(from),
            Event::Placed { tile, to, .. } => {
                flights.push(flight(tile, drawn_from.clone(), space_anchor(to)))
            }
            Event::Took { tile, to, .. } => {
                flights.push(flight(tile, pile(tile), space_anchor(to)))
            }
            Event::MovedWild { wild, from, to, .. } => {
                flights.push(flight(wild, space_anchor(from), space_anchor(to)));
            }
            Event::GaveBack { tile, from, .. } => {
                flights.push(flight(tile, space_anchor(from), pile(tile)))
            }
            Event::Traded { gave, got, .. } => flights.extend([gave, got].map(|check| {
                let anchor = format!("check-{}", check.0);
                Flight { art: "guest-check".to_owned(), from: anchor.clone(), to: anchor }
            })),
            _ => {}
        }
    }
    flights
}
