//! The face that stands for a player.

use leptos::prelude::*;
use protocol::{Colour, Identity, Player};

use super::{art, art_name, id};

/// Only the regulars show one.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Mood {
    Glad,
    Glum,
}

pub(crate) fn badge(colour: Colour, identity: Identity) -> AnyView {
    badge_in(None, colour, identity)
}

fn badge_in(mood: Option<Mood>, colour: Colour, identity: Identity) -> AnyView {
    let mood = mood.filter(|_| identity.regular().is_some()).map(id);
    let picture = match (identity.regular(), identity.portrait()) {
        (Some(regular), _) => [&["cast", id(regular)], mood.as_slice()].concat().join("-"),
        (_, portrait) => portrait.map(|it| art_name("portrait-", it)).unwrap_or_default(),
    };
    view! { <span class="badge" data-colour=id(colour) data-mood=mood>{art(&picture)}</span> }
        .into_any()
}

/// A player's face and name, and a mark while a bot keeps their seat.
#[derive(Clone, PartialEq)]
pub(crate) struct NameTag {
    name: String,
    colour: Colour,
    identity: Identity,
    has_stand_in: bool,
    pub(crate) mood: Option<Mood>,
}

impl NameTag {
    pub(crate) fn of(player: &Player, identity: Identity) -> NameTag {
        let (name, has_stand_in) = (player.name.clone(), player.stand_in.is_some());
        NameTag { name, colour: player.colour, identity, has_stand_in, mood: None }
    }

    pub(crate) fn draw(self) -> AnyView {
        view! {
            <span class="name-tag">
                {badge_in(self.mood, self.colour, self.identity)}
                <bdi class="name fit">{self.name}</bdi>
                {self.has_stand_in.then(|| art("cast-robi"))}
            </span>
        }
        .into_any()
    }
}
