//! The end of a game or a round.

use leptos::prelude::*;
use protocol::{Move, Play, Request, Seat, Setup, Shift};

use super::ForThisStep;
use crate::platform::memory::{recall, remember};
use crate::session::{Dialog, Page, Session};
use crate::text::t;
use crate::widgets::button;

const CONFETTI: usize = 28;

const PODIUM: &str = "podium";

/// Whether the showdown of a match's last round has been left for the podium. That outlasts a
/// replay and a reload.
#[derive(Clone, Copy)]
pub(crate) struct WayToThePodium {
    session: Session,
    play: Memo<Play>,
    has_gone: ForThisStep<bool>,
}

impl WayToThePodium {
    pub(crate) fn new(session: Session, play: Memo<Play>) -> WayToThePodium {
        WayToThePodium { session, play, has_gone: ForThisStep::new(play) }
    }

    pub(crate) fn is_reached(self) -> bool {
        let Play { finished, own_seat, .. } = *self.play.read();
        let is_led_there = own_seat.is_some() && self.session.is_at_podium.get();
        self.has_gone.get() || is_led_there || (finished.is_some() && finished == recall(PODIUM))
    }

    pub(crate) fn go(self) {
        self.play.read_untracked().finished.inspect(|id| remember(PODIUM, id));
        self.has_gone.set(true);
    }
}

/// The table as it is, to start afresh.
pub(crate) fn same_table(play: &Play) -> Setup {
    Setup {
        game: play.board.kind(),
        players: play.players.clone(),
        first: None,
        options: play.options,
    }
}

/// The next shift after a win, and otherwise the same again.
fn next_shift(session: Session, play: &Play, shift: Shift) -> Option<AnyView> {
    let has_won = play.podium.iter().any(|award| award.seat == Seat::FIRST && award.place == 1);
    let (icon, label, shift) = match shift.next().filter(|_| has_won) {
        Some(next) => ("ladder", t!("next-shift"), next),
        None => ("icon-play", t!("play-again"), shift),
    };
    let briefing = Dialog::Briefing(shift, play.players.first()?.clone());
    Some(button("primary next", icon, label, move || session.open(briefing.clone())))
}

/// The way on from a game or round that has been won.
pub(crate) fn onwards(session: Session, play: &Play) -> AnyView {
    let setup = same_table(play);
    if let Some(shift) = play.shift.filter(|_| play.own_seat.is_none()) {
        next_shift(session, play, shift).into_any()
    } else if play.own_seat.is_some() {
        view! { <p class="at-the-table fit">{t!("goes-on-at-the-table")}</p> }.into_any()
    } else if play.tutorial {
        button("primary next", "icon-people", t!("play-for-real"), move || {
            session.page.set(Page::Setup(setup.game));
            session.leave();
        })
    } else if play.podium.is_empty() {
        button("primary next", "icon-play", t!("next-round"), move || session.make(Move::NextRound))
    } else {
        button("primary next", "icon-play", t!("play-again"), move || {
            session.send(Request::Start(setup.clone()))
        })
    }
}

/// All that can be done after a win, with `first` the largest.
pub(crate) fn afterwards(session: Session, play: &Play, first: AnyView) -> AnyView {
    let others = play.finished.map(|id| {
        view! {
            {button("", "icon-eye", t!("replay"), move || session.send(Request::Replay { id, frame: 0 }))}
            {play.shift.is_none().then(|| button("", "chair", t!("chairs"), move || session.open(Dialog::Chairs)))}
        }
    });
    let last = match play.own_seat {
        Some(_) => {
            button("react", "say-heart", t!("react"), move || session.open(Dialog::Reactions))
        }
        None => button("", "icon-home", t!("home"), move || session.leave())
            .attr("data-way-out", "")
            .into_any(),
    };
    view! { <div class="afterwards">{first} {others} {last}</div> }.into_any()
}

pub(crate) fn confetti() -> impl IntoView {
    let pieces = (0..CONFETTI).map(|piece| {
        // Two strides that share no factor with the count scatter the pieces in place and time.
        let (place, time) = (piece * 11 % CONFETTI, piece * 5 % CONFETTI);
        view! { <i style:left=format!("{}%", place * 100 / CONFETTI) style:animation-delay=format!("{}ms", time * 40) /> }
    });
    view! { <div class="confetti" aria-hidden="true">{pieces.collect_view()}</div> }
}
