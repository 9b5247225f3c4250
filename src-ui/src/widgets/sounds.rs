//! Our sounds.

use protocol::Cue;
use web_sys::OscillatorType::{Sawtooth, Sine, Square, Triangle};

use crate::platform::audio::{self, Note, play};

/// A struck dome: partials that are no multiples of each other, the higher dying sooner, and a
/// near twin of the lowest to make it shimmer.
const BELL: &[Note] = &[
    (Sine, 2093.0, 0.0, 1.5, 0.2),
    (Sine, 2099.0, 0.0, 1.3, 0.09),
    (Sine, 5672.0, 0.0, 0.5, 0.08),
    (Sine, 10780.0, 0.0, 0.15, 0.04),
    (Square, 900.0, 0.0, 0.012, 0.08),
];

fn notes(cue: Cue) -> &'static [Note] {
    match cue {
        Cue::Card => &[(Triangle, 520.0, 0.0, 0.05, 0.15), (Triangle, 780.0, 0.04, 0.06, 0.1)],
        Cue::Tile => &[(Sine, 330.0, 0.0, 0.09, 0.35), (Triangle, 990.0, 0.0, 0.04, 0.1)],
        Cue::Roll => &[
            (Triangle, 310.0, 0.0, 0.05, 0.3),
            (Triangle, 410.0, 0.09, 0.05, 0.25),
            (Triangle, 280.0, 0.2, 0.05, 0.25),
            (Triangle, 380.0, 0.33, 0.05, 0.2),
            (Triangle, 300.0, 0.48, 0.05, 0.15),
        ],
        Cue::MixUp => &[
            (Triangle, 587.0, 0.0, 0.12, 0.2),
            (Triangle, 415.0, 0.1, 0.12, 0.2),
            (Triangle, 698.0, 0.2, 0.25, 0.2),
        ],
        Cue::Ring => &[(Sine, 784.0, 0.0, 0.2, 0.15), (Sine, 1047.0, 0.1, 0.35, 0.15)],
        Cue::Penalty => &[(Sawtooth, 196.0, 0.0, 0.22, 0.12), (Sawtooth, 147.0, 0.2, 0.45, 0.12)],
        Cue::Win => &[
            (Triangle, 523.0, 0.0, 0.2, 0.25),
            (Triangle, 659.0, 0.13, 0.2, 0.25),
            (Triangle, 784.0, 0.26, 0.2, 0.25),
            (Triangle, 1047.0, 0.42, 1.1, 0.25),
            (Triangle, 659.0, 0.42, 1.1, 0.12),
        ],
    }
}

/// A rubber ball, and no telling off.
const BOUNCE: &[Note] = &[(Sine, 262.0, 0.3, 0.1, 0.25), (Sine, 392.0, 0.38, 0.14, 0.2)];

/// A doorbell, for the phone whose move has come.
const CHIME: &[Note] = &[(Sine, 988.0, 0.0, 0.35, 0.22), (Sine, 1319.0, 0.14, 0.6, 0.22)];

pub(crate) fn chime() {
    play(CHIME);
}

pub(crate) fn bounce() {
    play(BOUNCE);
}

pub(crate) fn cue(cue: Cue) {
    play(notes(cue));
}

pub(crate) fn bell() {
    play(BELL);
}

/// To be called on a tap. Audio that has only just been opened needs a moment to start.
pub(crate) fn bell_even_if_off() {
    audio::allow(true);
    leptos::prelude::set_timeout(bell, std::time::Duration::from_millis(250));
}
