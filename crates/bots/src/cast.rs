//! The regulars. Each is a level with a manner: its own reflexes, and some moves that it prefers.

use protocol::first_served as fs;
use protocol::kitchen::{Deck, TileSet};
use protocol::orders_up::{self as ou, Face};
use protocol::{Millis, Regular, Seat};
use rand::{Rng, RngExt};

use crate::Choice;
use crate::bell::Reflexes;

/// On so many rolls Pip rings as the face shows, before it can have been read.
const PIP_JUMPS: f32 = 0.12;
const JUMP: std::ops::Range<i32> = 0..90;
/// Fizz lets a Mix Up go only with more than this in hand.
const HOARD: usize = 2;
/// After so many draws at the table, Fizz wants its dinner more than its hoard.
const HOARDS_FOR: usize = 12;

pub fn reflexes(regular: Regular) -> Reflexes {
    let (mean, spread, slip) = match regular {
        Regular::Mo => (1900.0, 300.0, 0.1),
        Regular::Fizz => (900.0, 160.0, 0.02),
        Regular::Pip => (620.0, 130.0, 0.0),
        Regular::Jive => (610.0, 110.0, 0.02),
        plain => return Reflexes::of(plain.level()),
    };
    Reflexes { mean, spread, slip }
}

/// As [`Reflexes::press`].
pub fn press(regular: Regular, face: Face, may_ring: bool, rng: &mut impl Rng) -> Option<Millis> {
    if regular == Regular::Pip && rng.random::<f32>() < PIP_JUMPS {
        return Some(Millis(rng.random_range(JUMP)));
    }
    reflexes(regular).press(face, may_ring, rng)
}

/// As [`crate::orders_up::choose`].
pub fn orders_up(
    regular: Regular,
    kitchen: &TileSet,
    seat: Seat,
    view: &ou::View,
    actions: &[ou::Action],
    rng: &mut impl Rng,
) -> Option<Choice<ou::Action>> {
    let empty = |check| view.check(check).map_or(0, ou::Check::empty_spaces);
    let actions = preferred(actions, |action| match (regular, action) {
        (Regular::Mo, ou::Action::Trade { mine, theirs }) => empty(theirs) >= empty(mine),
        (Regular::Fizz, ou::Action::Take { tile, .. }) => tile.is_wild(),
        _ => false,
    });
    crate::orders_up::choose(regular.level(), kitchen, seat, view, &actions, rng)
}

/// As [`crate::first_served::choose`].
pub fn first_served(
    regular: Regular,
    kitchen: &Deck,
    view: &fs::View,
    events: &[fs::Event],
    actions: &[fs::Action],
    rng: &mut impl Rng,
) -> Option<Choice<fs::Action>> {
    let mix_ups = view.hand.as_ref()?.cards.iter().filter(|card| card.is_mix_up()).count();
    let draws = || events.iter().filter(|event| matches!(event, fs::Event::Drew { .. })).count();
    let is_hoarding = regular == Regular::Fizz && mix_ups <= HOARD && draws() <= HOARDS_FOR;
    let is_play = |action| matches!(action, fs::Action::Play(_));
    let (calls, others): (Vec<_>, Vec<_>) =
        actions.iter().partition(|action| matches!(action, fs::Action::Call(_)));
    let others = preferred(&others, |action| match regular {
        Regular::Mo => !is_play(action),
        Regular::Fizz => is_hoarding && !action.spends().any(fs::Card::is_mix_up),
        Regular::Jive => is_play(action),
        _ => false,
    });
    crate::first_served::choose(
        regular.level(),
        kitchen,
        view,
        events,
        &[calls, others].concat(),
        rng,
    )
}

/// Those that are `liked`, or if none is, all.
fn preferred<A: Copy>(actions: &[A], liked: impl Fn(A) -> bool) -> Vec<A> {
    let any = actions.iter().any(|&action| liked(action));
    actions.iter().copied().filter(|&action| !any || liked(action)).collect()
}
