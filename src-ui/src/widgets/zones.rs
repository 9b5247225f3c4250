//! Presses on bell zones, by finger, pointer or key, each with its event's own time.

use leptos::prelude::*;
use protocol::Seat;
use web_sys::{CustomEvent, EventTarget, KeyboardEvent, MouseEvent};

use crate::platform::input::LANDING;
use crate::platform::{closest, listen};

/// By seat. These places carry the same letters on QWERTY, QWERTZ and AZERTY keyboards.
const KEYS: [&str; 6] = ["KeyS", "KeyL", "KeyC", "KeyN", "KeyE", "KeyP"];
/// A finger that comes as both a pointer and a touch event comes twice within this time.
const SAME_PRESS: f64 = 30.0;

#[derive(Clone, Copy)]
pub(crate) struct Zones {
    /// What each seat's key is marked with, corrected whenever it is pressed.
    labels: RwSignal<[String; KEYS.len()]>,
}

impl Zones {
    /// Calls `on_press` for elements with a `data-zone`, for as long as the component lives.
    pub(crate) fn listen(players: usize, on_press: impl Fn(Seat, f64) + Copy + 'static) -> Zones {
        let zones = Zones {
            labels: RwSignal::new(KEYS.map(|code| code.trim_start_matches("Key").to_owned())),
        };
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

        listen(LANDING, move |event: &CustomEvent| {
            if let Some((seat, time)) = zone(event.target()).zip(event.detail().as_f64()) {
                press(seat, time);
            }
        });
        listen("keydown", move |event: &KeyboardEvent| {
            let seat = Seat::all(players).zip(KEYS).find(|(_, code)| *code == event.code());
            let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
            if let Some((seat, _)) = seat.filter(|_| !event.repeat() && !is_shortcut) {
                press(seat, event.time_stamp());
                if event.key().chars().count() == 1 {
                    // The browser has the tables of capitals, which would weigh on the download.
                    let label = js_sys::JsString::from(event.key()).to_upper_case();
                    zones.labels.write()[seat.index()] = label.into();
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
