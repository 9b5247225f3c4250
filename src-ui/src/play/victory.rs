//! The end of a game or a round.

use leptos::prelude::*;
use protocol::{GameKind, Move, Play, Request, Setup};

use crate::session::{Page, Session};
use crate::text::t;
use crate::widgets::button;

const CONFETTI: usize = 28;

/// What to do once a game, or with `more_rounds` a round, has been won.
pub(crate) fn afterwards(session: Session, play: &Play, more_rounds: bool) -> AnyView {
    let game: GameKind = play.board.kind();
    let onwards = if play.tutorial {
        button("primary next", "icon-people", t!("play-for-real"), move || {
            session.page.set(Page::Setup(game));
            session.leave();
        })
    } else if more_rounds {
        button("primary next", "icon-play", t!("next-round"), move || session.make(Move::NextRound))
    } else {
        let setup =
            Setup { game, players: play.players.clone(), first: None, options: play.options };
        button("primary next", "icon-play", t!("play-again"), move || {
            session.send(Request::Start(setup.clone()))
        })
    };
    let replay = play.finished.map(|id| {
        button("", "icon-eye", t!("replay"), move || session.send(Request::Replay { id, frame: 0 }))
    });
    view! {
        <div class="afterwards">{onwards} {replay} {button("", "icon-home", t!("home"), move || session.leave())}</div>
    }
    .into_any()
}

pub(crate) fn confetti() -> impl IntoView {
    let pieces = (0..CONFETTI).map(|piece| {
        // Two strides that share no factor with the count scatter the pieces in place and time.
        let (place, time) = (piece * 11 % CONFETTI, piece * 5 % CONFETTI);
        view! { <i style:left=format!("{}%", place * 100 / CONFETTI) style:animation-delay=format!("{}ms", time * 40) /> }
    });
    view! { <div class="confetti" aria-hidden="true">{pieces.collect_view()}</div> }
}
