//! Quick, Usual or Long, each with its minutes at this table.

use leptos::prelude::*;
use protocol::{GameKind, Length, Setup};
use strum::VariantArray;

use super::kept::Wishes;
use crate::play::games::kit;
use crate::text::{t, word};
use crate::widgets::{art, art_name};

pub(super) fn lengths(
    game: GameKind,
    setup: RwSignal<Setup>,
    wishes: RwSignal<Wishes>,
) -> impl IntoView {
    let is_endless = move || game.has_rounds() && wishes.get().is_endless;
    let one = move |&length: &Length| {
        let is_chosen = move || (wishes.get().length == length && !is_endless()).to_string();
        let choose = move |_| wishes.update(|it| (it.length, it.is_endless) = (length, false));
        let minutes =
            move || length.minutes(&setup.read()).map(|count| t!("minutes", count = count));
        view! {
            <button aria-pressed=is_chosen on:click=choose>
                {art(&art_name("length-", length))} <b>{word::length(length)}</b> " " <span>{minutes}</span> " " <small>{move || meaning(length, setup.get())}</small>
            </button>
        }
    };
    let endless = game.has_rounds().then(|| {
        let choose = move |_| wishes.write().is_endless = true;
        view! { <button class="endless" aria-pressed=move || is_endless().to_string() on:click=choose>{art("length-endless")} {t!("no-target")}</button> }
    });
    let (person, bot) = Length::seconds_a_turn(game);
    view! {
        <fieldset class="choice lengths">
            <legend>{t!("length")}</legend>
            <div>{Length::VARIANTS.iter().map(one).collect_view()} {endless}</div>
            <small>{t!("length-help", person = person, bot = bot)}</small>
        </fieldset>
    }
}

fn meaning(length: Length, mut setup: Setup) -> String {
    length.apply(&mut setup);
    (kit(setup.game).length)(setup.options)
}
