//! First Served: one scene at a diner's counter, on a screen that is passed round or on a phone.

mod cloche;
mod counter;
mod diners;
mod dragging;
mod drops;
mod fan;
mod flights;
mod hand;
mod layout;
mod mischief;
mod notes;
mod on_phones;
mod order;
mod places;
mod plate;
mod rail;
mod reactions;
mod shared;
mod showdown;
mod situation;
mod speech;
mod targets;
mod tickets;
mod words;

use leptos::prelude::*;
use protocol::first_served::{Card, Stage};
use protocol::{FirstServedBoard, Play};

use crate::platform::{fit, size_of};
use crate::play::{backdrop, colour, go_on, log, moods, podium, tools};
use crate::session::session;
use crate::text::t;
use crate::widgets::area::at;
use crate::widgets::art::preload;
use crate::widgets::room::px;
use crate::widgets::{guide_focus, id, portrait};
use drops::Spot;
pub(crate) use flights::flights;
use shared::Shared;
use targets::{Target, Verb};

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Shown {
    Counter,
    Showdown,
    Podium,
}

fn scene(shared: Shared, prompt: impl IntoView + 'static) -> AnyView {
    let wall = move || {
        shared.layout.with(|it| (it.edge(), it.places.diners.height * 0.5, it.name_plate()))
    };
    let face =
        shared.memo(|now| Some(portrait(now.play.players.get(now.active().index())?.role, None)));
    view! {
        {backdrop(shared.play, wall)}
        <div class="placed prompted" use:at=shared.area(|it| it.places.prompt)><i data-art=face /> {prompt}</div>
        <div class="placed toolbox" use:at=shared.area(|it| it.places.tools)>{tools(shared.session, shared.play, move || shared.put_down(), speech::tool(shared))}</div>
        {tickets::tickets(shared)}
        {plate::plate(shared)}
        {counter::verbs(shared)}
        {counter::deck(shared)}
        {counter::discards(shared)}
        {counter::deal(shared)}
        {notes::notepad(shared)}
        {counter::bell(shared)}
        {hand::hand(shared)}
        {cloche::cloche(shared)}
        {diners::diners(shared)}
        {mischief::mischief(shared)}
    }
    .into_any()
}

#[component]
pub(crate) fn Table(play: Memo<Play>, first: FirstServedBoard) -> impl IntoView {
    let surface = NodeRef::new();
    let shared = Shared::new(session(), play, first, size_of(surface));
    let is_calling =
        shared.memo(|now| now.picker.picked.first() == Some(&Target::Button(Verb::Call)));
    go_on(shared.session, play, is_calling.into());
    dragging::attend(shared);
    speech::narrate(shared);
    let layout = shared.layout;
    // Nothing is drawn until there is a size, or it would all slide in from a corner.
    let shown = shared.memo(move |now| match now.board.view.stage {
        _ if layout.read().screen.0 == 0.0 => None,
        Stage::MatchOver(_) if shared.podium.is_reached() => Some(Shown::Podium),
        Stage::RoundOver(_) | Stage::MatchOver(_) => Some(Shown::Showdown),
        _ => Some(Shown::Counter),
    });
    Effect::new(move || {
        layout.track();
        fit::schedule();
    });
    Effect::new(move || {
        shared.picker.track();
        shared.board.track();
        shown.get();
        guide_focus();
    });
    let words = shared.memo(words::prompt);
    let colour = shared.memo(|now| colour(now.play, now.active()));
    let prompt = move || view! { <p class="prompt fit" data-colour=colour>{words}</p> };
    let body = move || {
        let shown = shown.get()?;
        Some(untrack(|| {
            match shown {
            Shown::Counter => scene(shared, prompt()),
            Shown::Podium => podium(shared.session, &play.read(), words.get()),
            Shown::Showdown => view! {
                <div class="bar">{prompt()} {tools(shared.session, play, || (), speech::tool(shared))}</div>
                {showdown::showdown(shared)}
            }
            .into_any(),
        }
        }))
    };
    let ingredients =
        shared.board.read_untracked().view.recipes.into_iter().flat_map(|it| it.cards);
    let pictures =
        ingredients.chain(Card::SPECIALS.iter().copied()).map(id).chain(mischief::PICTURES);
    let pictures = pictures.map(String::from).chain(moods(&play.read_untracked()));

    view! {
        <h1 class="spoken">{t!("game-first-served")}</h1>
        <div
            class="first-served"
            class:compact=move || layout.read().compact
            node_ref=surface
            style=("--gap", move || px(layout.read().gap))
            style=("--name-plate", move || px(layout.read().name_plate()))
            data-surface=""
            data-drop=Spot::Counter.name()
            data-shows=move || shown.get().map(id)
            data-going-on=move || play.read().goes_on_in.is_some()
            data-shape=move || id(layout.read().shape)
            data-step=move || play.read().step.0
            data-stage=move || id(shared.board.read().view.stage)
        >
            {body}
            {on_phones::knock(shared)}
            {reactions::reactions(shared)}
        </div>
        <p class="spoken" role="status">{move || log::announcement(&play.read(), words.get())}</p>
        {preload(pictures)}
    }
}
