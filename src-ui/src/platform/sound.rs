//! Our sounds, made from oscillators. Nothing waits for audio, and any failure is silence.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use leptos::prelude::{TimeoutHandle, set_timeout_with_handle};

use protocol::Cue;
use wasm_bindgen::JsValue;
use web_sys::OscillatorType::{self, Sawtooth, Sine, Square, Triangle};
use web_sys::{AudioContext, AudioContextState, DynamicsCompressorNode};

thread_local! {
    static SPEAKER: RefCell<Option<Speaker>> = const { RefCell::new(None) };
    static REST: Cell<Option<TimeoutHandle>> = const { Cell::new(None) };
}

#[derive(Clone)]
struct Speaker {
    context: AudioContext,
    /// Six bells at once would clip without it.
    limiter: DynamicsCompressorNode,
}

impl Speaker {
    fn open() -> Result<Speaker, JsValue> {
        let context = AudioContext::new()?;
        let limiter = context.create_dynamics_compressor()?;
        limiter.threshold().set_value(-9.0);
        limiter.knee().set_value(0.0);
        limiter.ratio().set_value(20.0);
        limiter.attack().set_value(0.0);
        limiter.connect_with_audio_node(&context.destination())?;
        Ok(Speaker { context, limiter })
    }
}

/// A wave, its pitch in hertz, when it starts and how long it lasts in seconds, and its loudness.
type Note = (OscillatorType, f32, f64, f64, f32);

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

pub(crate) fn cue(cue: Cue) {
    play(notes(cue));
}

pub(crate) fn bell() {
    play(BELL);
}

/// To be called on a tap or a key, the only time at which browsers let audio start.
pub(super) fn allow(wanted: bool) {
    if wanted {
        SPEAKER
            .with_borrow_mut(|speaker| *speaker = speaker.take().or_else(|| Speaker::open().ok()));
        play(&[]);
    }
}

/// A running context costs CPU even in silence, so it rests when nothing has sounded for a while.
fn play(notes: &[Note]) {
    const REST_AFTER_MS: u64 = 8000;
    let Some(speaker) = SPEAKER.with_borrow(Clone::clone) else { return };
    let context = speaker.context.clone();
    let ignore = |promise: Result<js_sys::Promise, JsValue>| {
        wasm_bindgen_futures::spawn_local(async {
            if let Ok(promise) = promise {
                let _ = wasm_bindgen_futures::JsFuture::from(promise).await;
            }
        });
    };
    if context.state() != AudioContextState::Running {
        ignore(context.resume());
    }
    // With no audio device the clock stands still, and notes would pile up unplayed.
    if context.current_time() > 0.0 {
        let _ = notes.iter().try_for_each(|&note| sound(&speaker, note));
    }
    let rest = move || ignore(context.suspend());
    let pending = set_timeout_with_handle(rest, Duration::from_millis(REST_AFTER_MS)).ok();
    REST.replace(pending).inspect(TimeoutHandle::clear);
}

fn sound(
    Speaker { context, limiter }: &Speaker,
    (wave, pitch, delay, length, loudness): Note,
) -> Result<(), JsValue> {
    let start = context.current_time() + delay;
    let (oscillator, gain) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.set_type(wave);
    oscillator.frequency().set_value(pitch);
    gain.gain().set_value_at_time(loudness, start)?;
    gain.gain().exponential_ramp_to_value_at_time(0.0001, start + length)?;
    oscillator.connect_with_audio_node(&gain)?.connect_with_audio_node(limiter)?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(start + length)
}
