//! The cover, which names who takes the tablet next.

use leptos::prelude::*;
use protocol::{Move, Player, Seat};

use super::desk::notepad;
use super::{Shared, words};
use crate::text::t;
use crate::widgets::{art, badge, id, redraw};

pub(super) fn cover(shared: Shared) -> AnyView {
    let next = move || {
        let seat = shared.board.read().handover?.to;
        let player = shared.play.read().players.get(seat.index())?.clone();
        Some((seat, player, shared.with(words::wanted)))
    };
    let draw = move |(seat, player, title): (Seat, Player, String)| {
        view! {
            <div class="cover" data-colour=id(player.colour)>
                <div class="cover-words" class:alone=move || shared.notes.read().is_empty()>
                    {badge(player.colour, player.symbol)}
                    <h2 class="fit">{title}</h2>
                    {notepad(shared)}
                </div>
                <button class="lift next" on:click=move |_| shared.session.make(Move::Lift(seat))>
                    {art("cloche")}
                    <span class="fit">{t!("lift", name = player.name)}</span>
                </button>
            </div>
        }
    };
    redraw(next, move |next| next.map(draw))
}
