//! Use phones: everyone at the counter under the sign that phones scan.

mod sign;

use leptos::prelude::*;
use protocol::{Hold, Hosting, HostingRequest, Place, Request};

use super::banners;
use crate::play::answers;
use crate::play::draft::{Draft, draft};
use crate::session::{Guarded, Session};
use crate::text::t;
use crate::widgets::{Mood, art, button, icon_button, id, redraw, stool};

/// What the largest button does.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    LetIn,
    /// Everyone then has a phone, so there is nothing left to do here.
    LetInAndPlay,
    Start,
    KeepPlaying,
    Back,
}

pub(super) fn consent(session: Session) -> AnyView {
    let agree = move || {
        session.back();
        session.guard(Guarded::UsePhones);
    };
    view! {
        <p class="pictured">{art("phone")} <span>{t!("phones-helpers")}</span></p>
        <div class="row">
            {button("primary", "padlock", t!("phones-on"), agree)}
            {button("", "icon-close", t!("cancel"), move || session.back())}
        </div>
    }
    .into_any()
}

pub(super) fn phones(session: Session) -> AnyView {
    let hosting = Memo::new(move |_| session.scene.read().hosting.clone());
    let is_off = Memo::new(move |was: Option<&(bool, bool)>| {
        let (is_on, has_been_on) = (hosting.read().is_on, was.is_some_and(|it| it.1));
        (has_been_on && !is_on, has_been_on || is_on)
    });
    let draw = move |is_off| {
        if is_off { turned_off(session) } else { untrack(|| counter(session, hosting)) }
    };
    redraw(move || is_off.get().0, draw)
}

fn turned_off(session: Session) -> AnyView {
    view! {
        <div class="phones-off">
            {art("icon-phone-away")}
            <p role="status">{t!("phones-are-off")}</p>
            <div class="row">
                {button("primary", "icon-tick", t!("done"), move || session.close_dialogs())}
                {button("", "icon-undo", t!("undo"), move || session.send(HostingRequest::Open))}
            </div>
        </div>
    }
    .into_any()
}

fn counter(session: Session, hosting: Memo<Hosting>) -> AnyView {
    let laying = session.scene.read().lobby.is_some().then(draft);
    let places = move || {
        let places = hosting.get().places.into_iter().enumerate();
        Vec::from_iter(places.filter(|(_, it)| laying.is_some() || !it.player.is_bot()))
    };
    let draw = move |places: Vec<(usize, Place)>| {
        let (count, all) =
            (places.len(), places.into_iter().map(|(index, it)| place(session, laying, index, it)));
        view! { <ul class="stools" data-crowded={count > 4}>{all.collect_view()}</ul> }
    };
    let unsaved = || view! { <p class="warning">{art("icon-warning")} {t!("phones-unsaved")}</p> };
    let next = move || next(&hosting.read(), laying);
    view! {
        {banners::in_pause(session)}
        {move || hosting.read().is_unsaved.then(unsaved)}
        <div class="hosting">{sign::sign(session, hosting)} {redraw(places, draw)}</div>
        <footer>
            {button("turn-off", "icon-phone-away", t!("phones-off"), move || session.send(HostingRequest::Close))}
            {redraw(next, move |next| onwards(session, hosting, laying, next))}
        </footer>
    }
    .into_any()
}

fn next(hosting: &Hosting, laying: Option<Draft>) -> Next {
    let is_ready = laying.is_none_or(Draft::is_ready);
    let is_served =
        |it: &Place| it.player.is_bot() || it.knock.is_some() || it.hold == Hold::OnPhone;
    // After one newcomer to a table that is being laid, there may be more.
    let is_complete =
        hosting.places.iter().all(|it| is_served(it) && (it.has_chair || laying.is_none()));
    match (hosting.knocks().next(), laying) {
        (Some(_), _) if is_ready && is_complete => Next::LetInAndPlay,
        (Some(_), _) => Next::LetIn,
        (None, Some(_)) if is_ready => Next::Start,
        (None, Some(_)) => Next::Back,
        (None, None) => Next::KeepPlaying,
    }
}

fn onwards(session: Session, hosting: Memo<Hosting>, laying: Option<Draft>, next: Next) -> AnyView {
    let let_in = move || {
        session
            .send(HostingRequest::Admit(hosting.read_untracked().knocks().map(|it| it.0).collect()))
    };
    let play = move || match laying.and_then(|draft| draft.to_start.get_value()) {
        Some(setup) => session.send(Request::Start(setup.get_untracked())),
        None => session.close_dialogs(),
    };
    match next {
        Next::LetIn => button("primary admit-all", "icon-tick", t!("admit-all"), let_in),
        Next::LetInAndPlay => {
            button("primary admit-all", "icon-play", t!("admit-all-and-play"), move || {
                let_in();
                play();
            })
        }
        Next::Start => button("primary", "icon-play", t!("start"), play),
        Next::KeepPlaying => button("primary", "icon-play", t!("keep-playing"), play),
        Next::Back => button("primary", "chair", t!("who-plays"), move || session.back()),
    }
}

fn place(
    session: Session,
    laying: Option<Draft>,
    index: usize,
    Place { player, has_chair, hold, knock }: Place,
) -> AnyView {
    let (name, player_id) = (player.name.clone(), player.id);
    let status = match hold {
        _ if player.is_bot() => String::new(),
        _ if knock.is_some() && hold == Hold::Here => t!("seat-asked"),
        _ if knock.is_some() => t!("seat-asked-anew"),
        _ if !has_chair => t!("seat-next-round"),
        Hold::Here => t!("seat-here"),
        Hold::OnPhone => t!("seat-on-phone"),
        Hold::Away => t!("seat-away"),
        Hold::Borrowed => t!("seat-borrowed"),
    };
    let controls = match (knock, hold, laying) {
        (Some(knock), ..) => Some(answers(session, knock)),
        (None, Hold::Here, None) => None,
        (None, Hold::Here, Some(draft)) => {
            Some(icon_button("icon-close", t!("leaves", name = name), true, move || {
                let seated = draft.setup.read_untracked().players.get(index).map(|it| it.id);
                seated.inspect(|&id| draft.stand_up(id));
            }))
        }
        (None, ..) => {
            Some(icon_button("icon-undo", t!("reclaim-seat", name = name), true, move || {
                session.send(HostingRequest::Reclaim(player_id))
            }))
        }
    };
    let is_glad = knock.is_some() || hold == Hold::OnPhone;
    view! {
        <li class="stool" data-hold=id(hold) data-knocks=knock.is_some()>
            {stool(&player, is_glad.then_some(Mood::Glad))}
            {(knock.is_some() || hold != Hold::Here).then(|| art("phone"))}
            <small class="fit">{status}</small>
            <span class="say-so">{controls}</span>
        </li>
    }
    .into_any()
}
