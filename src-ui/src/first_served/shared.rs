//! What every part of the scene reads, and the few things that any of them may do.

use leptos::prelude::*;
use protocol::first_served::{Action, Card, Event, Hand, Meals, Nearness, Stage};
use protocol::{Board, FirstServedBoard, Move, Play, Seat};

use super::drops::{self, Carried, Drops, Spot};
use super::fan::Fan;
use super::layout::{Layout, Sits};
use super::order;
use super::places::{Bell, Company};
use super::situation::{Situation, Topic};
use super::targets::{self, Target};
use crate::picking::{Picker, Tapped};
use crate::play::skit::Skits;
use crate::play::victory::WayToThePodium;
use crate::play::{ForThisStep, latest, tool_count};
use crate::session::Session;
use crate::widgets::area::Area;
use crate::widgets::room::Size;

#[derive(Clone, Copy)]
pub(super) struct Shared {
    pub(super) session: Session,
    pub(super) play: Memo<Play>,
    pub(super) board: Memo<FirstServedBoard>,
    pub(super) layout: Memo<Layout>,
    pub(super) fan: Memo<Fan>,
    /// The hand that is shown large.
    pub(super) hand: Memo<Option<Hand>>,
    pub(super) nearest: Memo<Option<Nearness>>,
    /// The places of its cards, from left to right.
    pub(super) order: Memo<Vec<usize>>,
    /// An order that the table has yet to confirm.
    pub(super) arranged: ForThisStep<Option<Vec<Card>>>,
    pub(super) picker: Memo<Picker<Target, Action>>,
    pub(super) picked: ForThisStep<Vec<Target>>,
    pub(super) reading: ForThisStep<Option<Topic>>,
    /// The menu that a dealing person has so far, which starts as the smallest allowed.
    pub(super) menu_to_deal: Memo<Option<Meals>>,
    /// The dealer's menu, once they have changed it.
    pub(super) draft: ForThisStep<Option<Meals>>,
    /// The seat that was tapped in a replay.
    pub(super) followed: ForThisStep<Option<Seat>>,
    pub(super) carried: RwSignal<Option<Carried>>,
    pub(super) drops: Memo<Drops>,
    /// The place of the card that has just been let go for a move.
    pub(super) thrown: ForThisStep<Option<usize>>,
    pub(super) podium: WayToThePodium,
    pub(super) skits: Skits,
    sources: Sources,
}

impl Shared {
    pub(super) fn new(
        session: Session,
        play: Memo<Play>,
        first: FirstServedBoard,
        size: ReadSignal<Size>,
    ) -> Shared {
        let board = Memo::new(move |_| match &play.read().board {
            Board::FirstServed(board) => board.clone(),
            Board::OrdersUp(_) => first.clone(),
        });
        let (picked, followed) = (ForThisStep::new(play), ForThisStep::<Option<Seat>>::new(play));
        let hand = Memo::new(move |_| large_hand(&play.read(), &board.read(), followed.get()));
        let picker = Memo::new(move |_| targets::picker(&play.read(), &board.read(), picked.get()));
        let sources = Memo::new(move |_| (play.get(), board.get(), hand.get(), picker.get()));
        let company = Memo::new(move |_| look_at(sources, company));
        let layout = Memo::new(move |_| Layout::new(size.get(), company.get()));
        let nearest = Memo::new(move |_| hand.read().as_ref()?.nearest(board.read().view.menu.on));
        let arranged = ForThisStep::<Option<Vec<Card>>>::new(play);
        let order = Memo::new(move |_| {
            match (&*hand.read(), arranged.get().or(board.read().arranged.clone())) {
                (Some(hand), Some(cards)) => order::as_arranged(hand, &cards),
                (Some(hand), None) => order::in_order(hand, nearest.get()),
                (None, _) => Vec::new(),
            }
        });
        let draft = ForThisStep::<Option<Meals>>::new(play);
        let carried = RwSignal::new(None::<Carried>);
        // A card that another player's move has taken is no longer there to be carried.
        Effect::new(move || {
            hand.track();
            carried.maybe_update(|carried| carried.take().is_some());
        });
        let carried_place = Memo::new(move |_| carried.get().map(|it| it.place));
        Shared {
            session,
            play,
            board,
            layout,
            fan: Memo::new(move |_| {
                layout.with(|it| Fan::new((it.places.hand.width, it.places.hand.height)))
            }),
            hand,
            nearest,
            order,
            arranged,
            picker,
            picked,
            reading: ForThisStep::new(play),
            menu_to_deal: Memo::new(move |_| {
                look_at(sources, |now| now.first_menu()).map(|it| draft.get().unwrap_or(it))
            }),
            draft,
            followed,
            carried,
            drops: Memo::new(move |_| {
                let drops = |place| look_at(sources, |now| drops::drops(now, place));
                carried_place.get().map(drops).unwrap_or_default()
            }),
            thrown: ForThisStep::new(play),
            podium: WayToThePodium::new(session, play),
            skits: Skits::new(session, play),
            sources,
        }
    }

