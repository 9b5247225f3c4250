//! Who is at the screen, and whether the game on the table may be somebody else's.

use leptos::prelude::*;
use protocol::{Move, Player, PlayerId, Profile, Request};

use super::Session;

/// Stray taps may open anybody's game, but will hardly make so many moves in it.
const MOVES_TO_CLAIM: u8 = 4;

impl Session {
    /// In a game it is known only once a round is over.
    pub(crate) fn profile(self, id: PlayerId) -> Option<Profile> {
        let scene = self.scene.read();
        let in_lobby = scene.lobby.iter().flat_map(|it| &it.people);
        let mut all = in_lobby.chain(scene.play.iter().flat_map(|it| &it.profiles));
        all.find(|it| it.id == id || it.merged.iter().any(|&(other, _)| other == id)).cloned()
    }

    /// Whether the one person among `players` is new, or has said who they are.
    pub(crate) fn is_only_me(self, players: &[Player]) -> bool {
        let me = self.me.read_untracked().as_ref().map(|it| it.id);
        only_person(players).is_some_and(|it| it.person().is_none_or(|id| Some(id) == me))
    }

    /// Whether those at the screen have shown that the game on the table is theirs.
    pub(crate) fn is_claimed(self) -> bool {
        self.moves_to_claim.get_value() == 0
    }

    /// For each request that is granted, before its scene is shown.
    pub(super) fn note_claim(self, request: &Request) {
        let is_in_lobby = self.scene.read_untracked().lobby.is_some();
        self.moves_to_claim.update_value(|left| match request {
            Request::Resume(_) => *left = MOVES_TO_CLAIM,
            Request::Start(setup) if is_in_lobby => {
                let is_anothers =
                    only_person(&setup.players).is_some() && !self.is_only_me(&setup.players);
                *left = if is_anothers { MOVES_TO_CLAIM } else { 0 };
            }
            Request::Leave => *left = 0,
            Request::Move { r#move: Move::OrdersUp(_) | Move::FirstServed(_), .. } => {
                *left = left.saturating_sub(1)
            }
            _ => {}
        });
    }
}

pub(crate) fn only_person(players: &[Player]) -> Option<&Player> {
    let mut people = players.iter().filter(|it| !it.is_bot());
    people.next().filter(|_| people.next().is_none())
}
