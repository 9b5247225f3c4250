//! The face that stands for a player.

use leptos::prelude::*;
use protocol::{Colour, Likeness, Player, Role};

use super::{art, id};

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

/// The name of the drawing.
pub(crate) fn portrait(role: Role, mood: Option<Mood>) -> String {
    let who = match role {
        Role::Regular(regular) => ["cast", id(regular)],
        Role::Person(it) | Role::Newcomer(it) | Role::Guest(it) => ["portrait", id(it)],
    };
    [&who, mood.map(id).as_slice()].concat().join("-")
}

fn face(role: Role, colour: Colour, mood: Option<Mood>) -> AnyView {
    view! { <span class="badge" data-colour=id(colour) data-mood=mood.map(id)>{art(&portrait(role, mood))}</span> }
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

/// Somebody on a stool at the counter, with their name on its edge.
pub(crate) fn stool(player: &Player, mood: Option<Mood>) -> AnyView {
    view! {
        <span class="sitter" data-colour=id(player.colour)>
            <i class="head" data-art=portrait(player.role, mood) /> <bdi class="name fit">{player.name.clone()}</bdi>
        </span>
    }
    .into_any()
}
