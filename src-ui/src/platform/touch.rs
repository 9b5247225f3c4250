//! Fingers on the table: which are new, when they landed, and which of them are taps.

use web_sys::{HtmlElement, Touch, TouchEvent, TouchList};

use super::{closest, now};

/// No screen is this far behind, however busy.
const IMPLAUSIBLY_OLD: f64 = 1000.0;
/// Events of one scan of the screen arrive closer together than this.
const ONE_SCAN: f64 = 150.0;
/// Fingers that land closer together than this are one slap, not a tap.
const ONE_SLAP: f64 = 80.0;
/// How far a tap may slide, in CSS pixels.
const SLIDE: i32 = 24;

#[derive(Default)]
pub(super) struct Fingers {
    down: Vec<Finger>,
    last_landing: f64,
    last_event: Stamp,
}

#[derive(Clone, Copy, Default)]
struct Stamp {
    claimed: f64,
    trusted: f64,
    arrived: f64,
}

struct Finger {
    id: i32,
    landed: f64,
    at: (i32, i32),
    /// The button that lifting this finger presses.
    button: Option<HtmlElement>,
}

fn each(list: TouchList) -> impl Iterator<Item = Touch> {
    (0..list.length()).filter_map(move |index| list.get(index))
}

impl Fingers {
    /// When an event happened. iOS may stamp it with the time of a finger that was already
    /// resting; then its arrival is the best that is known.
    pub(super) fn time_of(&mut self, claimed: f64) -> f64 {
        let (arrived, last) = (now(), self.last_event);
        let same_scan = arrived - last.arrived < ONE_SCAN;
        let trusted = if claimed == last.claimed && same_scan {
            last.trusted
        } else if arrived - claimed > IMPLAUSIBLY_OLD || (claimed <= last.claimed && !same_scan) {
            arrived
        } else {
            claimed
        };
        self.last_event = Stamp { claimed, trusted, arrived };
        trusted
    }

    /// The touches not seen before, and their time. iOS can drop a `touchstart`, so every kind of
    /// touch event is searched.
    pub(super) fn landings(&mut self, event: &TouchEvent) -> (Vec<Touch>, f64) {
        // A finger whose element left the page ends unheard, and its identifier is used again.
        if event.type_() == "touchstart" {
            let starts = |id| each(event.changed_touches()).any(|touch| touch.identifier() == id);
            self.down.retain(|finger| !starts(finger.id));
        }
        let known = |touch: &Touch| self.down.iter().any(|finger| finger.id == touch.identifier());
        let new: Vec<Touch> = each(event.touches()).filter(|touch| !known(touch)).collect();
        if new.is_empty() {
            return (new, 0.0);
        }
        let landed = self.time_of(event.time_stamp());
        let is_slap =
            new.len() > 1 || landed - self.last_landing < ONE_SLAP && !self.down.is_empty();
        self.last_landing = landed;
        self.down.extend(new.iter().map(|touch| Finger {
            id: touch.identifier(),
            landed,
            at: (touch.client_x(), touch.client_y()),
            button: closest(touch.target(), "[data-surface] button:enabled:not([data-zone])"),
        }));
        for finger in
            self.down.iter_mut().filter(|finger| is_slap && landed - finger.landed < ONE_SLAP)
        {
            finger.button = None;
        }
        (new, landed)
    }

    /// Forgets lifted fingers, and returns the button that one of them tapped, if it landed after
    /// `not_before`. Browsers make no click while another finger rests on the screen.
    pub(super) fn lift(&mut self, event: &TouchEvent, not_before: f64) -> Option<HtmlElement> {
        let ended = each(event.changed_touches()).filter(|_| event.type_() == "touchend");
        let tapped = ended.into_iter().find_map(|touch| {
            let finger = self.down.iter().find(|finger| finger.id == touch.identifier())?;
            let slid =
                (touch.client_x() - finger.at.0).abs().max((touch.client_y() - finger.at.1).abs());
            finger.button.clone().filter(|_| slid <= SLIDE && finger.landed >= not_before)
        });
        self.down
            .retain(|finger| each(event.touches()).any(|touch| touch.identifier() == finger.id));
        tapped
    }
}
