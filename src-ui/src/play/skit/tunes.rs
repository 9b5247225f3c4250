//! Each skit's sound. Its last blow falls with the skit's, after about 0.8 s.

use protocol::first_served::MixUp;
use web_sys::OscillatorType::{Sawtooth, Sine, Square, Triangle};

use super::Skit;
use crate::platform::audio::Note;

/// Three notes down, and three up.
const MENU_SWAP: &[Note] = &[
    (Triangle, 659.0, 0.0, 0.14, 0.2),
    (Triangle, 523.0, 0.12, 0.14, 0.2),
    (Triangle, 392.0, 0.24, 0.2, 0.2),
    (Triangle, 440.0, 0.56, 0.14, 0.2),
    (Triangle, 587.0, 0.68, 0.14, 0.2),
    (Triangle, 880.0, 0.8, 0.4, 0.2),
];
/// Two strokes of chalk, and a rubber stamp.
const EIGHTY_SIX: &[Note] = &[
    (Sawtooth, 1760.0, 0.1, 0.12, 0.05),
    (Sawtooth, 1480.0, 0.36, 0.14, 0.05),
    (Square, 110.0, 0.8, 0.18, 0.2),
    (Sine, 73.0, 0.8, 0.4, 0.4),
];
/// A van's horn, and a sparkle.
const RESTOCK: &[Note] = &[
    (Square, 349.0, 0.0, 0.16, 0.09),
    (Square, 349.0, 0.2, 0.26, 0.09),
    (Sine, 1047.0, 0.64, 0.2, 0.15),
    (Sine, 1319.0, 0.72, 0.2, 0.15),
    (Sine, 1568.0, 0.8, 0.5, 0.15),
];
/// On tiptoe, there and back.
const INGREDIENT_SWAP: &[Note] = &[
    (Triangle, 330.0, 0.0, 0.08, 0.25),
    (Triangle, 392.0, 0.16, 0.08, 0.25),
    (Triangle, 466.0, 0.32, 0.08, 0.25),
    (Triangle, 392.0, 0.56, 0.08, 0.25),
    (Triangle, 311.0, 0.8, 0.25, 0.25),
];
/// A whistle down, and pieces of china.
const PLATE_DROP: &[Note] = &[
    (Sine, 1400.0, 0.1, 0.22, 0.1),
    (Sine, 1100.0, 0.3, 0.22, 0.1),
    (Sine, 800.0, 0.5, 0.25, 0.1),
    (Square, 2960.0, 0.8, 0.12, 0.08),
    (Sawtooth, 4180.0, 0.8, 0.3, 0.07),
    (Triangle, 3520.0, 0.93, 0.12, 0.12),
    (Triangle, 5270.0, 1.04, 0.1, 0.08),
];
/// A roundabout's waltz.
const CHEFS_SPECIAL: &[Note] = &[
    (Triangle, 262.0, 0.0, 0.2, 0.25),
    (Triangle, 659.0, 0.16, 0.1, 0.15),
    (Triangle, 659.0, 0.32, 0.1, 0.15),
    (Triangle, 196.0, 0.48, 0.2, 0.25),
    (Triangle, 698.0, 0.64, 0.1, 0.15),
    (Triangle, 784.0, 0.8, 0.4, 0.18),
];
/// Footsteps, and a whistle.
const HEALTH_INSPECTION: &[Note] = &[
    (Sine, 130.0, 0.0, 0.1, 0.45),
    (Sine, 110.0, 0.22, 0.1, 0.45),
    (Sine, 130.0, 0.44, 0.1, 0.45),
    (Sine, 2490.0, 0.8, 0.6, 0.12),
    (Sine, 2530.0, 0.8, 0.6, 0.12),
];
/// Cards on formica.
const PASS: &[Note] = &[
    (Triangle, 392.0, 0.0, 0.2, 0.15),
    (Triangle, 523.0, 0.3, 0.2, 0.15),
    (Triangle, 784.0, 0.8, 0.3, 0.18),
];
/// Two voices that cross.
const TRADE: &[Note] = &[
    (Triangle, 392.0, 0.0, 0.25, 0.18),
    (Sine, 784.0, 0.0, 0.25, 0.18),
    (Triangle, 554.0, 0.35, 0.25, 0.18),
    (Sine, 587.0, 0.35, 0.25, 0.18),
    (Triangle, 784.0, 0.8, 0.4, 0.18),
    (Sine, 392.0, 0.8, 0.4, 0.18),
];
/// A yawn.
const BREAK: &[Note] =
    &[(Sine, 523.0, 0.0, 0.5, 0.2), (Sine, 440.0, 0.35, 0.5, 0.18), (Sine, 349.0, 0.8, 0.9, 0.16)];
/// A sad trombone.
const RING_WRONG: &[Note] = &[
    (Sawtooth, 233.0, 0.0, 0.25, 0.11),
    (Sawtooth, 220.0, 0.26, 0.25, 0.11),
    (Sawtooth, 208.0, 0.52, 0.25, 0.11),
    (Sawtooth, 196.0, 0.8, 0.7, 0.12),
];

pub(super) fn of(skit: Skit) -> &'static [Note] {
    match skit {
        Skit::MixUp { mix_up, .. } => match mix_up {
            MixUp::MenuSwap { .. } => MENU_SWAP,
            MixUp::EightySix(_) => EIGHTY_SIX,
            MixUp::Restock(_) => RESTOCK,
            MixUp::IngredientSwap(_) => INGREDIENT_SWAP,
            MixUp::PlateDrop => PLATE_DROP,
            MixUp::ChefsSpecial => CHEFS_SPECIAL,
            MixUp::HealthInspection(_) => HEALTH_INSPECTION,
        },
        Skit::Pass => PASS,
        Skit::Trade { .. } => TRADE,
        Skit::Break(_) => BREAK,
        Skit::RingWrong(_) => RING_WRONG,
    }
}
