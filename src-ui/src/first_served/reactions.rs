//! The pictures that players send from their phones, each over its sender.

use leptos::prelude::*;
use protocol::{Reacted, Seat};

use super::Shared;
use crate::platform::timer::Timer;
use crate::text::{t, word};
use crate::widgets::area::{Area, at};
use crate::widgets::{art, art_name, badge, redraw};

const SHOWN_MS: f64 = 3000.0;

pub(super) fn reactions(shared: Shared) -> AnyView {
    let seats = Seat::all(shared.play.read_untracked().players.len());
    seats.map(|seat| reaction(shared, seat)).collect_view().into_any()
}

fn reaction(shared: Shared, seat: Seat) -> AnyView {
    let player = move || shared.play.read().players.get(seat.index()).cloned();
    let latest = Memo::new(move |_| {
        let id = player()?.id;
        shared.session.scene.read().hosting.reactions.iter().rfind(|it| it.player == id).copied()
    });
    let (over, timer) = (RwSignal::new(latest.get_untracked()), Timer::new());
    let draw = move |reacted: Option<Reacted>| {
        let (Reacted { reaction, .. }, player) = (reacted?, untrack(player)?);
        timer.start(SHOWN_MS, move || over.set(reacted));
        let label = t!("reacts", name = player.name.clone(), reaction = word::reaction(reaction));
        Some(view! {
            <div class="placed reaction" role="status" use:at=Memo::new(move |_| place(shared, seat))>
                {art(&art_name("say-", reaction))} {badge(&player)} <span class="spoken">{label}</span>
            </div>
        })
    };
    redraw(move || latest.get().filter(|&it| Some(it) != over.get()), draw)
}

/// Once a round is over nobody has a seat, and the pictures go in a row.
fn place(shared: Shared, seat: Seat) -> Area {
    let (layout, players) = (shared.layout.get(), shared.play.read().players.len());
    let ((width, height), sits) = (layout.screen, shared.with(|now| now.sits(seat)));
    let size = (width.min(height) * 0.16).clamp(60.0, 150.0);
    let (x, y) = match (shared.board.read().view.stage.win(), layout.seat(sits)) {
        (Some(_), _) => (width * (seat.index() as f64 + 0.5) / players as f64, height * 0.4),
        (None, seat) => (seat.centre().0 + size * 0.4, seat.y),
    };
    Area::around((x.max(size / 2.0).min(width - size / 2.0), y.max(size / 2.0)), (size, size))
}
