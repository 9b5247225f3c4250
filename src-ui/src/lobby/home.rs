use leptos::prelude::*;
use protocol::{Envelope, GameKind, Lobby, Player, Request, ScreenRequest};
use strum::VariantArray;

use crate::session::{Dialog, Page, Session};
use crate::text::{t, word};
use crate::widgets::{art, art_name, badge, button, id};

pub(super) fn home(session: Session, lobby: &Lobby) -> AnyView {
    let latest = lobby.saves.iter().find(|save| !save.deleted).map(|save| {
        shortcut(
            session,
            "primary",
            t!("continue"),
            save.game,
            &save.players,
            Request::Resume(save.id).into(),
        )
    });
    let again = lobby.last_setup.as_ref().map(|setup| {
        shortcut(
            session,
            "",
            t!("same-players-again"),
            setup.game,
            &setup.players,
            ScreenRequest::Start { setup: setup.clone(), more: lobby.last_more }.into(),
        )
    });
    view! {
        <div class="home">
            <h1>{art("logo")} <span class="spoken">"Short Order"</span></h1>
            <div class="games">{GameKind::VARIANTS.iter().map(|&kind| game(session, kind)).collect_view()}</div>
            <div class="shortcuts">{latest} {again}</div>
            <nav>
                {button("", "icon-saves", t!("saved-games"), move || session.page.set(Page::Saves))}
                {button("", "trophy", t!("records"), move || session.page.set(Page::Records))}
                {button("", "icon-settings", t!("settings"), move || session.open(Dialog::Settings))}
            </nav>
        </div>
    }
    .into_any()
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
    players: &[Player],
    request: Envelope,
) -> AnyView {
    let badges = players.iter().map(|player| badge(player.colour, player.symbol)).collect_view();
    view! {
        <button class=format!("button shortcut {class}") on:click=move |_| session.send(request.clone())>
            {art("icon-play")}
            <span>{label} <small>{word::game(kind)}</small></span>
            <span class="badges">{badges}</span>
        </button>
    }
    .into_any()
}
