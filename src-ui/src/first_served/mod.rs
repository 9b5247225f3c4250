//! First Served, passed from hand to hand.

mod cover;
mod desk;
mod flights;
mod hand;
mod menu;
mod players;
mod situation;
mod targets;
mod words;

use leptos::prelude::*;
use protocol::first_served::{Action, Card, Hand, Meals};
use protocol::{Board, FirstServedBoard, Move, Play, Seat};
use strum::VariantArray;

use crate::picking::{Picker, Tapped};
use crate::play::{ForThisStep, colour, confetti, log, tools};
use crate::session::{Session, session};
use crate::text::t;
use crate::widgets::art::preload;
use crate::widgets::{guide_focus, id};
pub(crate) use flights::flights;
use situation::Situation;
use targets::Target;

/// What every part of the table reads.
#[derive(Clone, Copy)]
struct Shared {
    session: Session,
    play: Memo<Play>,
    board: Memo<FirstServedBoard>,
    /// The hand that is shown large.
    hand: Memo<Option<Hand>>,
    picker: Memo<Picker<Target, Action>>,
    notes: Memo<Vec<words::Note>>,
    /// The menu that a dealing person has so far, which starts as the smallest allowed.
    menu_to_deal: Memo<Option<Meals>>,
    picked: ForThisStep<Vec<Target>>,
    /// A card that was tapped only to read about it.
    reading: ForThisStep<Option<Card>>,
    /// The dealer's menu, once they have changed it.
    draft: ForThisStep<Option<Meals>>,
    /// The seat that was tapped in a replay.
    followed: ForThisStep<Option<Seat>>,
}

impl Shared {
    fn new(session: Session, play: Memo<Play>, first: FirstServedBoard) -> Shared {
        let board = Memo::new(move |_| match &play.read().board {
            Board::FirstServed(board) => board.clone(),
            Board::OrdersUp(_) => first.clone(),
        });
        let (picked, followed) = (ForThisStep::new(play), ForThisStep::<Option<Seat>>::new(play));
        let (reading, draft) = (ForThisStep::new(play), ForThisStep::<Option<Meals>>::new(play));
        let hand = Memo::new(move |_| {
            let board = board.read();
            let seat = followed.get().or(board.view.awaited.first());
            let replayed = (board.open_hands.iter())
                .find(|hand| play.read().replay.is_some() && Some(hand.seat) == seat);
            board.view.hand.as_ref().or(replayed).filter(|hand| !hand.cards.is_empty()).cloned()
        });
        let picker = Memo::new(move |_| targets::picker(&play.read(), &board.read(), picked.get()));
        let sources = (play, board, hand, picker);
        let notes = Memo::new(move |_| look_at(sources, |now| words::notes(now, reading.get())));
        let menu_to_deal = Memo::new(move |_| {
            look_at(sources, |now| now.smallest_menu())
                .map(|smallest| draft.get().unwrap_or(smallest))
        });
        Shared {
            session,
            play,
            board,
            hand,
            picker,
            notes,
            menu_to_deal,
            picked,
            reading,
            draft,
            followed,
        }
    }

    fn with<T>(self, look: impl FnOnce(&Situation) -> T) -> T {
        look_at((self.play, self.board, self.hand, self.picker), look)
    }

    fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        look: impl Fn(&Situation) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.with(&look))
    }

    fn tap(self, target: Target) {
        self.reading.set(None);
        match self.picker.with_untracked(|picker| picker.tap(target)) {
            Tapped::Chose(action) => self.session.make(Move::FirstServed(action)),
            Tapped::Picked(picked) => self.picked.set(picked),
            Tapped::NotOffered => self.reading.set(untrack(|| self.with(|now| now.card(target)))),
        }
    }
}

type Sources =
    (Memo<Play>, Memo<FirstServedBoard>, Memo<Option<Hand>>, Memo<Picker<Target, Action>>);

fn look_at<T>((play, board, hand, picker): Sources, look: impl FnOnce(&Situation) -> T) -> T {
    look(&Situation {
        play: &play.read(),
        board: &board.read(),
        hand: hand.read().as_ref(),
        picker: &picker.read(),
    })
}

/// What is under the menu.
#[derive(Clone, Copy, PartialEq)]
enum Lower {
    Cover,
    Won,
    Desk,
}

/// What is under the desk.
#[derive(Clone, Copy, PartialEq)]
enum Cards {
    Hand,
    Fan,
    FaceDown,
}

fn lower(now: &Situation) -> Lower {
    match now.board {
        _ if now.hand.is_some() => Lower::Desk,
        board if board.view.stage.win().is_some() => Lower::Won,
        board if board.handover.is_some() => Lower::Cover,
        _ => Lower::Desk,
    }
}

fn cards(shared: Shared) -> impl IntoView {
    let cards = shared.memo(|now| match now.hand {
        None => Cards::FaceDown,
        Some(_) if now.picker.offers(Target::Fan(0)) => Cards::Fan,
        Some(_) => Cards::Hand,
    });
    move || match cards.get() {
        Cards::Hand => hand::hand(shared),
        Cards::Fan => hand::fan(shared),
        Cards::FaceDown => hand::face_down().into_any(),
    }
}

#[component]
pub(crate) fn Table(play: Memo<Play>, first: FirstServedBoard) -> impl IntoView {
    let shared = Shared::new(session(), play, first);
    Effect::new(move || {
        shared.picker.track();
        shared.board.track();
        guide_focus();
    });
    let (lower, prompt) = (shared.memo(lower), shared.memo(words::prompt));
    let colour = shared.memo(|now| colour(now.play, now.active()));
    let pictures = Card::VARIANTS.iter().map(|&card| id(card)).chain(["cloche", "tick", "bell"]);

    view! {
        <h1 class="spoken">{t!("game-first-served")}</h1>
        <div
            class="first-served"
            class:open-hands=move || !shared.board.read().open_hands.is_empty()
            data-step=move || play.read().step.0
            data-stage=move || id(shared.board.read().view.stage)
        >
            <div class="bar">
                <p class="prompt fit" data-colour=colour>{prompt}</p>
                {tools(shared.session, play)}
            </div>
            {players::players(shared)}
            {menu::menu(shared)}
            {move || match lower.get() {
                Lower::Cover => cover::cover(shared),
                Lower::Won => view! { {move || hand::winning(shared)} {confetti()} }.into_any(),
                Lower::Desk => view! { {desk::desk(shared)} {cards(shared)} }.into_any(),
            }}
        </div>
        <p class="spoken" role="status">{move || log::announcement(&play.read(), prompt.get())}</p>
        {preload(pictures.map(String::from))}
    }
}
