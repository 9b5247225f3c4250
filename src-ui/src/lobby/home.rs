use leptos::prelude::*;
use protocol::{Envelope, GameKind, Identity, Lobby, Party, Player, Request};
use strum::VariantArray;

use super::home_screen;
use super::safekeeping::Safekeeping;
use crate::session::{Dialog, Page, Session};
use crate::text::{self, t, word};
use crate::widgets::{art, art_name, badge, button, id};

pub(super) fn home(
    session: Session,
    lobby: &Lobby,
    is_advised: RwSignal<bool>,
    safekeeping: Safekeeping,
) -> AnyView {
    let latest = lobby.saves.iter().find(|save| !save.deleted).map(|save| {
        let faces = faces(&save.players, &save.identities);
        shortcut(
            session,
            "primary",
            t!("continue"),
            save.game,
            faces,
            Request::Resume(save.id).into(),
        )
    });
    let again = |(rank, party): (usize, &Party)| {
        let (game, players) = (party.setup.game, &party.setup.players);
        let (faces, start) = (faces(players, &party.identities), party.clone().start().into());
        match rank {
            0 => shortcut(session, "", t!("same-players-again"), game, faces, start),
            _ => {
                let names = text::list(players.iter().map(|player| player.name.clone()).collect());
                shortcut(session, "earlier", t!("last-table", names = names), game, faces, start)
            }
        }
    };
    let goes_to =
        move |class, icon, label, page| button(class, icon, label, move || session.page.set(page));
    view! {
        <div class="home">
            {home_screen::advice(is_advised)}
            <h1>{art("logo")} <span class="spoken">"Short Order"</span></h1>
            <div class="games">{GameKind::VARIANTS.iter().map(|&kind| game(session, kind)).collect_view()}</div>
            <div class="shortcuts">{latest} {lobby.parties.iter().enumerate().map(again).collect_view()}</div>
            <nav>
                {goes_to("with-picture", "ladder", t!("shifts"), Page::Ladder)}
                {goes_to("with-picture", "sticker-book", t!("stickers"), Page::Stickers)}
                {goes_to("with-picture", "people", t!("people"), Page::People)}
                {goes_to("", "icon-saves", t!("saved-games"), Page::Saves)}
                {button("", "icon-settings", t!("settings"), move || session.open(Dialog::Settings))}
            </nav>
            {safekeeping.notes(session, lobby)}
        </div>
    }
    .into_any()
}

pub(super) fn faces(players: &[Player], identities: &[Identity]) -> AnyView {
    let faces = players.iter().zip(identities).map(|(player, &it)| badge(player.colour, it));
    view! { <span class="badges">{faces.collect_view()}</span> }.into_any()
}

fn game(session: Session, kind: GameKind) -> impl IntoView {
    view! {
        <div class="game" data-game=id(kind)>
            <button class="game-box" on:click=move |_| session.page.set(Page::Setup(kind))>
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
    request: Envelope,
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
