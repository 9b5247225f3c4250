//! The round buttons beside a game.

use leptos::prelude::*;
use protocol::{Move, Play};

use super::narration::speech_switch;
use crate::session::{Dialog, Session, voice};
use crate::text::t;
use crate::widgets::icon_button;

/// A replay has its own, outside the game.
pub(crate) fn tool_count(play: &Play) -> usize {
    if play.replay.is_some() { 0 } else { 4 }
}

/// `put_down` lets go of whatever is picked, or a hint could not show the chef's choice.
pub(crate) fn tools(
    session: Session,
    play: Memo<Play>,
    put_down: impl Fn() + 'static,
) -> Option<impl IntoView> {
    let kind = play.with_untracked(|play| play.replay.is_none().then(|| play.board.kind()))?;
    let can_take_back = Memo::new(move |_| play.read().can_take_back);
    let can_hint = Memo::new(move |_| play.read().can_hint);
    let has_trouble = Memo::new(move |_| {
        session.scene.with(|scene| scene.unsaved.is_some() || !scene.notices.is_empty())
    });
    // One phone cannot pause the table.
    let first = match play.read_untracked().own_seat {
        Some(_) => icon_button("icon-settings", t!("settings"), true, move || {
            session.open(Dialog::Settings)
        }),
        None => icon_button("icon-pause", t!("pause"), true, move || session.pause()),
    };
    // The shared screen has the rules under Pause.
    let second = match voice() {
        Some(voice) => speech_switch(session, voice, play),
        None => {
            icon_button("icon-rules", t!("rules"), true, move || session.open(Dialog::Rules(kind)))
        }
    };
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
