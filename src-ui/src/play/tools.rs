//! The round buttons beside a game.

use leptos::prelude::*;
use protocol::{Move, Play};

use super::is_unaided;
use super::narration::speech_switch;
use crate::session::{Dialog, Session, voice};
use crate::text::t;
use crate::widgets::icon_button;

/// A replay has its own, outside the game.
pub(crate) fn tool_count(play: &Play) -> usize {
    if play.replay.is_some() { 0 } else { 4 }
}

/// `put_down` lets go of whatever is picked, or a hint could not show the chef's choice. A phone
/// has a tool of its own in place of the switch for speech.
pub(crate) fn tools(
    session: Session,
    play: Memo<Play>,
    put_down: impl Fn() + 'static,
    on_a_phone: Option<AnyView>,
) -> Option<impl IntoView> {
    play.read_untracked().replay.is_none().then_some(())?;
    let can_take_back = Memo::new(move |_| play.read().can_take_back);
    let must_spot = is_unaided(session, play, |play| {
        play.options.spot_it_yourself && play.board.kind().has_hands()
    });
    let can_hint = Memo::new(move |_| play.read().can_hint && !must_spot.get());
    let has_trouble = Memo::new(move |_| {
        session.scene.with(|scene| scene.unsaved.is_some() || !scene.notices.is_empty())
    });
    // One phone cannot pause the table.
    let first = match play.read_untracked().own_seat {
        Some(_) => icon_button("icon-settings", t!("settings"), true, move || {
            session.open(Dialog::Settings)
        }),
        None => icon_button("icon-pause", t!("pause"), true, move || session.pause())
            .attr("data-way-out", "")
            .into_any(),
    };
    let second = on_a_phone.unwrap_or_else(|| speech_switch(session, voice(), play));
    let hint = move || {
        put_down();
        session.make(Move::Hint);
    };
    Some(view! {
        <div class="tools" class:troubled=has_trouble>
            {first}
            {second}
            {icon_button("icon-undo", t!("take-back"), can_take_back, move || session.make(Move::TakeBack))}
            {icon_button("icon-hint", t!("hint"), can_hint, hint).attr("data-hint", "")}
        </div>
    })
}
