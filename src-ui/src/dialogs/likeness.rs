//! Choosing a name, a portrait and a colour.

use leptos::prelude::*;
use protocol::{Colour, Likeness, Player, Portrait};
use strum::VariantArray;

use crate::text::{t, word};
use crate::widgets::{art, art_name, id};

/// A bot has none.
pub(super) fn likeness_of(player: &Player) -> Option<Likeness> {
    Some(Likeness {
        name: player.name.clone(),
        portrait: player.role.portrait()?,
        colour: player.colour,
    })
}

/// Edits `likeness` as the player types and taps. A tap on a portrait is left to `choose`.
pub(super) fn editor(
    likeness: RwSignal<Likeness>,
    placeholder: impl Fn() -> String + Send + 'static,
    choose: impl Fn(&mut Likeness, Portrait) + Copy + 'static,
) -> AnyView {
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
        {portraits(likeness, choose)}
        <div class="swatches colours" role="group" aria-label=t!("colour")>
            {Colour::VARIANTS.iter().map(colour).collect_view()}
        </div>
        {name_field(likeness, placeholder)}
    }
    .into_any()
}

pub(super) fn portraits(
    likeness: RwSignal<Likeness>,
    choose: impl Fn(&mut Likeness, Portrait) + Copy + 'static,
) -> AnyView {
    let portrait = move |&portrait: &Portrait| {
        view! {
            <button
                class="badge"
                aria-label=word::portrait(portrait)
                aria-pressed=move || (likeness.read().portrait == portrait).to_string()
                on:click=move |_| choose(&mut likeness.write(), portrait)
            >
                {art(&art_name("portrait-", portrait))}
            </button>
        }
    };
    view! {
        <div class="swatches" role="group" aria-label=t!("portrait") data-colour=move || id(likeness.read().colour)>
            {Portrait::VARIANTS.iter().map(portrait).collect_view()}
        </div>
    }
    .into_any()
}

pub(super) fn name_field(
    likeness: RwSignal<Likeness>,
    placeholder: impl Fn() -> String + Send + 'static,
) -> AnyView {
    view! {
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
