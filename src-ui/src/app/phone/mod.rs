//! The page that holds one player's cards.

mod notices;

use leptos::prelude::*;
use protocol::{Board, Play, Scene};

use super::{dress, room};
use crate::dialogs::PhoneDialogs;
use crate::first_served;
use crate::platform::vibrate;
use crate::play::games::story;
use crate::play::latest;
use crate::session::{Admission, Link};
use crate::text::t;
use crate::widgets::{art, flights, sounds};

const BUZZ: &[u32] = &[90, 60, 90];

#[component]
pub(crate) fn Phone() -> impl IntoView {
    let link = Link::open(launch_flights);
    let session = link.session;
    let is_wanted = Memo::new(move |_| session.scene.read().play.as_ref().is_some_and(is_wanted));
    Effect::new(move || {
        let (is_wanted, settings) = (is_wanted.get(), session.settings.get_untracked());
        if is_wanted && settings.sound {
            sounds::chime();
        }
        if is_wanted && settings.haptics {
            vibrate(BUZZ);
        }
    });
    dress(session, move || screen(link))
}

pub(super) fn is_wanted(play: &Play) -> bool {
    play.actor.is_some_and(|seat| story(play).awaited().contains(seat))
}

fn launch_flights(scene: &Scene) {
    if let Some(Play { board: Board::FirstServed(board), fresh, .. }) = &scene.play
        && scene.settings.motion
    {
        flights::launch(first_served::flights(board, latest(&board.log, *fresh)));
    }
}

fn screen(link: Link) -> AnyView {
    let admission = Memo::new(move |_| link.admission.get());
    let is_lost = Memo::new(move |_| {
        link.is_lost.get()
            && matches!(admission.get(), Admission::Playing | Admission::Choosing { .. })
    });
    let is_cramped = room::is_small();
    let body = move || match admission.get() {
        Admission::Playing if is_cramped.get() => room::ask_for_room(None).into_any(),
        Admission::Playing if link.is_covered.get() => notices::covered(link),
        Admission::Playing => hand(link).into_any(),
        other => notices::notice(link, other),
    };
    let lost =
        move || is_lost.get().then(|| view! { <p>{art("icon-phone-away")} {t!("table-lost")}</p> });
    view! {
        <main class="playing" inert=is_lost>{body}</main>
        <div class="lost" role="alert">{lost}</div>
        <PhoneDialogs />
    }
    .into_any()
}

fn hand(link: Link) -> impl IntoView {
    let scene = link.session.scene;
    let size = |play: &Play| play.players.len();
    let shown = Memo::new(move |_| scene.read().play.as_ref().map(size));
    let table = move |players| {
        let play = super::table::followed(link.session, move |play| size(play) == players)?;
        let Board::FirstServed(first) = play.get_untracked().board else { return None };
        Some(view! { <first_served::Table play first /> })
    };
    view! { <For each=move || shown.get() key=|&players| players children=table /> }
}
