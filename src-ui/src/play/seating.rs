//! A picture of the table with its players round it, and beside it every face that could sit down.

use leptos::prelude::*;
use protocol::{Identity, Portrait, Regular, Symbol};
use strum::VariantArray;

use super::draft::{Diner, Draft, diners, is_same, stranger, swap};
use crate::platform::drag::{self, Drag};
use crate::platform::find;
use crate::session::{Dialog, Session};
use crate::text::{t, word};
use crate::widgets::room::Side;
use crate::widgets::{art, badge, id, redraw};

/// From one seat to the next along a side.
const APART: f64 = 0.43;

/// Where a seat lies, as shares of the picture's width and height. It is at the side that the game
/// will give it.
fn place(index: usize, players: usize) -> (f64, f64) {
    let sides = Side::seating(players, players >= 4).into_iter();
    let mut places = sides.flat_map(|(side, count)| {
        (0..count).map(move |nth| {
            match (side, 0.5 + APART * (nth as f64 - (count as f64 - 1.0) / 2.0)) {
                (Side::Bottom, along) => (1.0 - along, 1.0),
                (Side::Left, _) => (0.0, 0.5),
                (Side::Top, along) => (along, 0.0),
                (Side::Right, _) => (1.0, 0.5),
            }
        })
    });
    places.nth(index).unwrap_or_default()
}

/// The button that starts lies in the middle of the table.
pub(crate) fn table(
    session: Session,
    draft: Draft,
    label: String,
    start: impl Fn() + 'static,
) -> AnyView {
    let symbols =
        move || Vec::from_iter(draft.party.read().setup.players.iter().map(|it| it.symbol));
    let is_ready = Memo::new(move |_| {
        let setup = &draft.party.read().setup;
        setup.game.players().contains(&setup.players.len())
            && setup.players.iter().any(|player| player.bot.is_none())
    });
    let held = StoredValue::new(None);
    let index = move |name: String| symbols().into_iter().position(|symbol| id(symbol) == name);
    drag::attend(move |drag| match drag {
        Drag::Began(name) => held.set_value(index(name)),
        Drag::Ended(name) => {
            if let (Some(from), Some(to)) = (held.get_value(), name.and_then(index)) {
                swap(&mut draft.party.write(), from, to);
            }
        }
    });
    view! {
        <div class="laid">
            <button class="start primary" disabled=move || !is_ready.get() on:click=move |_| start()>
                {move || art(if is_ready.get() { "icon-play" } else { "chair" })}
                <span class="fit">{label}</span>
            </button>
            <ol aria-label=t!("seat-order")>
                <For each=symbols key=|&symbol| symbol as u8 children=move |symbol| chair(session, draft, symbol) />
            </ol>
        </div>
    }
    .into_any()
}

fn chair(session: Session, draft: Draft, symbol: Symbol) -> impl IntoView {
    let place = Memo::new(move |_| {
        place(draft.index(symbol).unwrap_or(0), draft.party.read().identities.len().max(2))
    });
    let stand_up = move |_| {
        draft.index(symbol).inspect(|&index| draft.stand_up(index));
        let _ = find(".tray").map(|tray| tray.focus());
    };
    let draw = move |(player, identity): Diner| {
        view! {
            <button class="face" data-drag=id(symbol) aria-label=t!("leaves", name = player.name.clone()) on:click=stand_up>
                {badge(player.colour, identity)}
            </button>
            <button class="name-plate" aria-label=t!("edit", name = player.name.clone()) on:click=move |_| session.open(Dialog::Seat(symbol))>
                <span><bdi class="name fit">{player.name.clone()}</bdi> {art("icon-pencil")}</span>
            </button>
        }
    };
    view! {
        <li class="chair" data-drop=id(symbol) style=("--x", move || place.get().0.to_string()) style=("--y", move || place.get().1.to_string())>
            {redraw(move || diners(&draft.named()).nth(draft.index(symbol)?), move |diner| diner.map(draw))}
        </li>
    }
}

pub(crate) fn tray(draft: Draft) -> AnyView {
    let is_full = Memo::new(move |_| {
        draft.party.with(|party| party.identities.len() >= *party.setup.game.players().end())
    });
    let people = move || {
        let bench = draft.bench.get().into_iter().map(|one| one.diner);
        let unknown =
            bench.filter(|(_, it)| matches!(it, Identity::Newcomer(_) | Identity::Guest(_)));
        Vec::from_iter(draft.known.get().into_iter().chain(unknown))
    };
    let add = move |picture, label: String, kind: fn(Portrait) -> Identity| {
        let add =
            move |_| draft.sit_down(draft.party.with(|it| stranger(it, &draft.known.read(), kind)));
        view! {
            <button class="face" disabled=is_full on:click=add>
                <span class="badge vacant">{art(picture)}</span> <span class="name fit">{label}</span>
            </button>
        }
    };
    let face = move |diner| face(draft, diner, is_full);
    let cast = Regular::VARIANTS.iter().map(|&it| face((it.player(), Identity::Regular(it))));
    view! {
        <div class="tray" role="group" tabindex="-1" aria-label=t!("who-plays")>
            <div class="faces">
                {redraw(people, move |people| people.into_iter().map(face).collect_view())}
                {add("icon-plus", t!("add-person"), Identity::Newcomer)}
                {add("guest", t!("add-guest"), Identity::Guest)}
            </div>
            <div class="faces">{cast.collect_view()}</div>
        </div>
    }
    .into_any()
}

fn face(draft: Draft, diner: Diner, is_full: Memo<bool>) -> AnyView {
    let (player, identity) = diner.clone();
    let same = diner.clone();
    let index =
        Memo::new(move |_| diners(&draft.party.read()).position(|one| is_same(&same, &one)));
    let flip = move |_| match index.get_untracked() {
        Some(index) => draft.stand_up(index),
        None => draft.sit_down(diner.clone()),
    };
    view! {
        <button
            class="face"
            title=identity.regular().map(word::manner)
            aria-pressed=move || index.get().is_some().to_string()
            disabled=move || is_full.get() && index.get().is_none()
            on:click=flip
        >
            {badge(player.colour, identity)}
            <bdi class="name fit">{player.name}</bdi>
            {identity.regular().map(stars)}
            {art("tick")}
        </button>
    }
    .into_any()
}

/// Neighbours in the simulator's order may share a rating.
pub(crate) fn stars(regular: Regular) -> AnyView {
    let count = [1, 2, 2, 3, 3, 4].get(regular as usize).copied().unwrap_or(5);
    view! { <span class="stars" aria-hidden="true">{(0..count).map(|_| art("icon-star")).collect_view()}</span> }
        .into_any()
}

#[test]
fn seats_go_clockwise_from_the_bottom_and_none_shares_a_place() {
    let four = [0, 1, 2, 3].map(|index| place(index, 4));
    assert_eq!(four, [(0.5, 1.0), (0.0, 0.5), (0.5, 0.0), (1.0, 0.5)]);
    for players in 2..=8 {
        let places = Vec::from_iter((0..players).map(|index| place(index, players)));
        assert!((1..players).all(|index| !places[..index].contains(&places[index])));
    }
}
