//! The deck, the news, and the buttons for the move in hand.

use leptos::prelude::*;
use protocol::first_served::Action;
use protocol::{Move, Request};
use strum::VariantArray;

use super::targets::{Target, Verb};
use super::{Shared, words};
use crate::play::name;
use crate::text::{t, word};
use crate::widgets::{art, button, id};

pub(super) fn desk(shared: Shared) -> AnyView {
    let (board, picker) = (shared.board.read(), shared.picker.read());
    let can_draw = picker.state(Target::Deck);
    view! {
        <div class="desk">
            <button class="deck" data-anchor="deck" data-state=can_draw disabled=can_draw.is_none() on:click=move |_| shared.tap(Target::Deck)>
                {art("card-back")}
                <span class="spoken">{t!("deck")}</span>
                <span class="count">{board.view.deck}</span>
            </button>
            <span class="deck discards" class:empty=board.view.discards == 0 data-anchor="discards">
                {art("card-back")}
                <span class="spoken">{t!("discards")}</span>
                <span class="count">{board.view.discards}</span>
            </span>
            {notepad(words::notes(shared))}
            <div class="verbs">{buttons(shared)}</div>
        </div>
    }
    .into_any()
}

pub(super) fn notepad(notes: Vec<words::Note>) -> AnyView {
    let lines =
        notes.into_iter().map(|note| view! { <p>{art(note.art)} <span>{note.text}</span></p> });
    view! { <div class="notepad fit">{lines.collect_view()}</div> }.into_any()
}

fn icon(verb: Verb) -> &'static str {
    match verb {
        Verb::Play => "icon-play",
        Verb::Discard | Verb::Drop => "icon-trash",
        Verb::Give | Verb::Pass => "icon-next",
        Verb::Call => "bell",
    }
}

fn buttons(shared: Shared) -> Vec<AnyView> {
    let (play, board, picker) = (shared.play.read(), shared.board.read(), shared.picker.read());
    let session = shared.session;
    let verb = |&verb: &Verb| {
        let state = picker.state(Target::Button(verb)).filter(|&state| state != "picked")?;
        // Under Spot it yourself the call is always there, and must not draw the eye or the keyboard.
        let idle = verb == Verb::Call && board.view.spot_it_yourself;
        let is_second_choice = verb == Verb::Discard && picker.offers(Target::Button(Verb::Play));
        Some(
            view! {
                <button
                    class="button"
                    class:primary=!idle && !is_second_choice
                    class:next=!idle
                    data-verb=id(verb)
                    data-state=(state == "hinted").then_some(state)
                    on:click=move |_| shared.tap(Target::Button(verb))
                >
                    {art(icon(verb))}
                    <span class="fit">{word("verb", verb)}</span>
                </button>
            }
            .into_any(),
        )
    };
    let mut buttons: Vec<AnyView> = Verb::VARIANTS.iter().filter_map(verb).collect();

    if picker.picked.iter().any(|target| matches!(target, Target::Button(_))) {
        buttons.push(button("", "icon-close", t!("cancel"), move || shared.picked.set(Vec::new())));
    }
    if let Some(menu) =
        shared.menu_to_deal().filter(|&menu| board.actions.contains(&Action::Deal(menu)))
    {
        buttons.push(button("primary next", "icon-shuffle", t!("deal"), move || {
            session.make(Move::FirstServed(Action::Deal(menu)));
        }));
    }
    if let Some(handover) = board.handover.filter(|_| board.view.hand.is_some()) {
        let class = "primary next hand-over";
        buttons.push(if shared.must_hide() {
            button(class, "cloche", t!("hide-cards"), move || session.send(Request::Cover))
        } else {
            let label = t!("pass-tablet", name = name(&play, handover.to));
            button(class, "icon-next", label, move || session.make(Move::Lift(handover.to)))
        });
    }
    buttons
}
