//! The page that holds a player's cards.

mod cover;
mod notices;

use leptos::prelude::*;
use protocol::{Board, Doing, Play, Scene};
use web_sys::Event;

use super::{dress, room};
use crate::dialogs::PhoneDialogs;
use crate::first_served;
use crate::platform::{device, listen, vibrate};
use crate::play::latest;
use crate::session::holding::{is_over, is_wanted, owner};
use crate::session::{Admission, Link, Voice};
use crate::text::t;
use crate::widgets::{art, flights, redraw, sounds};

const BUZZ: &[u32] = &[90, 60, 90];

#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Notice(Admission),
    Cramped,
    Cover,
    Hand,
}

#[component]
pub(crate) fn Phone() -> impl IntoView {
    let link = Link::open(launch_flights);
    let (session, voice) = (link.session, Voice::provide(link.session));
    let wanted =
        Memo::new(move |_| link.view.read().hands.iter().find(|it| is_wanted(it)).map(owner));
    Effect::new(move || {
        let (is_wanted, settings) = (wanted.get().is_some(), session.settings.get_untracked());
        if is_wanted && settings.sound {
            sounds::chime();
        }
        if is_wanted && settings.haptics {
            vibrate(BUZZ);
        }
    });
    stay_awake(link, voice);
    dress(session, move || {
        voice.look_for_one();
        screen(link)
    })
}

/// Only while there is a game to wait for. The system drops the lock whenever the page is hidden.
fn stay_awake(link: Link, voice: Voice) {
    let is_visible = RwSignal::new(true);
    listen("visibilitychange", move |_: &Event| {
        is_visible.set(!document().hidden());
        voice.hush();
    });
    let is_needed = Memo::new(move |_| {
        is_visible.get() && !link.is_lost.get() && link.view.read().doing != Doing::Other
    });
    Effect::new(move || drop(device::keep_awake(is_needed.get())));
}

fn launch_flights(scene: &Scene) {
    if let Some(Play { board: Board::FirstServed(board), fresh, .. }) = &scene.play
        && scene.settings.motion
    {
        flights::launch(first_served::flights(board, latest(&board.log, *fresh)));
    }
}

fn screen(link: Link) -> AnyView {
    let is_cramped = room::is_small();
    let shown = move || match link.session.scene.read().play.as_ref() {
        None => Shown::Notice(link.admission.get()),
        Some(_) if is_cramped.get() => Shown::Cramped,
        Some(play) if link.holding.get().is_covered && !is_over(play) => Shown::Cover,
        Some(_) => Shown::Hand,
    };
    let draw = move |shown| match shown {
        Shown::Notice(admission) => notices::notice(link, admission),
        Shown::Cramped => room::ask_for_room(None).into_any(),
        Shown::Cover => untrack(|| cover::cover(link)),
        Shown::Hand => hand(link).into_any(),
    };
    let is_lost = Memo::new(move |_| link.is_lost.get() && link.admission.get() == Admission::In);
    let news = move || match link.view.read().doing {
        _ if is_lost.get() => Some(("icon-phone-away", notices::why_lost(link))),
        Doing::Paused if link.session.scene.read().play.is_some() => {
            Some(("icon-pause", t!("table-paused")))
        }
        _ => None,
    };
    view! {
        <main class="playing" inert=is_lost>{redraw(shown, draw)}</main>
        <div class="table-news" class:lost=is_lost role="alert">
            {redraw(news, |news| news.map(|(icon, words)| view! { <p>{art(icon)} {words}</p> }))}
        </div>
        <PhoneDialogs />
    }
    .into_any()
}

fn hand(link: Link) -> impl IntoView {
    let scene = link.session.scene;
    let shape =
        |play: &Play| (super::table::pieces(play), play.players.len(), owner(play).map(|id| id.0));
    let shown = Memo::new(move |_| scene.read().play.as_ref().map(shape));
    let table = move |this_shape| {
        let play = super::table::followed(link.session, move |play| shape(play) == this_shape)?;
        let Board::FirstServed(first) = play.get_untracked().board else { return None };
        Some(view! { <first_served::Table play first /> })
    };
    view! { <For each=move || shown.get() key=|&shape| shape children=table /> }
}
