//! Where a card may be dropped, and which taps that stands for.

use leptos::prelude::*;
use protocol::Seat;
use protocol::first_served::{Action, MixUp, Stage};

use super::Shared;
use super::situation::Situation;
use super::targets::{Target, Verb};
use crate::picking::Tapped;
use crate::platform::drag::{self, Drag};

/// Each place by its `data-drop`.
pub(super) type Drops = Vec<(String, Vec<Target>)>;

/// The discards stand for the Discard button.
pub(super) const DISCARDS: Target = Target::Button(Verb::Discard);

pub(super) fn name(target: Target) -> String {
    match target {
        Target::Seat(seat) => format!("seat-{}", seat.index()),
        Target::Meal(meal) => <&str>::from(meal).to_owned(),
        _ => "discards".to_owned(),
    }
}

/// For the card at `place` in the hand.
pub(super) fn drops(now: &Situation, place: usize) -> Drops {
    let (card, players) = (Target::Card(place), now.play.players.len());
    let Some(holder) = now.play.actor else { return Vec::new() };
    let left = vec![Target::Seat(holder.left(players))];
    if now.board.view.stage == Stage::Drop {
        // The first card waits, picked, for the second.
        let other = now.picker.picked.iter().copied().rfind(|&other| other != card);
        let taps = other.map_or(vec![card], |other| vec![other, card, Target::Button(Verb::Drop)]);
        return vec![(name(DISCARDS), taps)];
    }
    let paths = now.picker.paths.iter().filter(|(path, _)| path.first() == Some(&card));
    let drops = paths.flat_map(|(path, action)| {
        let (places, taps) = match (*action, &path[..], now.board.view.stage) {
            (_, &[_, aim @ (Target::Seat(_) | Target::Meal(_)), ..], _) => (vec![aim], &path[..2]),
            (Action::Discard(_), ..) => (vec![DISCARDS], &path[..]),
            (Action::Give(_), _, Stage::Give(to)) => (vec![Target::Seat(to)], &path[..]),
            (Action::Pass(_) | Action::Play(MixUp::PlateDrop), ..) => (left.clone(), &path[..]),
            (Action::Play(MixUp::ChefsSpecial), ..) => (
                Seat::all(players).filter(|&seat| seat != holder).map(Target::Seat).collect(),
                &path[..],
            ),
            _ => (Vec::new(), &path[..]),
        };
        places.into_iter().map(|place| (name(place), taps.to_vec()))
    });
    drops.collect()
}

pub(super) fn attend(shared: Shared) {
    drag::attend(move |drag| match drag {
        Drag::Began(place) => shared.dragged.set(place.parse().ok()),
        Drag::Ended(on) => {
            let drop = shared
                .drops
                .get_untracked()
                .into_iter()
                .find(|(name, _)| Some(name) == on.as_ref());
            shared.dragged.set(None);
            let Some((_, taps)) = drop else { return };
            match shared.picker.with_untracked(|picker| picker.follow_through(taps)) {
                Tapped::Chose(action) => shared.choose(action),
                Tapped::Picked(picked) => shared.picked.set(picked),
                Tapped::NotOffered => {}
            }
        }
    });
}
