//! Wires the floors together, and picks the screen.

mod hosting;
mod lifecycle;
mod phone;
mod pointer;
mod room;
mod switcher;
mod table;

use leptos::prelude::*;
use protocol::{MAX_VOLUME, Refusal, Request};

use crate::dialogs::{Banners, Dialogs};
use crate::lobby::{Editor, LobbyPages};
use crate::platform::{audio, fit, intl};
use crate::play::draft::Draft;
use crate::play::knocks;
use crate::session::{Session, Voice, session};
use crate::text::{self, t};
use crate::widgets::{self, art, button, id};
pub(crate) use phone::Phone;
use table::PlayScreen;

/// The boxes whose sizes do not depend on what is in them.
const CONTAINERS: &str = ".placed, .mischief, .first-served, #flights, .spoken, html";

#[component]
pub(crate) fn App() -> impl IntoView {
    let session = Session::at_the_table(table::announce);
    let voice = Voice::provide(session);
    lifecycle::attend_to_the_table(session, voice);
    session.send(Request::Hello);
    Draft::provide(session);
    Editor::provide(session);
    hosting::attend(session);
    let screen = move || {
        voice.look_for_one();
        view! { <Screen /> }.into_any()
    };
    dress(session, screen)
}

/// Gives a screen its input, language, settings, drawings and pointing hand.
fn dress(session: Session, screen: impl Fn() -> AnyView + Clone + Send + 'static) -> impl IntoView {
    provide_context(session);
    lifecycle::attend(session);
    fit::watch(CONTAINERS);
    pointer::attend(session);

    let system = intl::system_languages();
    let wanted =
        Memo::new(move |_| text::choose(session.settings.read().language.as_deref(), &system));
    let fetched = RwSignal::new(None);
    Effect::new(move || {
        let tag = wanted.get();
        wasm_bindgen_futures::spawn_local(async move {
            let catalogue = text::fetch(tag).await;
            if wanted.get_untracked() == tag {
                text::switch_to(tag, catalogue);
                fetched.set(Some(tag));
            }
        });
    });
    let language = Memo::new(move |_| fetched.get().filter(|&tag| tag == wanted.get()));
    Effect::new(move || {
        let (Some(root), settings) = (document().document_element(), session.settings.get()) else {
            return;
        };
        let _ = language.get().map(|_| root.set_attribute("lang", text::tag()));
        let _ = root.class_list().toggle_with_force("large-text", settings.large_text);
        let _ = root.class_list().toggle_with_force("still", !settings.motion);
        let _ = root.set_attribute("data-theme", id(settings.theme));
        audio::set_volume(f32::from(settings.volume) / f32::from(MAX_VOLUME));
    });

    view! {
        {widgets::art::library()}
        // Messages are plain strings, so a new language draws everything afresh.
        <For each=move || language.get() key=|tag| *tag children=move |_| screen() />
        <div id="flights" aria-hidden="true" />
    }
}

#[component]
fn Screen() -> impl IntoView {
    let session = session();
    let in_lobby = Memo::new(move |_| session.scene.read().lobby.is_some());
    let shut_out = move || session.refusal.get() == Some(Refusal::OpenElsewhere);
    let is_cramped = room::is_cramped(session);
    view! {
        <main class:playing=move || !in_lobby.get() inert=is_cramped>
            <Show when=move || !shut_out() fallback=move || open_elsewhere(session)>
                <Banners />
                {move || (in_lobby.get() && !session.is_paused()).then(|| knocks(session))}
                <Show when=move || in_lobby.get() fallback=|| view! { <PlayScreen /> }>
                    <LobbyPages />
                </Show>
            </Show>
        </main>
        <Show when=move || is_cramped.get() fallback=|| view! { <Dialogs /> }>{room::ask_for_room(Some(button("", "icon-home", t!("home"), move || session.leave())))}</Show>
    }
}

fn open_elsewhere(session: Session) -> impl IntoView {
    view! {
        <div class="elsewhere">
            {art("logo")}
            <h1>{t!("refusal-open-elsewhere")}</h1>
            <p>{t!("elsewhere-advice")}</p>
            {button("primary", "icon-play", t!("try-again"), move || session.send(Request::Hello))}
        </div>
    }
}
