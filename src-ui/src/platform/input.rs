//! Every finger, pointer and Enter passes through here before any control sees it. What comes out
//! is a click for each tap that was meant, and a [`LANDING`] for each touch as it comes down.
//!
//! A page marks what is special: `data-surface` never scrolls, `data-zone` wants landings and no
//! taps, fingers on `data-drum` never get in the way of others, `data-repeats` may be tapped as
//! fast as a finger can go, and `data-reveals` is latched.

use std::cell::RefCell;

use leptos::prelude::*;
use web_sys::{
    CustomEvent, CustomEventInit, Event, EventTarget, HtmlElement, KeyboardEvent, MouseEvent,
    PointerEvent, TouchEvent, TouchList,
};

use super::echo::{Echoes, Spot};
use super::latch::Latch;
use super::touch::{Contact, Fingers, Phase, Stamp, Touches};
use super::{closest, intercept, now};

/// Its `detail` is the time. A finger may land twice at once: as a pointer, and as a touch.
pub(crate) const LANDING: &str = "landing";

const BUTTON: &str = "button:enabled:not([data-zone]), label, summary";
const FIELD: &str = "[type=text], select";
const REPEATS: &str = "[data-repeats], [type=text], select";

#[derive(Default)]
struct Hands {
    fingers: Fingers,
    echoes: Echoes<HtmlElement>,
    hushed_until: f64,
    /// The pointer that is down is an echo, so its click is to be swallowed too.
    is_echoing: bool,
    is_by_touch: bool,
}

thread_local! {
    static HANDS: RefCell<Hands> = RefCell::default();
}

/// Fingers that land before `time` tap nothing: they were on their way to something else.
pub(crate) fn hush_until(time: f64) {
    HANDS.with_borrow_mut(|hands| hands.hushed_until = time);
}

/// Whether the last thing to come down was a finger. Leading the keyboard about is then of no use,
/// and costs a layout at every move.
pub(crate) fn is_by_touch() -> bool {
    HANDS.with_borrow(|hands| hands.is_by_touch)
}

pub(super) fn is_echoing() -> bool {
    HANDS.with_borrow(|hands| hands.is_echoing)
}

/// The pointer that is lifting has done something other than tap.
pub(super) fn swallow_click() {
    HANDS.with_borrow_mut(|hands| hands.is_echoing = true);
}

/// `is_busy` says whether the last tap may still be waiting for its answer.
pub(crate) fn attend(is_busy: impl Fn() -> bool + Copy + 'static) {
    let latch = Latch::watch(is_by_touch);
    intercept("pointerup", move |event: &PointerEvent| {
        latch.note_lifting(Spot::At(event.client_x(), event.client_y()));
    });
    intercept("pointerdown", move |event: &PointerEvent| {
        let spot = Spot::At(event.client_x(), event.client_y());
        latch.note_landing(spot, control(event.target()).as_ref());
        let time = HANDS.with_borrow_mut(|hands| hands.fingers.time_of(stamp(event)));
        let is_echo = !land(spot, event.target(), time, is_busy());
        let is_by_touch = event.pointer_type() == "touch";
        HANDS.with_borrow_mut(|hands| {
            (hands.is_echoing, hands.is_by_touch) = (is_echo, is_by_touch)
        });
    });
    // Its default would move the focus, or open a list.
    intercept("mousedown", |event: &Event| {
        if is_echoing() {
            event.prevent_default();
        }
    });
    intercept("click", click);
    intercept("keydown", move |event| key(event, is_busy(), latch));
    for name in ["touchstart", "touchmove", "touchend", "touchcancel"] {
        intercept(name, move |event| touch(event, is_busy(), latch));
    }
}

pub(crate) fn is_on_a_drum(target: Option<EventTarget>) -> bool {
    closest(target, "[data-drum]").is_some()
}

fn control(target: Option<EventTarget>) -> Option<HtmlElement> {
    closest(target.clone(), BUTTON).or_else(|| closest(target, FIELD))
}

fn is_echo(spot: Spot, target: Option<EventTarget>, time: f64, is_busy: bool) -> bool {
    let touched = control(target);
    let is_meant = |first_spot, first: &HtmlElement| match first_spot {
        _ if touched.as_ref() == Some(first) => first.matches(REPEATS) == Ok(true),
        // A neighbour of something that has not moved was there to be seen.
        Spot::At(x, y) => {
            let there = document().element_from_point(x as f32, y as f32);
            control(there.map(Into::into)).as_ref() == Some(first)
        }
        Spot::Keyboard => false,
    };
    HANDS.with_borrow_mut(|hands| hands.echoes.is_echo(spot, time, is_busy, is_meant))
}

fn note_tap(spot: Spot, control: HtmlElement, time: f64) {
    HANDS.with_borrow_mut(|hands| hands.echoes.note_tap(spot, control, time));
}

