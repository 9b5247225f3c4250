//! Waiting for a move from a phone, and going on when that phone or its player is away.

use leptos::prelude::*;
use protocol::{HostingRequest, Level, Move, Seat};

use super::situation::Situation;
use crate::session::Session;
use crate::text::t;
use crate::widgets::button;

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
