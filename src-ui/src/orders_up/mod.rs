//! Order's Up!, laid out as on a table top.

mod bell;
mod check;
mod counter;
mod flights;
mod layout;
mod middle;
mod seat;
mod situation;
mod strip;
mod targets;
mod words;

use leptos::prelude::*;
use protocol::orders_up::{Action, Face, Stage, Tile};
use protocol::{Board, Layout as Preference, Move, OrdersUpBoard, Play, Seat};
use strum::VariantArray;

use crate::picking::{Picker, State, Tapped};
use crate::platform::timer::Timer;
use crate::platform::{fit, size_of};
use crate::play::{ForThisStep, confetti, log, tool_count, wake_bots};
use crate::session::{Session, session};
use crate::text::t;
use crate::widgets::art::preload;
use crate::widgets::room::px;
use crate::widgets::{art_name, guide_focus, id};
use bell::Bell;
pub(crate) use flights::flights;
use layout::{Company, Layout, Place, Side};
use situation::Situation;
use targets::Target;

/// How long a note stands in for the prompt.
const NOTE_MS: f64 = 4000.0;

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
    note_timer: Timer,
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
                self.note.set(untrack(|| self.with(|now| words::explain(now, target))));
                self.note_timer.start(NOTE_MS, move || self.note.set(None));
            }
        }
    }

    fn state(self, target: Target) -> Memo<Option<State>> {
        Memo::new(move |_| self.picker.read().state(target))
    }

    /// Where the seat whose move it is lies.
    fn active_seat(self, now: &Situation) -> (Side, Place) {
        self.seat(now.active())
    }

    fn seat(self, seat: Seat) -> (Side, Place) {
        self.layout.read().seats.get(seat.index()).copied().unwrap_or_default()
    }

    /// What to tell the people in the seats that `are_facing`.
    fn prompt(self, are_facing: impl Fn(Seat) -> bool) -> String {
        let race = self.race(are_facing);
        self.note.get().unwrap_or_else(|| self.with(|now| words::prompt(now, race)))
    }

    fn race(self, are_facing: impl Fn(Seat) -> bool) -> words::Race {
        let players = &self.play.read().players;
        let seats = Seat::all(players.len()).zip(players);
        let people =
            seats.filter(|&(seat, player)| player.played_by().is_none() && are_facing(seat));
        let readers = people.map(|(seat, _)| seat).collect();
        words::Race { die: self.bell.die.get(), readers, barred: self.bell.barred.get() }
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
    let company = Memo::new(move |_| {
        let play = play.read();
        let people = play.players.iter().filter(|player| player.bot.is_none()).count();
        let upright = match session.settings.get().layout {
            Preference::Automatic => people == 1 || window().navigator().max_touch_points() == 0,
            chosen => chosen == Preference::Upright,
        };
        Company {
            players,
            checks: board.read().view.checks.len() / players,
            upright: upright || play.tutorial,
            coached: play.tutorial,
            tools: tool_count(&play),
        }
    });
    let layout = Memo::new(move |_| Layout::new(size.get(), company.get()));
    let (picked, note) = (ForThisStep::new(play), ForThisStep::new(play));
    let picker = Memo::new(move |_| targets::picker(&play.read(), &board.read(), picked.get()));
    let bell = Bell::new(session, play, board);
    let note_timer = Timer::new();
    let shared = Shared { session, play, board, layout, picker, picked, note, note_timer, bell };
    wake_bots(session, play, false.into());

    Effect::new(move || {
        picker.track();
        guide_focus();
    });
    Effect::new(move || {
        layout.track();
        fit::schedule();
    });
    let is_over = Memo::new(move |_| matches!(board.read().view.stage, Stage::Over(_)));
    let news = shared.memo(move |now| words::news(now, shared.race(|_| true)));
    let prompt = Memo::new(move |_| shared.prompt(|_| true));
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
                {move || layout.get().strips.into_iter().map(|(side, place)| strip::strip(shared, side, place, news)).collect_view()}
                {Seat::all(players).map(|seat| seat::seat(shared, seat)).collect_view()}
            </div>
            {move || is_over.get().then(confetti)}
        </div>
        <p class="spoken" role="status">{move || log::announcement(&play.read(), prompt.get())}</p>
        {preload(pictures)}
    }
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
