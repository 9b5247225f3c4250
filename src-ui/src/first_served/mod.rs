//! First Served, passed from hand to hand.

mod cover;
mod desk;
mod flights;
mod hand;
mod menu;
mod players;
mod targets;
mod words;

use leptos::prelude::*;
use protocol::first_served::{Action, Card, Hand, Meals};
use protocol::{Board, FirstServedBoard, Move, Play, Seat};

use crate::picking::{Picker, Tapped};
use crate::platform::lifecycle;
use crate::play::{ForThisStep, colour, confetti, latest, tools};
use crate::session::{Session, session};
use crate::text::t;
use crate::widgets::id;
pub(crate) use flights::flights;
use targets::Target;
pub(crate) use words::describe;

/// What every part of the table reads.
#[derive(Clone, Copy)]
struct Shared {
    session: Session,
    play: Memo<Play>,
    board: Memo<FirstServedBoard>,
    /// The hand that is shown large.
    hand: Memo<Option<Hand>>,
    picker: Memo<Picker<Target, Action>>,
    picked: ForThisStep<Vec<Target>>,
    /// A card that was tapped only to read about it.
    reading: ForThisStep<Option<Card>>,
    /// The dealer's menu, once they have changed it.
    draft: ForThisStep<Option<Meals>>,
    /// The seat that was tapped in a replay.
    followed: ForThisStep<Option<Seat>>,
}

impl Shared {
    fn tap(self, target: Target) {
        self.reading.set(None);
        match self.picker.with_untracked(|picker| picker.tap(target)) {
            Tapped::Chose(action) => self.session.make(Move::FirstServed(action)),
            Tapped::Picked(picked) => self.picked.set(picked),
            Tapped::NotOffered => self.reading.set(untrack(|| self.card(target))),
        }
    }

    fn card(self, target: Target) -> Option<Card> {
        let Target::Card(place) = target else { return None };
        self.hand.read().as_ref()?.cards.get(place).copied()
    }

    /// The menu that a dealing person has so far, which starts as the smallest allowed.
    fn menu_to_deal(self) -> Option<Meals> {
        let board = self.board.read();
        let menus = board.actions.iter().filter_map(|action| match action {
            Action::Deal(menu) => Some(*menu),
            _ => None,
        });
        menus.min_by_key(|menu| menu.len()).map(|smallest| self.draft.get().unwrap_or(smallest))
    }

    /// Somebody else is needed, but a secret hand is still on the screen.
    fn must_hide(self) -> bool {
        let board = self.board.read();
        board.handover.is_some() && board.view.hand.is_some() && board.open_hands.is_empty()
    }

    /// The seat that the table is waiting for, or that has won.
    fn active(self) -> Seat {
        let board = self.board.read();
        let view = &board.view;
        let holder =
            self.play.read().actor.filter(|&seat| view.awaited.contains(seat) || self.must_hide());
        (view.stage.win().map(|win| win.seat))
            .or(holder)
            .or(board.handover.map(|handover| handover.to))
            .or(view.awaited.first())
            .unwrap_or(view.turn)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Lower {
    Hand,
    Cover,
    Won,
    Waiting,
}

#[component]
pub(crate) fn Table(play: Memo<Play>, first: FirstServedBoard) -> impl IntoView {
    let session = session();
    let board = Memo::new(move |_| match &play.read().board {
        Board::FirstServed(board) => board.clone(),
        Board::OrdersUp(_) => first.clone(),
    });
    let (picked, followed) = (ForThisStep::new(play), ForThisStep::<Option<Seat>>::new(play));
    let hand = Memo::new(move |_| {
        let board = board.read();
        let seat = followed.get().or(board.view.awaited.first());
        let replayed = board
            .open_hands
            .iter()
            .find(|hand| play.read().replay.is_some() && Some(hand.seat) == seat);
        board.view.hand.as_ref().or(replayed).filter(|hand| !hand.cards.is_empty()).cloned()
    });
    let picker = Memo::new(move |_| targets::picker(&play.read(), &board.read(), picked.get()));
    let (reading, draft) = (ForThisStep::new(play), ForThisStep::new(play));
    let shared = Shared { session, play, board, hand, picker, picked, reading, draft, followed };

    let lower = Memo::new(move |_| match &*board.read() {
        _ if hand.read().is_some() => Lower::Hand,
        board if board.view.stage.win().is_some() => Lower::Won,
        board if board.handover.is_some() => Lower::Cover,
        _ => Lower::Waiting,
    });
    Effect::new(move || {
        picker.track();
        board.track();
        lifecycle::guide_focus();
    });
    let colour = move || colour(&play.read(), shared.active());
    let announcement = move || {
        let (play, board) = (play.read(), board.read());
        let fresh =
            latest(&board.log, play.fresh).iter().filter_map(|&event| describe(&play, event));
        fresh.chain([words::prompt(shared)]).collect::<Vec<_>>().join(" ")
    };

    view! {
        <h1 class="spoken">{t!("game-first-served")}</h1>
        <div
            class="first-served"
            class:open-hands=move || !board.read().open_hands.is_empty()
            data-step=move || play.read().step.0
            data-stage=move || id(board.read().view.stage)
        >
            <div class="bar">
                <p class="prompt fit" data-colour=colour>{move || words::prompt(shared)}</p>
                {tools(session, play)}
            </div>
            {move || players::players(shared)}
            {move || menu::menu(shared)}
            {move || match lower.get() {
                Lower::Cover => view! { <cover::Cover shared /> }.into_any(),
                Lower::Won => view! { {move || hand::winning(shared)} {confetti()} }.into_any(),
                Lower::Hand => view! { {move || desk::desk(shared)} {move || hand::hand(shared)} }.into_any(),
                Lower::Waiting => view! { {move || desk::desk(shared)} {hand::face_down()} }.into_any(),
            }}
        </div>
        <p class="spoken" role="status">{announcement}</p>
    }
}
