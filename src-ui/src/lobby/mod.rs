//! Everything outside a game.

mod home;
mod home_screen;
mod kept;
mod kitchen;
mod known_phones;
mod length;
mod mine;
mod people;
mod safekeeping;
mod saves;
mod setup;
mod shifts;
mod stickers;

use leptos::prelude::*;
use protocol::Lobby;

use crate::platform::find;
use crate::session::{Page, session};
use crate::text::t;
use crate::widgets::icon_button;
pub(crate) use kitchen::Editor;

#[component]
pub(crate) fn LobbyPages() -> impl IntoView {
    let session = session();
    let lobby = Memo::new(move |last: Option<&Lobby>| {
        session.scene.read().lobby.as_ref().or(last).cloned().unwrap_or_default()
    });
    let page = Memo::new(move |_| session.page.get());
    let is_advised = home_screen::is_advised();
    let safekeeping = safekeeping::Safekeeping::find_out();
    kitchen::follow_links(session);
    // Anybody may pick the screen up there.
    Effect::new(move || {
        if page.get() == Page::Home && !session.is_paused() {
            session.me.set(None);
        }
    });
    move || {
        // A screen reader starts each page at its top.
        request_animation_frame(|| drop(find(".page h1").map(|heading| heading.focus())));
        match page.get() {
            Page::Home => {
                (move || home::home(session, &lobby.read(), is_advised, safekeeping)).into_any()
            }
            Page::Setup(game) => view! { <setup::SetupPage game lobby /> }.into_any(),
            Page::Saves => view! { <saves::Saves lobby /> }.into_any(),
            Page::People => untrack(|| people::people(lobby)),
            Page::Shifts => untrack(|| shifts::street(session)),
            Page::Stickers => untrack(|| stickers::book(session)),
            Page::Kitchens => untrack(|| kitchen::street(lobby)),
            Page::OfferedKitchen => untrack(kitchen::offered),
            Page::Kitchen(corner) => untrack(|| kitchen::corner(corner)),
        }
    }
}

fn page(
    title: String,
    tool: Option<AnyView>,
    content: impl IntoView + 'static,
    footer: Option<AnyView>,
) -> AnyView {
    let session = session();
    view! {
        <div class="page">
            <header>
                {icon_button("icon-back", t!("back"), true, move || session.page.update(|page| *page = page.above())).attr("data-way-out", "")}
                <h1 class="fit" tabindex="-1">{title}</h1>
                {tool}
            </header>
            <div class="page-body" tabindex="0"><div>{content}</div></div>
            {footer.map(|footer| view! { <footer>{footer}</footer> })}
        </div>
    }
    .into_any()
}
