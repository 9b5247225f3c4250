//! One player's line in the set-up.

use leptos::prelude::*;
use protocol::{GameKind, Lobby, MAX_HEAD_START, Millis, Player, Seat, Setup};
use strum::VariantArray;

use super::setup::{fit_to_table, named};
use crate::text::{t, word};
use crate::widgets::{art, art_name, icon_button, id, person_or_bot, select};

const HEAD_START_STEP: usize = 100;

pub(super) fn player_row(
    draft: RwSignal<Setup>,
    lobby: Memo<Lobby>,
    index: usize,
) -> impl IntoView {
    let player = move || draft.read().players.get(index).cloned();
    let edit = move |change: &dyn Fn(&mut Player)| draft.write().players.get_mut(index).map(change);
    let shown_name =
        move || named(draft.get()).players.get(index).map(|player| player.name.clone());

    let looks = move || {
        let Player { colour, symbol, .. } = player()?;
        Some(view! {
            <button
                class="swatch"
                data-colour=id(colour)
                aria-label=t!("change-colour", colour = word("colour", colour))
                on:click=move |_| cycle(&mut draft.write().players, index, |player| &mut player.colour)
            />
            <button
                class="swatch symbol"
                data-colour=id(colour)
                aria-label=t!("change-symbol", symbol = word("symbol", symbol))
                on:click=move |_| cycle(&mut draft.write().players, index, |player| &mut player.symbol)
            >
                {art(&art_name("symbol-", symbol))}
            </button>
        })
    };
    let played_by = move || {
        Some(person_or_bot(t!("played-by"), player()?.bot, move |bot| {
            edit(&|player| (player.bot, player.head_start) = (bot, Millis::ZERO));
        }))
    };
    let head_start = move || {
        let player = player()
            .filter(|player| player.bot.is_none() && draft.read().game == GameKind::OrdersUp)?;
        let known = lobby
            .get()
            .records
            .into_iter()
            .find(|record| record.name.to_lowercase() == player.name.trim().to_lowercase());
        let label = |ms| match (ms, draft.read().options.fair_bell) {
            (0, true) => t!(
                "head-start-fair",
                ms = known.as_ref().map_or(0, |record| record.fair_head_start.0)
            ),
            (0, false) => t!("no-head-start"),
            _ => t!("head-start", ms = ms),
        };
        let mut steps: Vec<i32> = (0..=MAX_HEAD_START.0).step_by(HEAD_START_STEP).collect();
        steps.extend(Some(player.head_start.0).filter(|ms| !steps.contains(ms)));
        let options = steps.into_iter().map(|ms| (Millis(ms), label(ms))).collect();
        Some(select(t!("head-start-label"), options, player.head_start, move |start| {
            edit(&|player| player.head_start = start);
        }))
    };
    let order = move || {
        let can_leave = draft.read().players.len() > *draft.read().game.players().start();
        view! {
            {icon_button("icon-up", t!("move-up"), index > 0, move || move_up(&mut draft.write(), index))}
            {icon_button("icon-close", t!("remove-player"), can_leave, move || remove(&mut draft.write(), index))}
        }
    };
    view! {
        <li class="player-row">
            <span class="who">
                {looks}
                <input
                    type="text"
                    dir="auto"
                    list="known-names"
                    autocomplete="off"
                    aria-label=t!("name-of-player", number = index + 1)
                    placeholder=shown_name
                    prop:value=move || player().map(|player| player.name).unwrap_or_default()
                    on:input=move |event| {
                        edit(&|player| player.name = event_target_value(&event));
                    }
                />
            </span>
            <span class="how">{played_by} {head_start}</span>
            <span class="order">{order}</span>
        </li>
    }
}

/// Moves a player on to the next colour or symbol that is free, or at a full table swaps for it.
fn cycle<T: Copy + PartialEq + VariantArray>(
    players: &mut [Player],
    index: usize,
    field: fn(&mut Player) -> &mut T,
) {
    let taken: Vec<T> = players.iter_mut().map(|player| *field(player)).collect();
    let Some(&old) = taken.get(index) else { return };
    let later = || {
        T::VARIANTS
            .iter()
            .cycle()
            .skip_while(|&&value| value != old)
            .take(T::VARIANTS.len())
            .skip(1)
    };
    let Some(&new) = later().find(|value| !taken.contains(value)).or(later().next()) else {
        return;
    };
    if let Some(holder) = taken.iter().position(|&value| value == new) {
        *field(&mut players[holder]) = old;
    }
    *field(&mut players[index]) = new;
}

fn move_up(draft: &mut Setup, index: usize) {
    let players = draft.players.len();
    if (1..players).contains(&index) {
        draft.players.swap(index - 1, index);
        draft.first = draft.first.map(|first| match first.index() {
            seat if seat == index => Seat::nth(index - 1, players),
            seat if seat == index - 1 => Seat::nth(index, players),
            _ => first,
        });
    }
}

fn remove(draft: &mut Setup, index: usize) {
    if index < draft.players.len() {
        draft.players.remove(index);
        let first = draft.first.map(Seat::index).filter(|&first| first != index);
        draft.first =
            first.map(|first| Seat::nth(first - usize::from(first > index), draft.players.len()));
        fit_to_table(draft);
    }
}
