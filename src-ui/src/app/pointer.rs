//! The hand that shows a player who is stuck what to tap. It goes by what the page offers, and
//! holds no rule.

use leptos::prelude::*;
use web_sys::{Event, HtmlElement};

use super::pointing::Pose;
use crate::platform::timer::Timer;
use crate::platform::{find, intercept, lines_of_text, listen};
use crate::session::Session;
use crate::session::holding::is_wanted;
use crate::widgets::area::Area;
use crate::widgets::art;
use crate::widgets::room::px;

const STUCK_MS: f64 = 7000.0;
/// In a first try, and for the rest of a move that the hand has begun.
const SOON_MS: f64 = 900.0;
const WATCH_MS: f64 = 150.0;

const IS_RACING: &str = ".zone.live";
/// A race's face, the glow after a search, and a cover's readiness come with no new scene.
const WILL_CHANGE: &str = ".zone.live, .orders-up[data-searching], [data-reveals]:disabled";
const BELL: &str =
    ".orders-up:has(.die[data-shows=face-orders-up]) .zone.live:enabled:not(.barred, .lit)";
/// The first that is on the page. A choice among cards begins with the hint, since any card that
/// the hand chose by itself would be taken for advice.
const IN_PLAY: [&str; 6] = [
    "[data-state=hinted]",
    ".first-served:has(.hand [data-state=offered]):not(:has([data-state=picked])) [data-hint]:enabled",
    ".verbs .next.primary:enabled",
    ".next:enabled:not(.podium *)",
    ".hand [data-state=offered]",
    "[data-state=offered]",
];
/// Nobody is urged to play again. The way in is shown only until a first game has been finished.
const WAY_IN: [&str; 3] = [".home .shortcut", ".game-box", ".start:enabled"];

fn target(session: Session) -> Option<HtmlElement> {
    let scene = session.scene.read_untracked();
    match (&scene.play, &scene.lobby) {
        _ if !session.dialogs.read_untracked().is_empty() => None,
        (Some(play), _) if play.replay.is_some() || play.goes_on_in.is_some() => None,
        (Some(play), _) if play.own_seat.is_some() && !is_wanted(play) => None,
        (Some(_), _) if find(IS_RACING).is_some() => find(BELL),
        (Some(play), _) if play.tutorial && find(".podium").is_some() => find(".podium .next"),
        (Some(_), _) => IN_PLAY.into_iter().find_map(find),
        (_, Some(lobby)) if lobby.replays.is_empty() => WAY_IN.into_iter().find_map(find),
        _ => None,
    }
}

#[derive(Clone, Copy)]
struct Pointer {
    session: Session,
    place: RwSignal<Option<Pose>>,
    /// The step at which the hand last showed.
    step: StoredValue<Option<protocol::Step>>,
    timer: Timer,
}

impl Pointer {
    fn wait(self) {
        if self.place.read_untracked().is_some() {
            self.place.set(None);
            let _ = find("[data-pointed]").map(|it| it.remove_attribute("data-pointed"));
        }
        let patience = self.session.scene.with_untracked(|scene| match &scene.play {
            Some(play) if play.is_first_try || Some(play.step) == self.step.get_value() => SOON_MS,
            _ => STUCK_MS,
        });
        self.timer.start(patience, move || self.point());
    }

    fn point(self) {
        let Some(target) = target(self.session) else {
            if find(WILL_CHANGE).is_some() && self.session.dialogs.read_untracked().is_empty() {
                self.timer.start(WATCH_MS, move || self.point());
            }
            return;
        };
        let edges = |element: &HtmlElement| Area::from(element.get_bounding_client_rect());
        // The face on a cloche says whose it is to those who cannot read.
        let face = find(".on-the-cloche").as_ref().map(edges);
        let words = Vec::from_iter(lines_of_text().into_iter().map(Area::from).chain(face));
        let screen = find("main").as_ref().map(edges).unwrap_or_default();
        let _ = target.set_attribute("data-pointed", "");
        self.step
            .set_value(self.session.scene.read_untracked().play.as_ref().map(|play| play.step));
        self.place.set(Some(Pose::at(edges(&target), &words, screen)));
    }
}

pub(super) fn pointer(session: Session) -> impl IntoView {
    let (place, step) = Default::default();
    let pointer = Pointer { session, place, step, timer: Timer::new() };
    Effect::new(move || {
        session.scene.track();
        session.dialogs.track();
        session.page.track();
        pointer.wait();
    });
    for sign_of_life in ["click", "pointerdown", "keydown", "scroll"] {
        intercept(sign_of_life, move |_: &Event| pointer.wait());
    }
    listen("resize", move |_: &Event| pointer.wait());
    let hand = |Pose { tip: (x, y), degrees, scale }| {
        let turn = format!("rotate({degrees}deg) scale({scale})");
        view! { <div class="pointer" aria-hidden="true" style:left=px(x) style:top=px(y) style:transform=turn>{art("hand")}</div> }
    };
    move || place.get().map(hand)
}
