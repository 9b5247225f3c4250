//! Keeps a control that uncovers a secret from the hands of whoever had the screen last.
//!
//! Such a control is marked `data-reveals`, with a value that says whose secret it is. It is
//! disabled as it appears, and until the screen has been left alone. So no drumming, late tap or
//! lingering finger can press it, and the next player needs only one touch.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{HtmlElement, MutationObserver, MutationObserverInit};

use super::echo::Spot;
use super::timer::Timer;
use super::{find, now};

const MARK: &str = "data-reveals";
/// A tap that was meant for what was there before comes within this time, in milliseconds.
const REACTION: f64 = 900.0;
/// A hand that is already over the control gets longer to leave.
const LINGERING: f64 = 1300.0;
/// How far a drumming hand wanders, in CSS pixels.
const REACH: f64 = 40.0;

#[derive(Clone, Copy)]
pub(super) struct Latch {
    state: StoredValue<State, LocalStorage>,
    timer: Timer,
    is_by_touch: fn() -> bool,
}

#[derive(Default)]
struct State {
    /// With the value of its mark.
    control: Option<(HtmlElement, Option<String>)>,
    /// When it was last shut, or touched while it was shut.
    disturbed: f64,
    /// `None` while it is shut.
    opened: Option<f64>,
    last_landing: f64,
    /// Where fingers have lately landed and lifted, and when.
    touches: Vec<(Spot, f64)>,
}

impl Latch {
    pub(super) fn watch(is_by_touch: fn() -> bool) -> Latch {
        let latch = Latch {
            state: StoredValue::new_local(State::default()),
            timer: Timer::new(),
            is_by_touch,
        };
        let on_changes = Closure::<dyn Fn()>::new(move || latch.look());
        let changes = MutationObserverInit::new();
        changes.set_subtree(true);
        changes.set_child_list(true);
        changes.set_attribute_filter(&js_sys::Array::of1(&MARK.into()));
        if let Ok(observer) = MutationObserver::new(on_changes.into_js_value().unchecked_ref()) {
            let _ = observer.observe_with_options(&document(), &changes);
        }
        latch
    }

    /// A touch on something that lies over the control, such as a dialog, shuts it again.
    pub(super) fn note_landing(self, spot: Spot, on: Option<&HtmlElement>) {
        let is_meant = on.is_some_and(|control| control.has_attribute(MARK));
        self.state.write_value().last_landing = now();
        self.note_touch(spot, is_meant);
    }

    /// So does a finger that has been resting there since before it opened.
    pub(super) fn note_lifting(self, spot: Spot) {
        let is_meant =
            self.state.with_value(|it| it.opened.is_some_and(|at| it.last_landing >= at));
        self.note_touch(spot, is_meant);
    }

    fn note_touch(self, spot: Spot, is_meant: bool) {
        let mut state = self.state.write_value();
        state.touches.retain(|&(_, time)| now() - time < LINGERING);
        state.touches.push((spot, now()));
        let is_stray = |(control, _): &(HtmlElement, _)| {
            state.opened.is_none() || (!is_meant && is_over(spot, control))
        };
        let is_disturbed = state.control.as_ref().is_some_and(is_stray);
        drop(state);
        if is_disturbed {
            self.shut();
        }
    }

    fn look(self) {
        let found = find(&format!("[{MARK}]")).map(|it| (it.clone(), it.get_attribute(MARK)));
        if self.state.try_with_value(|state| state.control != found) == Some(true) {
            self.state.write_value().control = found;
            self.shut();
        }
    }

    fn shut(self) {
        let mut state = self.state.write_value();
        (state.opened, state.disturbed) = (None, now());
        if let Some((control, _)) = &state.control {
            let _ = control.toggle_attribute_with_force("disabled", true);
            self.timer.start(REACTION, move || self.open_if_left_alone());
        }
    }

    fn open_if_left_alone(self) {
        let Some((control, _)) = self.state.read_value().control.clone() else { return };
        let due = self.state.with_value(|state| {
            let over_it = state.touches.iter().filter(|&&(spot, _)| is_over(spot, &control));
            over_it.map(|(_, time)| time + LINGERING).fold(state.disturbed + REACTION, f64::max)
        });
        if now() < due {
            return self.timer.start(due - now(), move || self.open_if_left_alone());
        }
        self.state.write_value().opened = Some(now());
        let _ = control.remove_attribute("disabled");
        if !(self.is_by_touch)() && find(":focus:enabled, dialog[open]").is_none() {
            let _ = control.focus();
        }
    }
}

/// The keyboard is led to the control, so it is always over it.
fn is_over(spot: Spot, control: &HtmlElement) -> bool {
    let Spot::At(x, y) = spot else { return true };
    let edges = control.get_bounding_client_rect();
    (edges.left() - REACH..=edges.right() + REACH).contains(&x.into())
        && (edges.top() - REACH..=edges.bottom() + REACH).contains(&y.into())
}
