//! What a phone shows when it is not showing cards.

use leptos::prelude::*;
use protocol::{Farewell, Play, Player, Seat, Seats};

use crate::play::games::story;
use crate::play::{colour, name, seat_badge};
use crate::session::{Admission, Link};
use crate::text::{t, word};
use crate::widgets::{NameTag, art, button, id};

pub(super) fn notice(link: Link, admission: Admission) -> AnyView {
    let again = |label| Some(button("primary", "icon-play", label, move || link.start_again()));
    let (heading, rest) = match admission {
        Admission::Choosing { players, free, asked } => return seats(link, players, free, asked),
        Admission::NeedsCode => (t!("code-wanted"), Some(code_form(link))),
        Admission::Interval => (t!("goes-on-at-the-table"), None),
        Admission::SeenOff(farewell) => {
            let rest = match farewell {
                Farewell::WrongCode | Farewell::TooManyTries => Some(code_form(link)),
                Farewell::Replaced => again(t!("play-here")),
                Farewell::Closed => None,
                _ => again(t!("pick-a-seat")),
            };
            (word::farewell(farewell), rest)
        }
        Admission::Arriving | Admission::Playing => {
            let advice = move || link.is_lost.get().then(|| view! { <p>{t!("table-lost")}</p> });
            (t!("table-sought"), Some(advice.into_any()))
        }
    };
    view! { <div class="notice">{art("logo")} <h1 role="status">{heading}</h1> {rest}</div> }
        .into_any()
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

fn seats(link: Link, players: Vec<Player>, free: Seats, asked: Option<Seat>) -> AnyView {
    let people = Seat::all(players.len()).zip(&players).filter(|(_, player)| !player.is_bot());
    let has_taken = people.clone().any(|(seat, _)| !free.contains(seat)) && asked.is_none();
    let buttons = people.map(|(seat, player)| {
        view! {
            <button
                class="button"
                data-colour=id(player.colour)
                aria-pressed=(asked == Some(seat)).to_string()
                disabled=!free.contains(seat)
                on:click=move |_| link.ask_for(seat)
            >
                {NameTag(player.clone(), None).draw()}
            </button>
        }
    });
    view! {
        <div class="notice">
            {art("logo")}
            <h1 role="status">{if asked.is_some() { t!("seat-awaited") } else { t!("tap-your-name") }}</h1>
            <div class="names">{buttons.collect_view()}</div>
            // It keeps its room, so that no name moves under a finger.
            <p class:unsaid=!has_taken>{t!("seat-taken-help")}</p>
        </div>
    }
    .into_any()
}

/// No card is on the page, but whose move it is still shows.
pub(super) fn covered(link: Link) -> AnyView {
    let about = move |say: fn(&Play) -> Option<String>| {
        move || say(link.session.scene.read().play.as_ref()?)
    };
    let own_face = link.session.scene.with_untracked(|scene| {
        scene.play.as_ref().and_then(|play| seat_badge(play, play.own_seat?))
    });
    let whose_move = |play: &Play| {
        let own = name(play, play.own_seat?);
        Some(match story(play).awaited().first() {
            _ if super::is_wanted(play) => t!("prompt-lift", name = own),
            Some(other) => t!("prompt-bot", name = name(play, other)),
            None => t!("your-cards-are-covered"),
        })
    };
    view! {
        <div class="notice covered" data-colour=about(|play| colour(play, play.own_seat?).map(String::from))>
            <h1 role="status">{about(whose_move)}</h1>
            <div class="cloche cover">
                <div class="dome">{own_face} <i class="tray" /></div>
                <button class="lift next" on:click=move |_| link.is_covered.set(false)>
                    <span class="fit">{about(|play| Some(t!("lift", name = name(play, play.own_seat?))))}</span>
                </button>
            </div>
        </div>
    }
    .into_any()
}
