//! First Served, on a screen that is passed round or on a phone.

mod cover;
mod desk;
mod dragging;
mod flights;
mod hand;
mod layout;
mod menu;
mod on_phones;
mod players;
mod ring;
mod showdown;
mod situation;
mod speech;
mod targets;
mod turns;
mod words;

use leptos::prelude::*;
use protocol::first_served::{Action, Card, Hand, Meals, Stage};
use protocol::{Board, FirstServedBoard, Move, Play, Seat};
use strum::VariantArray;

use crate::picking::{Picker, Tapped};
use crate::platform::{fit, size_of};
use crate::play::skit::{self, Skits};
use crate::play::{ForThisStep, colour, go_on, is_upright, log, podium, tool_count, tools};
use crate::session::{Session, session};
use crate::text::t;
use crate::widgets::art::preload;
use crate::widgets::room::{Size, px};
use crate::widgets::{guide_focus, id};
pub(crate) use flights::flights;
use layout::{Company, Layout};
use situation::Situation;
use targets::{Target, Verb};

/// What every part of the table reads.
#[derive(Clone, Copy)]
struct Shared {
    session: Session,
    play: Memo<Play>,
    board: Memo<FirstServedBoard>,
    layout: Memo<Layout>,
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
    /// The place in the hand of the card that is being dragged.
    dragged: ForThisStep<Option<usize>>,
    drops: Memo<dragging::Drops>,
    /// The showdown of a match's last round has been seen.
    is_on_podium: ForThisStep<bool>,
    /// The cover is up, with the players round its edge.
    faces_outwards: Memo<bool>,
    skits: Skits,
}

