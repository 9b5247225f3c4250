//! What a phone shows when it has no hand.

use leptos::prelude::*;
use protocol::{Doing, Farewell, FromPhone, PhoneView, Player};

use crate::dialogs::stools;
use crate::platform::carrier;
use crate::play::obstacle;
use crate::session::{Admission, Dialog, Link};
use crate::text::{self, t, word};
use crate::widgets::{Mood, art, button, icon_button, redraw, stool};

pub(super) fn notice(link: Link, admission: Admission) -> AnyView {
    let again = |label| Some(button("primary", "icon-play", label, move || link.start_again()));
    let (heading, rest) = match admission {
        Admission::In => return inside(link),
        Admission::NeedsCode => (t!("code-wanted"), Some(code_form(link))),
        Admission::NeedsLink => (t!("link-wanted"), None),
        Admission::OtherVersion => {
            let reload = || drop(window().location().reload());
            (t!("other-version"), Some(button("primary", "icon-again", t!("try-again"), reload)))
        }
        Admission::SeenOff(farewell) => {
            let rest = match farewell {
                Farewell::WrongCode | Farewell::TooManyTries if !carrier::needs_link() => {
                    Some(code_form(link))
                }
                Farewell::Replaced => again(t!("play-here")),
                Farewell::Closed => None,
                _ => again(t!("pick-a-seat")),
            };
            (word::farewell(farewell), rest)
        }
        Admission::Arriving => {
            let is_stuck = move || {
                link.is_lost.get() || link.obstacle.read().is_some() || link.met_another.get()
            };
            let advice =
                move || is_stuck().then(|| view! { <p class="warning">{why_lost(link)}</p> });
            (t!("table-sought"), Some(advice.into_any()))
        }
    };
    view! { <div class="notice">{art("logo")} <h1 role="status">{heading}</h1> {rest}</div> }
        .into_any()
}

pub(super) fn why_lost(link: Link) -> String {
    match link.obstacle.get() {
        Some(cause) => [obstacle(cause), t!("play-at-the-table")].join(" "),
        None if link.met_another.get() => t!("other-table"),
        None => t!("table-lost"),
    }
}

fn code_form(link: Link) -> AnyView {
    let typed = RwSignal::new(String::new());
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        link.use_code(&typed.get_untracked());
    };
    view! {
        <form class="row" on:submit=submit>
            <input
                type="text"
                required
                autocomplete="off"
                autocapitalize="characters"
                spellcheck="false"
                aria-label=t!("room-code")
                on:input=move |event| typed.set(event_target_value(&event))
            />
            {button("primary", "icon-play", t!("join"), || ())}
        </form>
    }
    .into_any()
}

/// The table has answered. A phone that is nobody's chooses a seat, and any other waits for cards.
fn inside(link: Link) -> AnyView {
    let is_known = move || !link.view.read().own.is_empty();
    let draw = move |is_known| match is_known {
        true => redraw(move || link.view.get(), move |view| waiting(link, view)),
        false => view! { {stools(link)} <div class="counter-top" /> }.into_any(),
    };
    let settings = icon_button("icon-settings", t!("settings"), true, move || {
        link.session.open(Dialog::Settings)
    });
    view! {
        <div class="notice inside">
            {art("logo")} {settings}
            <h1 role="status">{move || heading(&link.view.read())}</h1>
            {redraw(is_known, draw)}
        </div>
    }
    .into_any()
}

fn heading(view: &PhoneView) -> String {
    let names = || text::list(view.own.iter().map(|it| it.name.clone()).collect());
    match view.doing {
        _ if !view.asked.is_empty() => t!("seat-awaited"),
        Doing::Replay => t!("goes-on-at-the-table"),
        Doing::Other if view.own.is_empty() => t!("no-table-yet"),
        Doing::Other => t!("cards-next-game"),
        _ if view.own.is_empty() => t!("tap-your-name"),
        _ if view.own.iter().all(|it| !has_chair(view, it)) => t!("no-chair", names = names()),
        Doing::Laying => t!("cards-at-the-start"),
        _ => t!("cards-next-round"),
    }
}

fn has_chair(view: &PhoneView, player: &Player) -> bool {
    view.players.iter().chain(&view.asked).any(|it| it.id == player.id)
}

fn waiting(link: Link, view: PhoneView) -> impl IntoView {
    let one = |player: &Player| {
        let (id, is_left_out) = (player.id, !has_chair(&view, player));
        let ask =
            || button("primary", "chair", t!("deal-me-in"), move || link.say(&FromPhone::Ask(id)));
        view! {
            <li class="stool">
                {stool(player, (!is_left_out).then_some(Mood::Glad))}
                {(is_left_out && view.has_room).then(ask)}
                {button("", "icon-close", t!("not-me"), move || link.say(&FromPhone::NotMe(id)))}
            </li>
        }
    };
    let add =
        || button("", "icon-plus", t!("add-a-hand"), move || link.session.open(Dialog::Stools));
    view! {
        <ul class="stools own">{view.own.iter().map(one).collect_view()}</ul>
        <div class="counter-top">{(view.has_room || !view.free.is_empty()).then(add)}</div>
    }
}