    pub(super) fn with<T>(self, look: impl FnOnce(&Situation) -> T) -> T {
        look_at(self.sources, look)
    }

    pub(super) fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        look: impl Fn(&Situation) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.with(&look))
    }

    pub(super) fn area(self, pick: fn(&Layout) -> Area) -> Memo<Area> {
        let layout = self.layout;
        Memo::new(move |_| pick(&layout.read()))
    }

    pub(super) fn tap(self, target: Target) {
        self.reading.set(None);
        match self.picker.with_untracked(|picker| targets::tap(picker, target)) {
            Tapped::Chose(action) => self.choose(action),
            Tapped::Picked(picked) => self.picked.set(picked),
            Tapped::NotOffered => {
                self.reading.set(untrack(|| self.with(|now| now.card(target))).map(Topic::Card))
            }
        }
    }

    pub(super) fn choose(self, action: Action) {
        match (action, self.picker.read_untracked().picked.as_slice()) {
            (Action::Call(meal), &[_, Target::Seat(seat)]) => {
                self.session.make(Move::CallFor { seat, meal })
            }
            _ => self.session.make(Move::FirstServed(action)),
        }
    }

    pub(super) fn put_down(self) {
        self.picked.set(Vec::new());
        self.reading.set(None);
    }

    pub(super) fn set_aside(self, card: Option<Card>) {
        self.picked.set(Vec::new());
        self.reading.set(card.map(|_| Topic::Spare));
        self.session.make(Move::SetAside(card));
    }

    pub(super) fn takes_a_drop(self, spot: Spot) -> bool {
        self.drops.read().iter().any(|(other, _)| *other == spot)
    }

    /// The `data-drop` of `spot`, while the card that is being carried may be dropped on it.
    pub(super) fn drop_name(self, spot: Spot) -> impl Fn() -> Option<String> + Copy {
        move || self.takes_a_drop(spot).then(|| spot.name())
    }
}

/// One memo, since each part of the scene pays for every memo that it listens to.
type Sources = Memo<(Play, FirstServedBoard, Option<Hand>, Picker<Target, Action>)>;

fn look_at<T>(sources: Sources, look: impl FnOnce(&Situation) -> T) -> T {
    let (play, board, hand, picker) = &*sources.read();
    look(&Situation { play, board, hand: hand.as_ref(), picker })
}

/// A replay shows that of whoever made its move, unless another is `followed`.
fn large_hand(play: &Play, board: &FirstServedBoard, followed: Option<Seat>) -> Option<Hand> {
    let mover = latest(&board.log, play.fresh).iter().find_map(|event| match *event {
        Event::Drew { seat, .. }
        | Event::Discarded { seat, .. }
        | Event::Played { seat, .. }
        | Event::Took { seat, .. }
        | Event::Gave { seat, .. }
        | Event::Dropped { seat, .. }
        | Event::CalledWrong { seat, .. } => Some(seat),
        _ => None,
    });
    let seat = followed.or(mover).unwrap_or(board.view.turn);
    let replayed = board.open_hand(seat).filter(|_| play.replay.is_some());
    board.view.hand.as_ref().or(replayed).filter(|hand| !hand.cards.is_empty()).cloned()
}

fn company(now: &Situation) -> Company {
    let Situation { play, board, .. } = now;
    let may_call = board.actions.iter().any(|action| matches!(action, Action::Call(_)));
    Company {
        players: play.players.len(),
        across: Seat::all(play.players.len())
            .filter(|&it| matches!(now.sits(it), Sits::Across(_)))
            .count(),
        has_near: now.near().is_some(),
        open_hands: !board.open_hands.is_empty(),
        tools: tool_count(play),
        bell: match board.view.stage {
            Stage::Call if may_call => Bell::Due,
            _ if board.view.spot_it_yourself && now.near().is_some() => Bell::Ready,
            _ => Bell::Idle,
        },
    }
}