impl Shared {
    fn new(
        session: Session,
        play: Memo<Play>,
        first: FirstServedBoard,
        size: ReadSignal<Size>,
    ) -> Shared {
        let board = Memo::new(move |_| match &play.read().board {
            Board::FirstServed(board) => board.clone(),
            Board::OrdersUp(_) => first.clone(),
        });
        let company = Memo::new(move |_| Company {
            players: play.read().players.len(),
            open_hands: !board.read().open_hands.is_empty(),
            tools: tool_count(&play.read()),
        });
        let layout = Memo::new(move |_| Layout::new(size.get(), company.get()));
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
        let notes = Memo::new(move |_| {
            look_at(sources, |now| words::notes(now, reading.get(), layout.get().notes))
        });
        let menu_to_deal = Memo::new(move |_| {
            look_at(sources, |now| now.smallest_menu())
                .map(|smallest| draft.get().unwrap_or(smallest))
        });
        let dragged = ForThisStep::<Option<usize>>::new(play);
        let drops = Memo::new(move |_| {
            let drops =
                dragged.get().map(|place| look_at(sources, |now| dragging::drops(now, place)));
            drops.unwrap_or_default()
        });
        let faces_outwards = Memo::new(move |_| {
            look_at(sources, |now| shown(now) == Shown::Cover && !is_upright(session, now.play))
        });
        Shared {
            session,
            play,
            board,
            layout,
            hand,
            picker,
            notes,
            menu_to_deal,
            picked,
            reading,
            draft,
            followed,
            dragged,
            drops,
            is_on_podium: ForThisStep::new(play),
            faces_outwards,
            skits: Skits::new(session, play),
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
        match self.picker.with_untracked(|picker| targets::tap(picker, target)) {
            Tapped::Chose(action) => self.choose(action),
            Tapped::Picked(picked) => self.picked.set(picked),
            Tapped::NotOffered => self.reading.set(untrack(|| self.with(|now| now.card(target)))),
        }
    }

    /// The `data-drop` of `target`, while the card that is being dragged may be dropped on it.
    fn drop_name(self, target: Target) -> impl Fn() -> Option<String> + Copy {
        move || {
            let name = dragging::name(target);
            self.drops.read().iter().any(|(other, _)| *other == name).then_some(name)
        }
    }

    fn choose(self, action: Action) {
        match (action, self.picker.read_untracked().picked.as_slice()) {
            (Action::Call(meal), &[_, Target::Seat(seat)]) => {
                self.session.make(Move::CallFor { seat, meal })
            }
            _ => self.session.make(Move::FirstServed(action)),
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

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Shown {
    Cover,
    Desk,
    Showdown,
    Podium,
}

/// What is under the desk.
#[derive(Clone, Copy, PartialEq)]
enum Cards {
    Hand,
    Fan,
    FaceDown,
}

fn shown(now: &Situation) -> Shown {
    match now.board.view.stage {
        Stage::RoundOver(_) | Stage::MatchOver(_) => Shown::Showdown,
        Stage::Deal if now.awaits_a_phone() => Shown::Cover,
        Stage::Deal => Shown::Desk,
        _ if now.hand.is_some() => Shown::Desk,
        _ => Shown::Cover,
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
    let surface = NodeRef::new();
    let shared = Shared::new(session(), play, first, size_of(surface));
    let is_calling =
        shared.memo(|now| now.picker.picked.first() == Some(&Target::Button(Verb::Call)));
    go_on(shared.session, play, is_calling.into());
    dragging::attend(shared);
    speech::narrate(shared);
    let layout = shared.layout;
    let length = move |pick: fn(Layout) -> f64| move || px(pick(layout.get()));
    Effect::new(move || {
        layout.track();
        shared.faces_outwards.track();
        fit::schedule();
    });
    Effect::new(move || {
        shared.picker.track();
        shared.board.track();
        shared.is_on_podium.get();
        guide_focus();
    });
    let shown =
        shared.memo(move |now| if shared.is_on_podium.get() { Shown::Podium } else { shown(now) });
    let prompt = shared.memo(words::prompt);
    let colour = shared.memo(|now| colour(now.play, now.active()));
    let pictures = Card::VARIANTS.iter().map(|&card| id(card)).chain(["cloche", "tick", "bell"]);
    let ending = Memo::new(move |_| {
        Some(shown.get()).filter(|it| matches!(it, Shown::Showdown | Shown::Podium))
    });
    let is_covered = Memo::new(move |_| shown.get() == Shown::Cover);
    let lower = move || match is_covered.get() {
        true => cover::cover(shared),
        false => view! { {desk::desk(shared)} {cards(shared)} }.into_any(),
    };
    let body = move || {
        match ending.get() {
        Some(Shown::Podium) => podium(shared.session, &play.read_untracked(), prompt.get_untracked()),
        Some(_) => showdown::showdown(shared).into_any(),
        None => view! { {players::players(shared)} {menu::menu(shared)} <div class="lower">{lower}</div> }.into_any(),
    }
    };

    view! {
        <h1 class="spoken">{t!("game-first-served")}</h1>
        <div
            class="first-served"
            class:compact=move || layout.get().compact
            class:outwards=shared.faces_outwards
            node_ref=surface
            style=("--gap", length(|it| it.gap))
            style=("--bar", length(|it| it.bar))
            style=("--player-height", length(|it| it.player))
            style=("--open-hand", length(|it| it.open_hand))
            style=("--menu", length(|it| it.menu))
            style=("--ring-menu", length(|it| it.ring.menu))
            style=("--ring-end", length(|it| it.ring.end))
            style=("--desk", length(|it| it.desk))
            style=("--hand-width", length(|it| it.hand.0))
            style=("--hand", length(|it| it.hand.1))
            style=("--width", length(|it| it.card.0))
            style=("--height", length(|it| it.card.1))
            style=("--player-columns", move || layout.get().player_columns.to_string())
            style=("--card-columns", move || layout.get().card_columns.to_string())
            data-surface=""
            data-shows=move || id(shown.get())
            data-going-on=move || play.read().goes_on_in.is_some()
            data-shape=move || id(layout.get().shape)
            data-step=move || play.read().step.0
            data-stage=move || id(shared.board.read().view.stage)
        >
            <div class="bar">
                <p class="prompt fit" data-colour=colour>{prompt}</p>
                {tools(shared.session, play)}
            </div>
            {body}
        </div>
        <p class="spoken" role="status">{move || log::announcement(&play.read(), prompt.get())}</p>
        {preload(pictures.chain(skit::PICTURES).map(String::from))}
    }
}
