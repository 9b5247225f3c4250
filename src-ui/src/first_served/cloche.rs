//! The cloche that covers the near player's hand. Their face is on it.

use leptos::prelude::*;
use protocol::{Move, Seat};

use super::Shared;
use crate::play::{colour, name};
use crate::text::t;
use crate::widgets::area::at;
use crate::widgets::redraw;

pub(super) fn cloche(shared: Shared) -> impl IntoView {
    let is_down = shared.memo(|now| now.is_covered());
    let owner = shared.memo(|now| Some(name(now.play, now.near().filter(|_| now.is_covered())?)));
    let next = move || {
        let to = shared.board.read().handover.filter(|_| is_down.get())?.to;
        Some((to, name(&shared.play.read(), to)))
    };
    let lift = move |(seat, name): (Seat, String)| {
        view! {
            <button class="lift next" data-reveals=seat.index() on:click=move |_| shared.session.make(Move::Lift(seat))>
                <span class="fit">{t!("lift", name = name)}</span>
            </button>
        }
    };
    view! {
        <div class="placed cloche" class:cover=is_down data-colour=shared.memo(|now| colour(now.play, now.near()?)) use:at=shared.area(|it| it.cloche())>
            <div class="dome" aria-hidden="true"><bdi class="name fit">{owner}</bdi> <i class="tray" /></div>
            {redraw(next, move |next| next.map(lift))}
        </div>
    }
}
