//! A phone that asks for a seat, and going on when one, or its player, is away.

use leptos::prelude::*;
use protocol::{HostingRequest, Level, Move, Seat};

use super::Shared;
use super::layout::Layout;
use super::situation::Situation;
use crate::play::{self, can_use_phones, knocks};
use crate::session::Session;
use crate::text::t;
use crate::widgets::area::{Area, at};
use crate::widgets::button;

const KNOCK: f64 = 62.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Remedy {
    Borrow(Seat),
    StandIn(Seat),
    /// On a phone whose seat a stand-in has.
    Return(Seat),
}

pub(super) fn remedies(now: &Situation) -> Vec<Remedy> {
    let (play, seat) = (now.play, now.active());
    if let Some(own) = play.own_seat {
        return Vec::from_iter(play.actor.is_none().then_some(Remedy::Return(own)));
    }
    let stand_in = play.can_stand_in.contains(seat).then_some(Remedy::StandIn(seat));
    let is_missed = now.awaits_a_phone() && play.away.contains(seat);
    [Remedy::Borrow(seat)].into_iter().chain(stand_in).filter(|_| is_missed).collect()
}

pub(super) fn offer(session: Session, remedy: Remedy) -> AnyView {
    let stand_in = move |seat, level| move || session.make(Move::StandIn { seat, level });
    match remedy {
        Remedy::Borrow(seat) => button("", "cloche", t!("play-here"), move || {
            session.send(HostingRequest::Borrow(seat))
        }),
        Remedy::StandIn(seat) => {
            button("", "cast-robi", t!("stand-in"), stand_in(seat, Some(Level::Cook)))
        }
        Remedy::Return(seat) => {
            button("primary", "icon-play", t!("i-am-back"), stand_in(seat, None))
        }
    }
}

/// It hangs over the tickets, or after a round over the meal, and so is never on the prompt.
pub(super) fn knock(shared: Shared) -> Option<AnyView> {
    let area = Memo::new(move |_| {
        let Layout { screen: (width, height), places, .. } = shared.layout.get();
        let whole = Area { x: 0.0, y: height * 0.22, width, height };
        let room = if shared.board.read().view.stage.win().is_some() { whole } else { places.rail };
        Area { height: KNOCK, ..room }
    });
    let knocks = move || (!shared.session.is_paused()).then(|| knocks(shared.session));
    can_use_phones(&shared.play.read_untracked())
        .then(|| view! { <div class="placed knocks" use:at=area>{knocks}</div> }.into_any())
}

/// Why the phone that the table waits for may be away.
pub(super) fn obstacle(shared: Shared) -> Option<String> {
    let is_missed = shared.with(|now| now.awaits_a_phone() && now.play.away.contains(now.active()));
    let cause = shared.session.scene.read().hosting.sign.as_ref()?.obstacle.clone();
    cause.filter(|_| is_missed).map(play::obstacle)
}
