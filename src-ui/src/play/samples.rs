//! Scenes that the real table makes, for tests.

use std::sync::LazyLock;

use protocol::{GameKind, Play, Request};
use rig::{Chance, Rig};
use strum::VariantArray;

/// Enough for every stage to come up.
const STEPS: usize = 200;

/// Each game among two people and a bot, and then its tutorial.
pub(crate) fn all() -> &'static [Play] {
    static ALL: LazyLock<Vec<Play>> = LazyLock::new(|| {
        let (mut plays, mut rng) = (Vec::new(), Chance::seeded(1));
        for &game in GameKind::VARIANTS {
            let mut rig = Rig::start(rig::setup(game, 2, 1), 1);
            for next in [Request::Tutorial(game), Request::Leave] {
                plays.push(rig.play().clone());
                let step = |_| rig.step(&mut rng).then(|| rig.play().clone());
                plays.extend((0..STEPS).map_while(step));
                rig.send(next);
            }
        }
        plays
    });
    &ALL
}

pub(crate) fn find(is_wanted: impl Fn(&Play) -> bool) -> Play {
    all().iter().find(|play| is_wanted(play)).unwrap().clone()
}
