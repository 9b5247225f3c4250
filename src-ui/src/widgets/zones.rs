//! Presses on bell zones, by finger, pointer or key, each with its event's own time.

use leptos::prelude::*;
use protocol::Seat;
use web_sys::{Event, EventTarget, KeyboardEvent, MouseEvent, PointerEvent, TouchEvent, TouchList};

use crate::platform::touch::{Contact, Fingers, Phase, Stamp, Touches};
use crate::platform::{closest, listen, now};

/// By seat. These places carry the same letters on QWERTY, QWERTZ and AZERTY keyboards.
const KEYS: [&str; 6] = ["KeyS", "KeyL", "KeyC", "KeyN", "KeyE", "KeyP"];
/// A finger that comes as both a pointer and a touch event comes twice within this time.
const SAME_PRESS: f64 = 30.0;
const BUTTON: &str = "[data-surface] button:enabled:not([data-zone])";

#[derive(Clone, Copy)]
pub(crate) struct Zones {
    /// A finger that landed before this time presses no button.
    pub(crate) taps_from: StoredValue<f64>,
    /// How many fingers are on the screen.
    pub(crate) fingers: RwSignal<usize>,
    /// What each seat's key is marked with, corrected whenever it is pressed.
    labels: RwSignal<[String; KEYS.len()]>,
}

impl Zones {
    /// Calls `on_press` for elements with a `data-zone`, for as long as the component lives.
    pub(crate) fn listen(players: usize, on_press: impl Fn(Seat, f64) + Copy + 'static) -> Zones {
        let zones = Zones {
            taps_from: StoredValue::new(0.0),
            fingers: RwSignal::new(0),
            labels: RwSignal::new(KEYS.map(|code| code.trim_start_matches("Key").to_owned())),
        };
        let fingers = StoredValue::new_local(Fingers::default());
        let last_press = StoredValue::new([f64::NEG_INFINITY; Seat::LIMIT]);
        let press = move |seat: Seat, time: f64| {
            let last = std::mem::replace(&mut last_press.write_value()[seat.index()], time);
            if (time - last).abs() > SAME_PRESS {
                on_press(seat, time);
            }
        };
        let zone = move |target: Option<EventTarget>| {
            let index = closest(target, "[data-zone]")?.get_attribute("data-zone")?.parse().ok()?;
            Some(Seat::nth(index, players))
        };

        listen("pointerdown", move |event: &PointerEvent| {
            if let Some(seat) = zone(event.target()) {
                let time = fingers.write_value().time_of(stamp(event));
                press(seat, time);
            }
        });
        for name in ["touchstart", "touchmove", "touchend", "touchcancel"] {
            listen(name, move |event: &TouchEvent| {
                // No scrolling, zooming or long-press menu on the table.
                if event.cancelable() && closest(event.target(), "[data-surface]").is_some() {
                    event.prevent_default();
                }
                let touches = touches(event);
                let landings = fingers.write_value().landings(&touches);
                for (target, time) in landings {
                    zone(target.clone()).inspect(|&seat| press(seat, time));
                }
                zones.fingers.set(touches.down.len());
                let taps = fingers.write_value().taps(&touches, zones.taps_from.get_value());
                let button = taps.into_iter().find_map(|target| closest(target.clone(), BUTTON));
                button.inspect(|button| button.click());
            });
        }
        listen("keydown", move |event: &KeyboardEvent| {
            let seat = Seat::all(players).zip(KEYS).find(|(_, code)| *code == event.code());
            let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
            if let Some((seat, _)) = seat.filter(|_| !event.repeat() && !is_shortcut) {
                press(seat, event.time_stamp());
                if event.key().chars().count() == 1 {
                    zones.labels.write()[seat.index()] = event.key().to_uppercase();
                }
            }
        });
        // Screen readers and Enter press a zone with a click that no pointer made.
        listen("click", move |event: &MouseEvent| {
            if let Some(seat) = zone(event.target()).filter(|_| event.detail() == 0) {
                press(seat, event.time_stamp());
            }
        });
        zones
    }

    pub(crate) fn key(self, seat: Seat) -> String {
        self.labels.read().get(seat.index()).cloned().unwrap_or_default()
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
