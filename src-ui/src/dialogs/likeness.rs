//! Choosing a name, a portrait and a colour.

use leptos::prelude::*;
use protocol::{Colour, PeopleRequest, PersonId, Portrait};
use strum::VariantArray;

use crate::platform::listen;
use crate::session::Session;
use crate::text::{t, word};
use crate::widgets::{art, art_name, id};

#[derive(Clone, PartialEq)]
pub(super) struct Likeness {
    pub(super) name: String,
    pub(super) portrait: Portrait,
    pub(super) colour: Colour,
}

/// Edits `likeness` as the player types and taps.
pub(super) fn editor(
    likeness: RwSignal<Likeness>,
    placeholder: impl Fn() -> String + Send + 'static,
) -> AnyView {
    let portrait = move |&portrait: &Portrait| {
        view! {
            <button
                class="badge"
                aria-label=word::portrait(portrait)
                aria-pressed=move || (likeness.read().portrait == portrait).to_string()
                on:click=move |_| likeness.write().portrait = portrait
            >
                {art(&art_name("portrait-", portrait))}
            </button>
        }
    };
    let colour = move |&colour: &Colour| {
        view! {
            <button
                class="badge"
                data-colour=id(colour)
                aria-label=word::colour(colour)
                aria-pressed=move || (likeness.read().colour == colour).to_string()
                on:click=move |_| likeness.write().colour = colour
            />
        }
    };
    view! {
        <div class="swatches" role="group" aria-label=t!("portrait") data-colour=move || id(likeness.read().colour)>
            {Portrait::VARIANTS.iter().map(portrait).collect_view()}
        </div>
        <div class="swatches colours" role="group" aria-label=t!("colour")>
            {Colour::VARIANTS.iter().map(colour).collect_view()}
        </div>
        <input
            type="text"
            dir="auto"
            autocomplete="off"
            aria-label=t!("name")
            placeholder=placeholder
            prop:value=move || likeness.get().name
            on:input=move |event| likeness.write().name = event_target_value(&event)
        />
    }
    .into_any()
}

/// Sends a known person's changes. Half a name is not one, so that waits for the field to be left.
pub(super) fn keep_up(session: Session, id: PersonId, likeness: RwSignal<Likeness>) {
    let sent = StoredValue::new(likeness.get_untracked());
    let send = move || {
        let now = likeness.get_untracked();
        if now != sent.get_value() {
            sent.set_value(now.clone());
            let Likeness { name, portrait, colour } = now;
            session.send(PeopleRequest::Edit { id, name, portrait, colour });
        }
    };
    let look = Memo::new(move |_| likeness.with(|it| (it.portrait, it.colour)));
    Effect::new(move || {
        look.get();
        follow_portrait(session, likeness, sent.read_value().portrait);
        send();
    });
    listen("change", move |_: &web_sys::Event| send());
    on_cleanup(send);
}

/// Somebody who is called after their face is called after the next one, if that name is free.
fn follow_portrait(session: Session, likeness: RwSignal<Likeness>, old: Portrait) {
    let Likeness { name, portrait, .. } = likeness.get_untracked();
    let (scene, new) = (session.scene.read_untracked(), word::portrait(portrait));
    let is_taken = scene.lobby.iter().flat_map(|it| &it.people).any(|it| it.record.name == new);
    if name == word::portrait(old) && !is_taken {
        likeness.write().name = new;
    }
}
