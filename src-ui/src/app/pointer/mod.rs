//! The hand that shows a player who is stuck what to tap. It goes by what the page offers, and
//! holds no rule of a game.

mod pose;
mod route;

use leptos::mount::{UnmountHandle, mount_to};
use leptos::prelude::*;
use leptos::tachys::view::any_view::AnyViewState;
use protocol::Step;
use web_sys::{Event, HtmlElement};

use crate::platform::input::is_on_a_drum;
use crate::platform::timer::Timer;
use crate::platform::{bring_into_view, closest, find, intercept, lines_of_text, listen, now};
use crate::session::{Session, voice};
use crate::text::t;
use crate::widgets::area::Area;
use crate::widgets::art;
use crate::widgets::room::px;
use pose::Pose;
use route::{Lead, Way};

const STUCK_MS: f64 = 7000.0;
/// Before it shows the way out.
const LOST_MS: f64 = 20_000.0;
/// In a first try, and for somebody who is following it.
const SOON_MS: f64 = 900.0;
/// Long enough for two children in a row to be helped through their turns.
const ATTENDED_MS: f64 = 60_000.0;
const WATCH_MS: f64 = 150.0;

#[derive(Default)]
struct Memory {
    idle_since: f64,
    /// The hand, for as long as it is on the page.
    hand: Option<UnmountHandle<AnyViewState>>,
    /// Where it last showed.
    shown: Option<(Way, Option<Step>)>,
    /// The last tap was the one that it showed.
    is_followed: bool,
    /// It is put off by each tap in play that the hand did not show.
    attended_until: f64,
}

#[derive(Clone, Copy)]
struct Pointer {
    session: Session,
    memory: StoredValue<Memory, LocalStorage>,
    timer: Timer,
    /// Counts the times that it has shown the way from a table that cannot start.
    rescues: RwSignal<u32>,
}

impl Pointer {
    fn wait(self) {
        self.memory.update_value(|memory| (memory.hand, memory.idle_since) = (None, now()));
        self.timer.start(SOON_MS, move || self.look());
    }

    /// The mark of what was pointed at outlasts the hand, which goes as a finger lands.
    fn note_tap(self, event: &Event) {
        if closest(event.target(), "button").is_none() {
            return;
        }
        let mut memory = self.memory.write_value();
        memory.is_followed = closest(event.target(), "[data-pointed]").is_some();
        if !memory.is_followed && closest(event.target(), "dialog, .tools").is_none() {
            memory.attended_until = now() + ATTENDED_MS;
        }
        unmark();
    }

    fn patience(self, way: Way) -> f64 {
        let (scene, memory) = (self.session.scene.read_untracked(), self.memory.read_value());
        let followed = memory.shown.filter(|_| memory.is_followed);
        match (way, &scene.play, followed) {
            (_, _, Some((Way::Out, _))) => SOON_MS,
            (_, None, Some(_)) if way == Way::On || !untrack(|| self.session.is_paused()) => {
                SOON_MS
            }
            (Way::Out, ..) => LOST_MS,
            (_, Some(play), _)
                if play.is_first_try || memory.shown == Some((way, Some(play.step))) =>
            {
                SOON_MS
            }
            _ => STUCK_MS,
        }
    }

    fn look(self) {
        let attended_for = self.memory.read_value().attended_until - now();
        let lead = route::lead(self.session, attended_for > 0.0);
        let idle = now() - self.memory.read_value().idle_since;
        match lead.map(|lead| (self.patience(lead.way) - idle, lead)) {
            Some((..WATCH_MS, lead)) => {
                self.point(lead);
                if attended_for > 0.0 && self.session.scene.read_untracked().play.is_some() {
                    self.timer.start(attended_for, move || self.wait());
                }
            }
            Some((left, _)) => self.timer.start(left, move || self.look()),
            None if find(route::WILL_CHANGE).is_some() => {
                self.timer.start(WATCH_MS, move || self.look())
            }
            None => {}
        }
    }

    fn point(self, Lead { target, way }: Lead) {
        let Some(top) = find("dialog[open]").or_else(|| find("main")) else { return };
        if closest(Some(target.clone().into()), "[data-surface]").is_none() {
            bring_into_view(&target);
        }
        let edges = |element: &HtmlElement| Area::from(element.get_bounding_client_rect());
        // The face on a cloche says whose it is to those who cannot read.
        let face = find(".on-the-cloche").as_ref().map(edges);
        let words = Vec::from_iter(lines_of_text(&top).into_iter().map(Area::from).chain(face));
        let screen = find("main").as_ref().map(edges).unwrap_or_default();
        let is_on_it = |x: f64, y: f64| {
            target.contains(document().element_from_point(x as f32, y as f32).as_deref())
        };
        let hits = |(x, y)| {
            [(-2.0, -2.0), (2.0, -2.0), (-2.0, 2.0), (2.0, 2.0)]
                .iter()
                .all(|it| is_on_it(x + it.0, y + it.1))
        };
        let pose = Pose::at(edges(&target), hits, &words, screen);
        unmark();
        let _ = target.set_attribute("data-pointed", "");
        if way == Way::On && target.class_list().contains("just-me") {
            *self.rescues.write() += 1;
        }
        // Nothing outside a dialog can lie over it.
        let Some(layer) = find("dialog[open]").or_else(|| find("body")) else { return };
        let hand = mount_to(layer, move || hand(pose));
        let step = self.session.scene.read_untracked().play.as_ref().map(|play| play.step);
        let mut memory = self.memory.write_value();
        (memory.hand, memory.shown) = (Some(hand), Some((way, step)));
    }
}

fn unmark() {
    let _ = find("[data-pointed]").map(|it| it.remove_attribute("data-pointed"));
}

fn hand(Pose { tip: (x, y), degrees, scale }: Pose) -> AnyView {
    let turn = format!("rotate({degrees}deg) scale({scale})");
    view! { <div class="pointer" aria-hidden="true" style:left=px(x) style:top=px(y) style:transform=turn>{art("hand")}</div> }
        .into_any()
}

pub(super) fn attend(session: Session) {
    let (memory, rescues) = (StoredValue::new_local(Memory::default()), RwSignal::new(0));
    let pointer = Pointer { session, memory, rescues, timer: Timer::new() };
    Effect::new(move || {
        session.scene.track();
        session.dialogs.track();
        session.page.track();
        unmark();
        pointer.wait();
    });
    let say = voice().announcer();
    Effect::new(move || {
        if rescues.get() > 0 {
            say(&t!("say-just-me"));
        }
    });
    intercept("click", move |event: &Event| pointer.note_tap(event));
    for sign_of_life in ["click", "pointerdown", "keydown", "wheel"] {
        intercept(sign_of_life, move |event: &Event| {
            if !is_on_a_drum(event.target()) {
                pointer.wait();
            }
        });
    }
    listen("resize", move |_: &Event| pointer.wait());
}