/// Tells the page of a touch, unless it is an echo. Says whether it did.
fn land(spot: Spot, target: Option<EventTarget>, time: f64, is_busy: bool) -> bool {
    if is_echo(spot, target.clone(), time, is_busy) {
        return false;
    }
    let landing = CustomEventInit::new();
    landing.set_bubbles(true);
    landing.set_detail(&time.into());
    if let (Some(target), Ok(event)) =
        (target, CustomEvent::new_with_event_init_dict(LANDING, &landing))
    {
        let _ = target.dispatch_event(&event);
    }
    true
}

fn click(event: &MouseEvent) {
    let is_pointed = event.detail() > 0;
    if is_pointed && is_echoing() {
        event.prevent_default();
        event.stop_immediate_propagation();
    } else if let Some(control) = control(event.target()).filter(|_| event.is_trusted()) {
        let spot =
            if is_pointed { Spot::At(event.client_x(), event.client_y()) } else { Spot::Keyboard };
        note_tap(spot, control, event.time_stamp());
    }
}

fn key(event: &KeyboardEvent, is_busy: bool, latch: Latch) {
    HANDS.with_borrow_mut(|hands| hands.is_by_touch = false);
    if !matches!(event.key().as_str(), "Enter" | " ") {
        return HANDS.with_borrow_mut(|hands| hands.echoes.forget_keyboard());
    }
    latch.note_landing(Spot::Keyboard, control(event.target()).as_ref());
    // A held key would press each next button in turn.
    let is_held = event.repeat() && closest(event.target(), REPEATS).is_none();
    if is_held || is_echo(Spot::Keyboard, event.target(), event.time_stamp(), is_busy) {
        event.prevent_default();
    }
}

fn touch(event: &TouchEvent, is_busy: bool, latch: Latch) {
    let mut touches = touches(event);
    let is_drumming = |it: &mut Contact<Option<EventTarget>>| is_on_a_drum(it.on.clone());
    touches.down.retain_mut(|it| !is_drumming(it));
    for Contact { at: (x, y), on, .. } in touches.changed.extract_if(.., is_drumming) {
        if touches.phase == Phase::Start {
            land(Spot::At(x, y), on, event.time_stamp(), false);
        }
    }
    let (landings, hushed_until) =
        HANDS.with_borrow_mut(|hands| (hands.fingers.landings(&touches), hands.hushed_until));
    for (&Contact { id, at: (x, y), ref on, .. }, time) in landings {
        latch.note_landing(Spot::At(x, y), control(on.clone()).as_ref());
        let is_echo = !land(Spot::At(x, y), on.clone(), time, is_busy);
        if is_echo {
            event.stop_immediate_propagation();
        }
        if is_echo || time < hushed_until {
            HANDS.with_borrow_mut(|hands| hands.fingers.disarm(id));
        }
    }
    for &Contact { at: (x, y), .. } in
        touches.changed.iter().filter(|_| touches.phase == Phase::End)
    {
        latch.note_lifting(Spot::At(x, y));
    }
    let tap = HANDS.with_borrow_mut(|hands| hands.fingers.tap(&touches));

    // Where the page scrolls, only the browser knows a tap from a fling. But it makes no click
    // while another finger rests on the screen.
    let is_ours = closest(event.target(), "[data-surface]").is_some()
        || (touches.phase == Phase::End && !touches.down.is_empty());
    let is_stray =
        touches.phase == Phase::End && tap.is_none() && closest(event.target(), BUTTON).is_some();
    if event.cancelable() && (is_ours || is_stray) {
        event.prevent_default();
    }
    let Some(&Contact { at: (x, y), ref on, .. }) = tap.filter(|_| is_ours) else { return };
    if let Some(button) = closest(on.clone(), BUTTON) {
        note_tap(Spot::At(x, y), button.clone(), event.time_stamp());
        button.click();
    } else if closest(on.clone(), "[data-zone]").is_none() {
        closest(on.clone(), "[data-surface]").inspect(|surface| surface.click());
    }
}

fn stamp(event: &Event) -> Stamp {
    Stamp { claimed: event.time_stamp(), arrived: now() }
}

fn touches(event: &TouchEvent) -> Touches<Option<EventTarget>> {
    let contacts = |list: TouchList| {
        let touches = (0..list.length()).filter_map(|index| list.get(index));
        touches
            .map(|touch| Contact {
                id: touch.identifier(),
                at: (touch.client_x(), touch.client_y()),
                radius: touch.radius_x().max(touch.radius_y()),
                on: touch.target(),
            })
            .collect()
    };
    let phase = match event.type_().as_str() {
        "touchstart" => Phase::Start,
        "touchend" => Phase::End,
        _ => Phase::Other,
    };
    Touches {
        phase,
        changed: contacts(event.changed_touches()),
        down: contacts(event.touches()),
        stamp: stamp(event),
    }
}
