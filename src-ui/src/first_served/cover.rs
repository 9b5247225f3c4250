//! The cover, which names who takes the tablet next.

use leptos::prelude::*;
use protocol::{Move, Player, Seat};

use super::Shared;
use super::desk::notepad;
use crate::platform::timer::Timer;
use crate::text::t;
use crate::widgets::{art, badge, guide_focus, id, redraw};

/// Longer than any double tap, so that the last player cannot lift the next one's cover.
const LOCKED_MS: f64 = 900.0;

pub(super) fn cover(shared: Shared) -> AnyView {
    let handover = Memo::new(move |_| shared.board.read().handover);
    let unlocked = RwSignal::new(false);
    let timer = Timer::new();
    // The tap that closes a dialog must not lift it either.
    Effect::new(move || {
        handover.track();
        unlocked.set(false);
        timer.stop();
        if !shared.session.is_paused() {
            timer.start(LOCKED_MS, move || {
                unlocked.set(true);
                guide_focus();
            });
        }
    });
    let next = move || {
        let seat = handover.get()?.to;
        Some((seat, shared.play.read().players.get(seat.index())?.clone()))
    };
    let draw = move |(seat, player): (Seat, Player)| {
        view! {
            <div class="cover" data-colour=id(player.colour)>
                <div class="cover-words" class:alone=move || shared.notes.read().is_empty()>
                    {badge(player.colour, player.symbol)}
                    <h2 class="fit">{t!("cover-title", name = player.name.clone())}</h2>
                    {notepad(shared)}
                </div>
                <button class="lift next" disabled=move || !unlocked.get() on:click=move |_| shared.session.make(Move::Lift(seat))>
                    {art("cloche")}
                    <span class="fit">{t!("lift", name = player.name)}</span>
                </button>
            </div>
        }
    };
    redraw(next, move |next| next.map(draw))
}
