//! The face that stands for a player.

use leptos::prelude::*;
use protocol::{Colour, Likeness, Player, Role};

use super::{art, art_name, id};

/// Only the regulars show one.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Mood {
    Glad,
    Glum,
}

pub(crate) fn badge(player: &Player) -> AnyView {
    face(player.role, player.colour, None)
}

pub(crate) fn likeness_badge(likeness: &Likeness) -> AnyView {
    face(Role::Person(likeness.portrait), likeness.colour, None)
}

fn face(role: Role, colour: Colour, mood: Option<Mood>) -> AnyView {
    let mood = mood.filter(|_| role.regular().is_some()).map(id);
    let picture = match role {
        Role::Regular(regular) => [&["cast", id(regular)], mood.as_slice()].concat().join("-"),
        Role::Person(it) | Role::Newcomer(it) | Role::Guest(it) => art_name("portrait-", it),
    };
    view! { <span class="badge" data-colour=id(colour) data-mood=mood>{art(&picture)}</span> }
        .into_any()
}

/// A player's face and name, and a mark while a bot keeps their seat.
#[derive(Clone, PartialEq)]
pub(crate) struct NameTag(pub(crate) Player, pub(crate) Option<Mood>);

impl NameTag {
    pub(crate) fn draw(self) -> AnyView {
        let NameTag(player, mood) = self;
        view! {
            <span class="name-tag">
                {face(player.role, player.colour, mood)}
                <bdi class="name fit">{player.name}</bdi>
                {player.stand_in.map(|_| art("cast-robi"))}
            </span>
        }
        .into_any()
    }
}

pub(crate) fn name_and_face(player: &Player) -> AnyView {
    view! { {badge(player)} <bdi class="name fit">{player.name.clone()}</bdi> }.into_any()
}
