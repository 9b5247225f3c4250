//! The words in front of one side of the table.

use leptos::prelude::*;
use protocol::orders_up::Stage;

use super::place::Place;
use super::situation::Situation;
use super::spot::Spot;
use super::{Shared, placed, skits};
use crate::play::colour;
use crate::widgets::room::Side;

/// A smaller strip, in square pixels, has no room for the news beside a prompt.
const ROOM_FOR_BOTH: f64 = 20_000.0;

/// What has just happened, and for the side to move, what to do. The bell is for everyone, so
/// then every side is prompted, in nobody's colour.
pub(super) fn strip(
    shared: Shared,
    side: Side,
    place: Place,
    news: Memo<String>,
    spot: Memo<Option<Spot>>,
) -> AnyView {
    let upright = shared.layout.read_untracked().upright;
    let bell_is_live = |now: &Situation| now.board.view.stage == Stage::Bell;
    let prompts = shared.memo(move |now| match upright {
        true => side == Side::Bottom,
        false => bell_is_live(now) || side == shared.active_seat(now).0,
    });
    let prompt = Memo::new(move |_| shared.prompt(|seat| upright || shared.seat(seat).0 == side));
    let holds_one = upright || place.width * place.height < ROOM_FOR_BOTH;
    let has_news = move || !(news.read().is_empty() || holds_one && prompts.get());
    let has_skit = move || {
        spot.get() == Some(Spot::Strips) && shared.skits.showing().is_some() && !prompts.get()
    };
    let colour =
        shared.memo(move |now| colour(now.play, now.active()).filter(|_| !bell_is_live(now)));
    let content = view! {
        <Show when=has_news>
            <p class="news fit" class:coach=move || shared.play.read().tutorial>{news}</p>
        </Show>
        <Show when=move || prompts.get()>
            <p class="prompt fit" data-colour=colour>{prompt}</p>
        </Show>
        <Show when=has_skit>{skits::stage(shared)}</Show>
    };
    placed("strip", move || place, content)
}
