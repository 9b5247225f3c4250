//! What each thing does when it is tapped, besides showing its other drawing.

use protocol::{Kind, Thing};
use web_sys::OscillatorType::{Sawtooth, Sine, Square, Triangle};

use crate::platform::audio::Note;

const BOING: &[Note] = &[
    (Sine, 196.0, 0.0, 0.12, 0.3),
    (Sine, 392.0, 0.08, 0.12, 0.25),
    (Sine, 587.0, 0.16, 0.3, 0.2),
];
const BUZZ: &[Note] = &[
    (Sawtooth, 120.0, 0.0, 0.08, 0.08),
    (Sawtooth, 120.0, 0.14, 0.08, 0.08),
    (Sine, 1760.0, 0.28, 0.5, 0.1),
];
const CHIMES: &[Note] = &[
    (Sine, 1568.0, 0.0, 0.6, 0.14),
    (Sine, 2093.0, 0.14, 0.6, 0.12),
    (Sine, 1760.0, 0.3, 0.8, 0.12),
];
const CUCKOO: &[Note] = &[(Triangle, 784.0, 0.0, 0.22, 0.25), (Triangle, 622.0, 0.26, 0.4, 0.25)];
const DRUM: &[Note] =
    &[(Sine, 110.0, 0.0, 0.15, 0.5), (Sine, 110.0, 0.16, 0.15, 0.5), (Square, 82.0, 0.4, 0.3, 0.2)];
const FIZZ: &[Note] = &[
    (Sine, 880.0, 0.0, 0.05, 0.2),
    (Sine, 1320.0, 0.1, 0.05, 0.2),
    (Sine, 990.0, 0.18, 0.05, 0.2),
    (Sine, 1580.0, 0.3, 0.06, 0.2),
];
const GROWL: &[Note] = &[(Sawtooth, 147.0, 0.0, 0.18, 0.16), (Sawtooth, 110.0, 0.22, 0.4, 0.16)];
const HONK: &[Note] = &[(Square, 392.0, 0.0, 0.14, 0.1), (Square, 392.0, 0.2, 0.3, 0.1)];
const SQUEAK: &[Note] = &[
    (Triangle, 1175.0, 0.0, 0.1, 0.2),
    (Triangle, 1568.0, 0.09, 0.12, 0.2),
    (Triangle, 1047.0, 0.2, 0.25, 0.18),
];
const TUNE: &[Note] = &[
    (Triangle, 523.0, 0.0, 0.2, 0.22),
    (Triangle, 659.0, 0.15, 0.2, 0.22),
    (Triangle, 784.0, 0.3, 0.2, 0.22),
    (Triangle, 880.0, 0.45, 0.2, 0.22),
    (Triangle, 784.0, 0.65, 0.4, 0.22),
];

/// Of whoever sits at the counter.
pub(super) const GREETING: (&str, &[Note]) = ("bob", CUCKOO);

/// Its motion, as the style sheet names it, and its sound. A sticker is `None`.
pub(super) fn trick(thing: Option<Thing>) -> (&'static str, &'static [Note]) {
    use Thing::*;
    let Some(thing) = thing else { return ("twirl", CHIMES) };
    match thing {
        NeonBurger | NeonShake | NeonHeart | NeonStar | NeonFlamingo | NeonBolt | FairyLights
        | Lamp | TrafficLight | Television => ("throb", BUZZ),
        Clock | CuckooClock | Window | Parrot | Hen => ("bob", CUCKOO),
        Bunting | WindChimes | HangingPlant | Palm | Sunflower | DiscoBall | GoldenBell
        | RockingHorse => ("sway", CHIMES),
        Guitar | Radio | Trumpet | Xylophone | Piano | GoldRecord => ("sway", TUNE),
        Telephone | Pinball => ("rattle", CHIMES),
        Drum | FryingPans | Dartboard => ("rattle", DRUM),
        Kite | Aeroplane | RocketRide | Surfboard => ("soar", TUNE),
        ToyTrain | PedalCar | RollerSkate | IceCreamCart | Duck | Penguin => ("drive", HONK),
        Porthole | JarShelf | CoffeeMachine | Lemonade | Ketchup | MopBucket | BubbleMachine
        | FishTank | PopcornCart | GumballMachine | ChocolateFountain | Balloons | CeilingFan => {
            ("rattle", FIZZ)
        }
        Cat | Mouse | Spider | Teddy | Tortoise | Mirror => ("bob", SQUEAK),
        Dog | Dinosaur => ("bob", GROWL),
        _ if thing.kind() == Kind::Hat => ("twirl", BOING),
        _ => ("bob", BOING),
    }
}
