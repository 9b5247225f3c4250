//! Quick, Usual or Long, each with its minutes at this table.

use leptos::prelude::*;
use protocol::kitchen::Tally;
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
    tasting: Memo<Option<Tally>>,
) -> impl IntoView {
    let is_endless = move || game.has_rounds() && wishes.get().is_endless;
    let wish = move |wish: Wishes| {
        if wish != wishes.get_untracked() {
            setup.write().options.quick_pass = wish.is_quick();
            wishes.set(wish);
        }
    };
    let one = move |&length: &Length| {
        let is_chosen = move || (wishes.get().length == length && !is_endless()).to_string();
        let choose = move |_| wish(Wishes { length, is_endless: false });
        let minutes = move || {
            length
                .minutes(&setup.read(), tasting.read().as_ref())
                .map(|(from, to)| t!("minutes", from = from, to = to))
        };
        view! {
            <button aria-pressed=is_chosen on:click=choose>
                {art(&art_name("length-", length))} <b>{word::length(length)}</b> " " <span>{minutes}</span> " " <small>{move || meaning(length, setup.get())}</small>
            </button>
        }
    };
    let endless = game.has_rounds().then(|| {
        let choose = move |_| wish(Wishes { is_endless: true, ..wishes.get_untracked() });
        view! { <button class="endless" aria-pressed=move || is_endless().to_string() on:click=choose>{art("length-endless")} {t!("no-target")}</button> }
    });
    view! {
        <fieldset class="choice lengths">
            <legend>{t!("length")}</legend>
            <div>{Length::VARIANTS.iter().map(one).collect_view()} {endless}</div>
        </fieldset>
    }
}

fn meaning(length: Length, mut setup: Setup) -> String {
    length.apply(&mut setup);
    (kit(setup.game).length)(setup.options)
}
