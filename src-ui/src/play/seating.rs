//! A picture of the table with its players round it, and beside it every face that could sit down.

use leptos::prelude::*;
use protocol::{Hold, Player, PlayerId, Portrait, Regular, Role};
use strum::VariantArray;

use super::draft::{Draft, renew, swap, with_a_name};
use crate::platform::drag::{self, Drag};
use crate::platform::find;
use crate::session::{Dialog, Session, session};
use crate::text::{t, word};
use crate::widgets::room::Side;
use crate::widgets::{art, badge, name_and_face, redraw};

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
    Effect::new(move || {
        let mut renewed = draft.setup.get();
        renew(&mut renewed, &draft.known.read());
        draft.setup.maybe_update(|setup| std::mem::replace(setup, renewed) != *setup);
    });
    let ids = move || Vec::from_iter(draft.setup.read().players.iter().map(|it| it.id));
    let is_ready = Memo::new(move |_| draft.is_ready());
    let held = StoredValue::new(None);
    let index = move |name: String| draft.index(PlayerId(name.parse().ok()?));
    drag::attend(move |drag| match drag {
        Drag::Began(name) => held.set_value(index(name)),
        Drag::Moved(..) => {}
        Drag::Dropped(name) | Drag::Flicked(name) => {
            if let (Some(from), Some(to)) = (held.get_value(), name.and_then(index)) {
                swap(&mut draft.setup.write(), from, to);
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
                <For each=ids key=|&id| id children=move |id| chair(session, draft, id) />
            </ol>
        </div>
    }
    .into_any()
}

fn chair(session: Session, draft: Draft, id: PlayerId) -> impl IntoView {
    let place = Memo::new(move |_| {
        place(draft.index(id).unwrap_or(0), draft.setup.read().players.len().max(2))
    });
    let stand_up = move |_| {
        draft.stand_up(id);
        let _ = find(".tray").map(|tray| tray.focus());
    };
    let has_phone = move || {
        session
            .scene
            .read()
            .hosting
            .places
            .iter()
            .any(|it| it.player.id == id && it.hold == Hold::OnPhone)
    };
    let draw = move |player: Player| {
        view! {
            <button class="face" data-drag=id.0 aria-label=t!("leaves", name = player.name.clone()) on:click=stand_up>
                {badge(&player)} {player.is_helper.then(|| art("little-helper"))} {move || has_phone().then(|| art("phone"))}
            </button>
            <button class="name-plate" aria-label=t!("edit", name = player.name.clone()) on:click=move |_| session.open(Dialog::Seat(id))>
                <span><bdi class="name fit">{player.name.clone()}</bdi> {art("icon-pencil")}</span>
            </button>
        }
    };
    view! {
        <li class="chair" data-drop=id.0 style=("--x", move || place.get().0.to_string()) style=("--y", move || place.get().1.to_string())>
            {redraw(move || draft.player(id), move |player| player.map(draw))}
        </li>
    }
}

pub(crate) fn tray(draft: Draft) -> AnyView {
    let is_full =
        Memo::new(move |_| draft.setup.with(|it| it.players.len() >= *it.game.players().end()));
    let add = move |picture, label: String, role: fn(Portrait) -> Role| {
        view! {
            <button class="face" disabled=is_full on:click=move |_| draft.sit_down(draft.stranger(role))>
                <span class="badge vacant">{art(picture)}</span> <span class="name fit">{label}</span>
            </button>
        }
    };
    let face = move |player| face(draft, player, is_full);
    view! {
        <div class="tray" role="group" tabindex="-1" aria-label=t!("who-plays")>
            <div class="faces">
                {redraw(move || draft.at_hand(), move |people| people.into_iter().map(face).collect_view())}
                {add("icon-plus", t!("add-person"), Role::Newcomer)}
                {add("guest", t!("add-guest"), Role::Guest)}
            </div>
            <div class="faces">{Regular::VARIANTS.iter().map(|it| face(it.player())).collect_view()}</div>
        </div>
    }
    .into_any()
}

fn face(draft: Draft, player: Player, is_full: Memo<bool>) -> AnyView {
    let (id, regular) = (player.id, player.role.regular());
    let (session, face) =
        (session(), name_and_face(&with_a_name(player.clone(), &draft.known.read_untracked())));
    let is_seated = Memo::new(move |_| draft.index(id).is_some());
    let flip = move |_| match is_seated.get_untracked() {
        true => draft.stand_up(id),
        false => {
            session
                .me
                .maybe_update(|me| player.person().map(|_| me.replace(player.clone())).is_some());
            draft.sit_down(player.clone())
        }
    };
    view! {
        <button
            class="face"
            title=regular.map(word::manner)
            aria-pressed=move || is_seated.get().to_string()
            disabled=move || is_full.get() && !is_seated.get()
            on:click=flip
        >
            {face} {regular.map(stars)} {art("tick")}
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
