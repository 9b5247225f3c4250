//! The cover: the public table between two hands. It names who is next, and shows the last turns.

use leptos::prelude::*;
use protocol::{Move, Seat};

use super::{Shared, desk, turns, words};
use crate::play::{colour, hurry_button, name};
use crate::text::t;
use crate::widgets::{art, badge, redraw};

pub(super) fn cover(shared: Shared) -> AnyView {
    let next = shared
        .memo(|now| now.play.players.get(now.active().index()).map(|it| (it.colour, it.symbol)));
    let was_seen = shared.memo(words::was_uncovered_before);
    let lifter = move || {
        let seat = shared.board.read().handover?.to;
        Some((seat, name(&shared.play.read(), seat)))
    };
    let lift = move |(seat, name): (Seat, String)| {
        view! {
            <button class="lift next" on:click=move |_| shared.session.make(Move::Lift(seat))>
                {art("cloche")}
                <span class="fit">{t!("lift", name = name)}</span>
            </button>
        }
        .into_any()
    };
    view! {
        <div class="cover" data-colour=shared.memo(|now| colour(now.play, now.active()))>
            <div class="cover-words">
                {move || next.get().map(|(colour, symbol)| badge(colour, symbol))}
                <div class="fit">
                    <h2>{shared.memo(words::wanted)}</h2>
                    {move || was_seen.get().then(|| view! { <p>{art("icon-eye")} " " {t!("uncovered-before")}</p> })}
                </div>
                {shared.skits.stage()}
            </div>
            <div class="cover-table">{desk::piles(shared)} {turns::turns(shared)}</div>
            {redraw(lifter, move |lifter| lifter.map_or_else(hurry_button, lift))}
        </div>
    }
    .into_any()
}
