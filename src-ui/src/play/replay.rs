//! What lies round a replayed game: its slider, its buttons and its log.

use leptos::prelude::*;
use protocol::{Play, ReplayPosition, Request};

use super::log;
use crate::platform::timer::Timer;
use crate::session::{Dialog, Session};
use crate::text::t;
use crate::widgets::{art, icon_button, repeating};

/// How long a replay that is running stays on each move.
const FRAME_MS: f64 = 1400.0;

/// Where a button goes, from a position and the big moments.
type Jump = fn(ReplayPosition, &[usize]) -> usize;

const NEXT: Jump = |at, _| at.last.min(at.frame + 1);
const PREVIOUS: Jump = |at, _| at.frame.saturating_sub(1);
const NEXT_MOMENT: Jump =
    |at, moments| moments.iter().copied().find(|&frame| frame > at.frame).unwrap_or(at.last);
const PREVIOUS_MOMENT: Jump =
    |at, moments| moments.iter().copied().rfind(|&frame| frame < at.frame).unwrap_or(0);

pub(crate) fn replayed(session: Session, play: Memo<Play>, game: AnyView) -> AnyView {
    let running = RwSignal::new(false);
    view! {
        <div class="replay">
            <div class="replayed"><div>{game}</div></div>
            <section class="story" tabindex="0" aria-label=t!("log")>{log::list(session)}</section>
            <div class="replaying">{slider(session, play, running)} {buttons(session, play, running)}</div>
        </div>
    }
    .into_any()
}

fn slider(session: Session, play: Memo<Play>, running: RwSignal<bool>) -> Option<impl IntoView> {
    let Play { replay, moments, .. } = play.get_untracked();
    let ReplayPosition { id, last, .. } = replay?;
    let frame = move || play.read().replay.map_or(0, |at| at.frame);
    let go_to = move |event| {
        running.set(false);
        if let Ok(frame) = event_target_value(&event).parse() {
            session.send(Request::Replay { id, frame });
        }
    };
    // A quick slide skips frames rather than queue them, and its end always counts.
    let slide = move |event| {
        if !session.is_waiting() {
            go_to(event);
        }
    };
    let marks = moments
        .into_iter()
        .map(|at| view! { <i style:left=format!("{}%", (at * 1000 / last) as f64 / 10.0) /> });
    Some(view! {
        <div class="slider">
            <span aria-hidden="true">{marks.collect_view()}</span>
            <input type="range" min="0" max=last aria-label=t!("replay-slider") prop:value=frame on:input=slide on:change=go_to />
        </div>
    })
}

fn buttons(session: Session, play: Memo<Play>, running: RwSignal<bool>) -> impl IntoView {
    let request = move |jump: Jump| {
        let play = play.read();
        let at = play.replay?;
        let frame = jump(at, &play.moments);
        (frame != at.frame).then_some(Request::Replay { id: at.id, frame })
    };
    let timer = Timer::new();
    Effect::new(move || match request(NEXT) {
        _ if !running.get() || session.is_paused() => timer.stop(),
        Some(request) => timer.start(FRAME_MS, move || session.send(request)),
        None => running.set(false),
    });
    let go_to = move |jump| untrack(|| request(jump)).into_iter().for_each(|to| session.send(to));
    let run_or_stop = move |_| {
        running.update(|running| *running = !*running);
        if running.get_untracked() {
            go_to(NEXT);
        }
    };
    let label = move || if running.get() { t!("pause") } else { t!("replay-run") };
    let step = |icon, label, jump: Jump| {
        repeating(icon_button(
            icon,
            label,
            Memo::new(move |_| request(jump).is_some()),
            move || {
                running.set(false);
                go_to(jump);
            },
        ))
    };
    let close = move || {
        running.set(false);
        session.back();
    };
    view! {
        <div class="tools">
            <span class="if-wide">{step("icon-first", t!("replay-first"), |_, _| 0)}</span>
            {step("icon-previous-moment", t!("replay-previous-moment"), PREVIOUS_MOMENT)}
            {step("icon-previous", t!("replay-previous"), PREVIOUS)}
            <button class="button round primary" aria-label=label title=label disabled=move || request(NEXT).is_none() on:click=run_or_stop>
                {move || art(if running.get() { "icon-pause" } else { "icon-play" })}
            </button>
            {step("icon-next", t!("replay-next"), NEXT)}
            {step("icon-next-moment", t!("replay-next-moment"), NEXT_MOMENT)}
            <span class="if-wide">{step("icon-last", t!("replay-last"), |at, _| at.last)}</span>
            <span class="unless-wide">{icon_button("icon-log", t!("log"), true, move || session.open(Dialog::Log))}</span>
            {icon_button("icon-close", t!("replay-close"), true, close)}
        </div>
    }
}

#[test]
fn a_jump_goes_to_the_next_big_moment_or_else_to_the_end() {
    let jumps = [0, 4, 5, 9].map(|frame| {
        let at = ReplayPosition { id: protocol::GameId(1), frame, last: 12 };
        [PREVIOUS_MOMENT, NEXT_MOMENT].map(|jump| jump(at, &[4, 9]))
    });
    assert_eq!(jumps, [[0, 4], [0, 9], [4, 9], [4, 12]]);
}
