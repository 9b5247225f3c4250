//! Order's Up!, laid out as on a table top.

mod bell;
mod check;
mod counter;
mod flights;
mod layout;
mod seat;
mod situation;
mod targets;
mod words;

use leptos::prelude::*;
use protocol::orders_up::{Action, Face, Stage, Tile};
use protocol::{Board, Layout as Preference, Move, OrdersUpBoard, Play, Seat};
use strum::VariantArray;

use crate::picking::{Picker, State, Tapped};
use crate::platform::{fit, size_of};
use crate::play::{ForThisStep, colour, confetti, log};
use crate::session::{Session, session};
use crate::text::t;
use crate::widgets::art::preload;
use crate::widgets::{art_name, guide_focus, id};
use bell::Bell;
pub(crate) use flights::flights;
use layout::{Layout, Place, Side};
use situation::Situation;
use targets::Target;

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
    fn with<T>(self, look: impl FnOnce(&Situation) -> T) -> T {
        look(&Situation {
            play: &self.play.read(),
            board: &self.board.read(),
            picker: &self.picker.read(),
        })
    }

    fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        look: impl Fn(&Situation) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.with(&look))
    }

    fn tap(self, target: Target) {
        self.note.set(None);
        match self.picker.with_untracked(|picker| targets::tap(picker, target)) {
            Tapped::Chose(action) => self.session.make(Move::OrdersUp(action)),
            Tapped::Picked(picked) => self.picked.set(picked),
            Tapped::NotOffered => {
                self.note.set(untrack(|| self.with(|now| words::explain(now, target))))
            }
        }
    }

    fn state(self, target: Target) -> Memo<Option<State>> {
        Memo::new(move |_| self.picker.read().state(target))
    }

    /// Where the seat whose move it is lies.
    fn active_seat(self, now: &Situation) -> layout::SeatLayout {
        self.layout.read().seats.get(now.active().index()).copied().unwrap_or_default()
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
    let checks = Memo::new(move |_| board.read().view.checks.len() / players);
    let company = Memo::new(move |_| {
        let play = play.read();
        (play.players.iter().filter(|player| player.bot.is_none()).count(), play.tutorial)
    });
    let layout = Memo::new(move |_| {
        let (people, is_tutorial) = company.get();
        let upright = match session.settings.get().layout {
            Preference::Automatic => people == 1 || window().navigator().max_touch_points() == 0,
            chosen => chosen == Preference::Upright,
        };
        Layout::new(size.get(), players, checks.get(), upright || is_tutorial, is_tutorial)
    });
    let (picked, note) = (ForThisStep::new(play), ForThisStep::new(play));
    let picker = Memo::new(move |_| targets::picker(&play.read(), &board.read(), picked.get()));
    let bell = Bell::new(session, play, board);
    let shared = Shared { session, play, board, layout, picker, picked, note, bell };

    Effect::new(move || {
        picker.track();
        guide_focus();
    });
    Effect::new(move || {
        layout.track();
        fit::schedule();
    });
    let is_over = Memo::new(move |_| matches!(board.read().view.stage, Stage::Over(_)));
    let news = shared.memo(move |now| words::news(now, bell.die.get()));
    let prompt =
        shared.memo(move |now| note.get().unwrap_or_else(|| words::prompt(now, bell.die.get())));
    let faces = Face::VARIANTS.iter().map(|&face| art_name("face-", face));
    let pictures = Tile::VARIANTS
        .iter()
        .map(|&tile| id(tile))
        .chain(["guest-check"])
        .map(String::from)
        .chain(faces);

    view! {
        <h1 class="spoken">{t!("game-orders-up")}</h1>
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
        <p class="spoken" role="status">{move || log::announcement(&play.read(), prompt.get())}</p>
        {preload(pictures)}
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
    let bell_is_live = |now: &Situation| now.board.view.stage == Stage::Bell;
    let prompts = shared.memo(move |now| {
        if upright {
            side == Side::Bottom
        } else {
            bell_is_live(now) || side == shared.active_seat(now).side
        }
    });
    let has_news = move || !(news.read().is_empty() || upright && prompts.get());
    let colour =
        shared.memo(move |now| colour(now.play, now.active()).filter(|_| !bell_is_live(now)));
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
