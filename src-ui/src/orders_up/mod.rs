//! Order's Up!, laid out as on a table top.

mod bell;
mod check;
mod counter;
mod finish;
mod flights;
mod layout;
mod middle;
mod nooks;
mod place;
mod search;
mod seat;
mod setting;
mod situation;
mod skits;
mod spot;
mod strip;
mod targets;
mod words;

use leptos::prelude::*;
use protocol::orders_up::{Action, Face, Stage, Tile};
use protocol::{Board, Move, OrdersUpBoard, Play, Seat, Seats};
use strum::VariantArray;

use crate::picking::{Picker, State, Tapped};
use crate::platform::timer::Timer;
use crate::platform::{fit, size_of};
use crate::play::skit::Skits;
use crate::play::{
    ForThisStep, backdrop, games, go_on, is_upright, log, moods, narrate, people, podium,
    tool_count,
};
use crate::session::{Session, session};
use crate::text::t;
use crate::widgets::art::preload;
use crate::widgets::room::{Side, px};
use crate::widgets::{art_name, guide_focus, id};
use bell::Bell;
pub(crate) use flights::flights;
use layout::{Company, Layout};
use place::Place;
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
    is_searching: Memo<bool>,
    skits: Skits,
    /// One memo, since each part of the table pays for every memo that it listens to.
    sources: Memo<(Play, OrdersUpBoard, Picker<Target, Action>, bool)>,
}

impl Shared {
    fn with<T>(self, look: impl FnOnce(&Situation) -> T) -> T {
        let &(ref play, ref board, ref picker, is_searching) = &*self.sources.read();
        look(&Situation { play, board, picker, is_searching })
    }

    fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        look: impl Fn(&Situation) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.with(&look))
    }

    fn tap(self, target: Target) {
        self.note.set(None);
        if !(self.is_searching.get_untracked() && search::tap(self, target)) {
            self.follow(self.picker.with_untracked(|picker| targets::tap(picker, target)), target);
        }
    }

    fn follow(self, tapped: Tapped<Target, Action>, target: Target) {
        match tapped {
            Tapped::Chose(action) => self.session.make(Move::OrdersUp(action)),
            Tapped::Picked(picked) => self.picked.set(picked),
            Tapped::NotOffered => {
                self.say(untrack(|| self.with(|now| words::explain(now, target))))
            }
        }
    }

    fn say(self, note: Option<String>) {
        self.note.set(note);
        self.note_timer.start(NOTE_MS, move || self.note.set(None));
    }

    fn put_down(self) {
        self.picked.set(Vec::new());
        self.note.set(None);
    }

    fn state(self, target: Target) -> Memo<Option<State>> {
        self.memo(move |now| now.state(target))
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
        let readers = people(&self.play.read()).iter().filter(|&seat| are_facing(seat)).collect();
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
        let (seats, upright) = (Seats::from_iter(Seat::all(players)), is_upright(session, &play));
        let regulars = seats.iter().zip(&play.players).filter(|(_, player)| player.is_bot());
        let regulars = Seats::from_iter(regulars.map(|(seat, _)| seat));
        Company {
            players,
            regulars,
            alone: seats
                .minus(regulars)
                .first()
                .filter(|_| upright && regulars.len() + 1 == players),
            checks: seats
                .iter()
                .map(|it| board.read().view.checks_of(it).count())
                .fold(1, usize::max),
            across: board.read().view.checks.iter().map(check::across).fold(1, usize::max),
            upright,
            coached: play.tutorial,
            tools: tool_count(&play),
        }
    });
    let layout = Memo::new(move |_| Layout::new(size.get(), company.get()));
    let (picked, note) = (ForThisStep::new(play), ForThisStep::new(play));
    let picker = Memo::new(move |_| targets::picker(&play.read(), &board.read(), picked.get()));
    let bell = Bell::new(session, play, board);
    let note_timer = Timer::new();
    let (is_searching, skits) =
        (search::is_searching(session, play, board, picked), Skits::new(session, play));
    let shared = Shared {
        session,
        play,
        board,
        layout,
        picker,
        picked,
        note,
        note_timer,
        bell,
        is_searching,
        skits,
        sources: Memo::new(move |_| (play.get(), board.get(), picker.get(), is_searching.get())),
    };
    go_on(session, play, false.into());

    Effect::new(move || {
        picker.track();
        is_searching.track();
        guide_focus();
    });
    Effect::new(move || {
        layout.track();
        fit::schedule();
    });
    let ending = Memo::new(move |_| match board.read().view.stage {
        Stage::Over(outcome) if !play.read().podium.is_empty() => Some(outcome),
        _ => None,
    });
    let news = shared.memo(move |now| words::news(now, shared.race(|_| true)));
    let prompt = Memo::new(move |_| shared.prompt(|_| true));
    narrate(session, play, move || {
        shared.with(|now| words::spoken(now, shared.race(|_| true), shared.note.get()))
    });
    let faces = Face::VARIANTS.iter().map(|&face| art_name("face-", face));
    let dishes = board.get_untracked().dishes.into_iter().map(|(food, _)| id(food));
    let pictures = dishes
        .chain(Tile::WILDS.iter().copied().map(id))
        .chain(["guest-check", "trophy"])
        .chain(skits::PICTURES)
        .map(String::from)
        .chain(faces)
        .chain(moods(&play.read_untracked()));

    let table = move || {
        let spot = shared.memo(move |now| spot::spot(now, counter::panel(shared, now)));
        // Seen from above, the counter is all that there is.
        let wall = move || match layout.read().wall {
            Some(top) => (top, top * 0.45, (top * 0.16).clamp(10.0, 28.0).floor()),
            None => (0.0, 0.0, 0.0),
        };
        view! {
            {backdrop(play, wall)}
            <div
                class="table"
                class:turned=move || layout.read().turned
                class:compact=move || layout.read().compact
                style:width=move || px(layout.read().width)
                style:height=move || px(layout.read().height)
            >
                {nooks::nooks(play, layout)}
                {placed("counter-place", move || layout.read().counter, counter::counter(shared, spot))}
                {move || layout.get().strips.into_iter().map(|(side, place)| strip::strip(shared, side, place, news, spot)).collect_view()}
                {Seat::all(players).map(|seat| seat::seat(shared, seat)).collect_view()}
            </div>
        }
        .into_any()
    };
    let table_or_podium = move || match ending.get() {
        Some(outcome) => play
            .with_untracked(|play| podium(session, play, games::orders_up::outcome(play, outcome))),
        None => untrack(table),
    };

    view! {
        <h1 class="spoken">{t!("game-orders-up")}</h1>
        <div class="orders-up" node_ref=surface data-surface="" data-flat=move || layout.read().wall.is_none() data-searching=move || is_searching.get() data-step=move || play.read().step.0 data-going-on=move || play.read().goes_on_in.is_some()>
            {table_or_podium}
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
