//! The cover, which names who takes the tablet next.

use leptos::prelude::*;
use protocol::Move;

use super::desk::notepad;
use super::{Shared, words};
use crate::platform::lifecycle::guide_focus;
use crate::platform::timer::Timer;
use crate::text::t;
use crate::widgets::{art, badge, id};

/// Longer than any double tap, so that the last player cannot lift the next one's cover.
const LOCKED_MS: f64 = 900.0;

#[component]
pub(super) fn Cover(shared: Shared) -> impl IntoView {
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
    move || {
        let handover = handover.get()?;
        let player = shared.play.read().players.get(handover.to.index())?.clone();
        let lift = move |_| shared.session.make(Move::Lift(handover.to));
        Some(view! {
            <div class="cover" data-colour=id(player.colour)>
                <div class="cover-words">
                    {badge(player.colour, player.symbol)}
                    <h2 class="fit">{t!("cover-title", name = player.name.clone())}</h2>
                    {notepad(words::notes(shared))}
                </div>
                <button class="lift next" disabled=move || !unlocked.get() on:click=lift>
                    {art("cloche")}
                    <span class="fit">{t!("lift", name = player.name)}</span>
                </button>
            </div>
        })
    }
}
