use leptos::prelude::*;
use protocol::{GameKind, Lobby, Player, Request, Setup};
use strum::VariantArray;

use super::home_screen;
use super::safekeeping::Safekeeping;
use crate::play::draft::draft;
use crate::play::who;
use crate::session::{Dialog, Errand, Page, Session};
use crate::text::{self, t, word};
use crate::widgets::{art, art_name, badge, button, icon_button, id};

pub(super) fn home(
    session: Session,
    lobby: &Lobby,
    is_advised: RwSignal<bool>,
    safekeeping: Safekeeping,
) -> AnyView {
    let latest = lobby.saves.iter().find(|save| !save.deleted).map(|save| {
        let (faces, resume) = (faces(&save.players), Request::Resume(save.id));
        shortcut(session, "primary", t!("continue"), save.game, faces, resume)
    });
    let again = |(rank, setup): (usize, &Setup)| {
        let (class, label) = match rank {
            0 => ("", t!("same-players-again")),
            _ => ("earlier", again_with(&setup.players)),
        };
        let (game, start) = (setup.game, Request::Start(setup.clone()));
        let phones = move || {
            session.page.set(Page::Setup(game));
            session.offer_phones();
        };
        let phones = (rank == 0 && game.has_hands())
            .then(|| icon_button("icon-phone", t!("use-phones"), true, phones));
        let again = shortcut(session, class, label, game, faces(&setup.players), start);
        match phones {
            Some(phones) => view! { <div class="with-phones">{again} {phones}</div> }.into_any(),
            None => again,
        }
    };
    let goes_to =
        move |class, icon, label, page| button(class, icon, label, move || session.page.set(page));
    let draft = draft();
    let mine = move |icon, label, errand| {
        button("with-picture", icon, label, move || who::ask(session, draft, errand))
    };
    view! {
        <div class="home">
            {home_screen::advice(is_advised)}
            <h1>{art("logo")} <span class="spoken">"Short Order"</span></h1>
            <div class="games">{GameKind::VARIANTS.iter().map(|&kind| game(session, kind)).collect_view()}</div>
            <div class="shortcuts">{latest} {lobby.last_tables.iter().enumerate().map(again).collect_view()}</div>
            <nav>
                {goes_to("with-picture", "kitchen", t!("our-kitchen"), Page::Kitchens)}
                {mine("ladder", t!("shifts"), Errand::Page(Page::Shifts))}
                {mine("my-diner", t!("my-diner"), Errand::Diner)}
                {mine("sticker-book", t!("stickers"), Errand::Page(Page::Stickers))}
                {goes_to("with-picture", "people", t!("people"), Page::People)}
                {goes_to("", "icon-saves", t!("saved-games"), Page::Saves)}
                {button("", "icon-settings", t!("settings"), move || session.open(Dialog::Settings))}
            </nav>
            {safekeeping.notes(session, lobby)}
        </div>
    }
    .into_any()
}

pub(super) fn faces(players: &[Player]) -> AnyView {
    view! { <span class="badges">{players.iter().map(badge).collect_view()}</span> }.into_any()
}

pub(super) fn again_with(players: &[Player]) -> String {
    t!("last-table", names = text::list(players.iter().map(|it| it.name.clone()).collect()))
}

fn game(session: Session, kind: GameKind) -> impl IntoView {
    view! {
        <div class="game" data-game=id(kind)>
            <button class="game-box" data-lead="" on:click=move |_| session.page.set(Page::Setup(kind))>
                {art(&art_name("game-", kind))}
                <b>{word::game(kind)}</b>
                <span>{word::tagline(kind)}</span>
            </button>
            {button("", "icon-learn", t!("learn"), move || session.send(Request::Tutorial(kind)))}
            {button("", "icon-rules", t!("rules"), move || session.open(Dialog::Rules(kind)))}
        </div>
    }
}

fn shortcut(
    session: Session,
    class: &str,
    label: String,
    kind: GameKind,
    faces: AnyView,
    request: Request,
) -> AnyView {
    view! {
        <button class=format!("button shortcut {class}") on:click=move |_| session.send(request.clone())>
            {art(if class == "primary" { "icon-play" } else { "icon-again" })}
            <span class:spoken=class == "earlier">{label} <span class="spoken">" " {word::game(kind)}</span></span>
            {art(&art_name("game-", kind))} {faces}
        </button>
    }
    .into_any()
}
