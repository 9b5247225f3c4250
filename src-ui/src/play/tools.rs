//! The round buttons beside a game or a replay.

use leptos::prelude::*;
use protocol::{Move, Play, ReplayPosition, Request};

use crate::platform::timer::Timer;
use crate::session::{Dialog, Session};
use crate::text::t;
use crate::widgets::{art, icon_button, repeating};

/// How long a replay that is running stays on each move.
const FRAME_MS: f64 = 1400.0;

pub(crate) fn tool_count(play: &Play) -> usize {
    if play.replay.is_some() { 6 } else { 4 }
}

pub(crate) fn tools(session: Session, play: Memo<Play>) -> impl IntoView {
    let replaying = play.read_untracked().replay.is_some();
    let buttons = if replaying { for_replay(session, play) } else { for_game(session, play) };
    let has_trouble = Memo::new(move |_| {
        session.scene.with(|scene| scene.unsaved.is_some() || !scene.notices.is_empty())
    });
    view! { <div class="tools" class:replaying=replaying class:troubled=has_trouble>{buttons}</div> }
}

fn for_game(session: Session, play: Memo<Play>) -> Vec<AnyView> {
    let kind = play.read_untracked().board.kind();
    let can_take_back = Memo::new(move |_| play.read().can_take_back);
    let can_hint = Memo::new(move |_| play.read().can_hint);
    vec![
        icon_button("icon-pause", t!("pause"), true, move || session.pause()),
        icon_button("icon-rules", t!("rules"), true, move || session.open(Dialog::Rules(kind))),
        icon_button("icon-undo", t!("take-back"), can_take_back, move || {
            session.make(Move::TakeBack)
        }),
        icon_button("icon-hint", t!("hint"), can_hint, move || session.make(Move::Hint)),
    ]
}

fn for_replay(session: Session, play: Memo<Play>) -> Vec<AnyView> {
    type Frame = fn(ReplayPosition) -> usize;
    let next: Frame = |at| at.last.min(at.frame + 1);
    let request = move |frame: Frame| {
        let at = play.read().replay.filter(|&at| frame(at) != at.frame)?;
        Some(Request::Replay { id: at.id, frame: frame(at) })
    };

    let (running, timer) = (RwSignal::new(false), Timer::new());
    Effect::new(move || match request(next) {
        _ if !running.get() => timer.stop(),
        Some(request) => timer.start(FRAME_MS, move || session.send(request)),
        None => running.set(false),
    });
    let go_to = move |frame| untrack(|| request(frame)).into_iter().for_each(|to| session.send(to));
    let run_or_stop = move |_| {
        running.update(|running| *running = !*running);
        if running.get_untracked() {
            go_to(next);
        }
    };
    let label = move || if running.get() { t!("pause") } else { t!("replay-run") };
    let run = view! {
        <button class="button round primary" aria-label=label title=label disabled=move || request(next).is_none() on:click=run_or_stop>
            {move || art(if running.get() { "icon-pause" } else { "icon-play" })}
        </button>
    };
    let step = |icon, label, frame: Frame| {
        icon_button(icon, label, Memo::new(move |_| request(frame).is_some()), move || {
            running.set(false);
            go_to(frame);
        })
    };
    vec![
        step("icon-first", t!("replay-first"), |_| 0),
        repeating(step("icon-previous", t!("replay-previous"), |at| at.frame.saturating_sub(1))),
        run.into_any(),
        repeating(step("icon-next", t!("replay-next"), next)),
        step("icon-last", t!("replay-last"), |at| at.last),
        icon_button("icon-close", t!("replay-close"), true, move || {
            running.set(false);
            session.back();
        }),
    ]
}
