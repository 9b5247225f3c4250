//! Picks the game's screen, and does for both what each new scene asks.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use leptos::prelude::*;
use protocol::{Board, Play, Scene};

use crate::play::skit::Skit;
use crate::play::{latest, replayed};
use crate::session::{Session, session};
use crate::widgets::{flights, sounds};
use crate::{first_served, orders_up};

#[component]
pub(super) fn PlayScreen() -> impl IntoView {
    let session = session();
    let shape = |play: &Play| (pieces(play), play.players.len(), play.replay.is_some());
    let shown = Memo::new(move |_| session.scene.read().play.as_ref().map(shape));
    view! {
        <For each=move || shown.get() key=|&shape| shape children=move |this_shape| {
            let play = followed(session, move |play| shape(play) == this_shape)?;
            let game = match play.get_untracked().board {
                Board::OrdersUp(board) => view! { <orders_up::Table play first=board /> }.into_any(),
                Board::FirstServed(board) => view! { <first_served::Table play first=board /> }.into_any(),
            };
            Some(if play.read_untracked().replay.is_some() { replayed(session, play, game) } else { game })
        } />
    }
}

/// Differs if the game or its kitchen does, since a table's pieces are made only once.
pub(super) fn pieces(play: &Play) -> u64 {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    match &play.board {
        Board::OrdersUp(board) => {
            let helpers = Vec::from_iter(play.players.iter().map(|it| it.is_helper));
            let spaces = board.view.checks.iter().map(|check| check.dishes.len()).max();
            hasher.hash_one((&play.labels, &board.dishes, spaces, helpers))
        }
        Board::FirstServed(board) => hasher.hash_one((&play.labels, board.view.recipes)),
    }
}

/// The game for as long as it `fits`. The last that did stays readable while its screen is taken down.
pub(super) fn followed(
    session: Session,
    fits: impl Fn(&Play) -> bool + Send + Sync + 'static,
) -> Option<Memo<Play>> {
    let first = session.scene.read_untracked().play.clone()?;
    Some(Memo::new(move |last: Option<&Play>| {
        session
            .scene
            .read()
            .play
            .as_ref()
            .filter(|play| fits(play))
            .or(last)
            .unwrap_or(&first)
            .clone()
    }))
}

/// Sounds a scene's cue and launches its flights, while the last scene is still on the page.
pub(super) fn announce(scene: &Scene) {
    let has_own_sound = scene.play.as_ref().is_some_and(|play| !Skit::fresh(play).is_empty());
    if let Some(cue) = scene.cue.filter(|_| scene.settings.sound && !has_own_sound) {
        sounds::cue(cue);
    }
    if let Some(play) = scene.play.as_ref().filter(|_| scene.settings.motion) {
        flights::launch(match &play.board {
            Board::OrdersUp(board) => orders_up::flights(latest(&board.log, play.fresh)),
            Board::FirstServed(board) => {
                first_served::flights(board, latest(&board.log, play.fresh))
            }
        });
    }
}
