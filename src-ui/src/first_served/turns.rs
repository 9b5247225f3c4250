//! The last turns in pictures, as the whole table saw them.

use leptos::prelude::*;
use protocol::first_served::{Event, Meal, MixUp};
use protocol::{Play, Seat};

use super::Shared;
use crate::play::games::first_served::describe;
use crate::play::{latest, seat_badge};
use crate::text::t;
use crate::widgets::{art, id, redraw};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Aim {
    Player(Seat),
    Meal(Meal),
}

/// Who, what, and at what.
fn picture(event: Event, players: usize) -> Option<(Seat, &'static str, Option<Aim>)> {
    match event {
        Event::Discarded { seat, .. } => Some((seat, "card-back", None)),
        Event::Skipped { seat } => Some((seat, "inspector", None)),
        Event::CalledWrong { seat, meal } => Some((seat, "strike", Some(Aim::Meal(meal)))),
        Event::Played { seat, mix_up } => {
            let aim = match mix_up {
                MixUp::MenuSwap { off, on } => Some(Aim::Meal(on.unwrap_or(off))),
                MixUp::EightySix(meal) => Some(Aim::Meal(meal)),
                MixUp::Restock(meal) => meal.map(Aim::Meal),
                MixUp::IngredientSwap(other) | MixUp::HealthInspection(other) => {
                    Some(Aim::Player(other))
                }
                MixUp::PlateDrop => Some(Aim::Player(seat.left(players))),
                MixUp::ChefsSpecial => None,
            };
            Some((seat, id(mix_up.card()), aim))
        }
        _ => None,
    }
}

pub(super) fn turns(shared: Shared) -> impl IntoView {
    let events = move || {
        let board = shared.board.read();
        let players = board.view.hand_sizes.len();
        let pictured = board.log.iter().copied().filter(|&event| picture(event, players).is_some());
        latest(&Vec::from_iter(pictured), shared.layout.read().ring.turns).to_vec()
    };
    let draw = move |events: Vec<Event>| {
        let play = shared.play.read_untracked();
        events.into_iter().filter_map(|event| turn(&play, event)).collect_view()
    };
    view! {
        <div class="turns" role="group" aria-label=t!("last-turns") style=("--turns", move || shared.layout.read().ring.turns.to_string())>
            {redraw(events, draw)}
        </div>
    }
}

fn turn(play: &Play, event: Event) -> Option<impl IntoView + use<>> {
    let (seat, what, aim) = picture(event, play.players.len())?;
    let aim = aim.map(|aim| match aim {
        Aim::Player(other) => seat_badge(play, other).into_any(),
        Aim::Meal(meal) => art(meal.into()),
    });
    Some(
        view! { <span class="turn" role="img" aria-label=describe(play, event)>{seat_badge(play, seat)} {art(what)} {aim}</span> },
    )
}
