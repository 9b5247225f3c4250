//! Computer players: a view in, an action out.
//!
//! This crate does not depend on the engine, so a bot has no way to see more than its seat does.

pub mod bell;
pub mod cast;
pub mod first_served;
pub mod orders_up;

use protocol::Advice;
use protocol::first_served::Meal;
use rand::{Rng, RngExt};

/// An action, and the reason for it that a hint gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice<Action> {
    pub action: Action,
    pub advice: Advice,
    pub meal: Option<Meal>,
}

/// The action with the highest score. Ties go by lot, so that no seat or meal is picked on.
fn best<A: Copy>(actions: &[A], rng: &mut impl Rng, mut score: impl FnMut(A) -> f32) -> Option<A> {
    if let [only] = actions {
        return Some(*only);
    }
    let mut leader = None;
    let (mut top, mut tied) = (f32::NEG_INFINITY, 0);
    for &action in actions {
        let score = score(action);
        if score > top {
            (top, tied) = (score, 0);
        }
        if score >= top {
            tied += 1;
            if rng.random_range(0..tied) == 0 {
                leader = Some(action);
            }
        }
    }
    leader
}
