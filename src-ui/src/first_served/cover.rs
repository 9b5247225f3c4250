//! The cover: the public table between two hands. It names who is next, and shows the last turns.

use leptos::prelude::*;
use protocol::{Move, Seat};

use super::{Shared, desk, on_phones, turns, words};
use crate::play::{can_use_phones, colour, hurry_button, name, use_phones};
use crate::session::Dialog;
use crate::text::t;
use crate::widgets::{art, badge, redraw};

#[derive(Clone, PartialEq)]
enum Offer {
    Lift(Seat, String),
    Phone,
    Hurry,
}

pub(super) fn cover(shared: Shared) -> AnyView {
    let next = shared.memo(|now| now.play.players.get(now.active().index()).cloned());
    let was_seen = shared.memo(words::was_uncovered_before);
    let offer = move || {
        shared.with(|now| match now.board.handover {
            Some(next) => Offer::Lift(next.to, name(now.play, next.to)),
            None if now.awaits_a_phone() => Offer::Phone,
            None => Offer::Hurry,
        })
    };
    let phones = can_use_phones(&shared.play.read_untracked())
        .then(|| use_phones(shared.session, move || shared.session.open(Dialog::Phones)));
    let lift = move |seat: Seat, name: String| {
        view! {
            <button class="lift next" data-reveals=seat.index() on:click=move |_| shared.session.make(Move::Lift(seat))>
                {art("cloche")}
                <span class="fit">{t!("lift", name = name)}</span>
            </button>
        }
        .into_any()
    };
    view! {
        <div class="cover" data-colour=shared.memo(|now| colour(now.play, now.active()))>
            <div class="cover-words">
                {move || next.read().as_ref().map(badge)}
                <div class="fit">
                    <h2>{shared.memo(words::wanted)}</h2>
                    {move || was_seen.get().then(|| view! { <p>{art("icon-eye")} " " {t!("uncovered-before")}</p> })}
                </div>
                {shared.skits.stage()}
            </div>
            <div class="cover-table">{desk::piles(shared)} {turns::turns(shared)} {phones}</div>
            {redraw(offer, move |offer| match offer {
                Offer::Lift(seat, name) => lift(seat, name),
                Offer::Phone => on_phones::awaited(shared),
                Offer::Hurry => hurry_button(),
            })}
        </div>
    }
    .into_any()
}
