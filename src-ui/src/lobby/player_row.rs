//! One player's line in the set-up.

use leptos::prelude::*;
use protocol::{GameKind, Lobby, MAX_HEAD_START, Millis, Player, Setup};

use super::kept::Benched;
use crate::play::draft::{cycle, is_called, move_up, named, remove};
use crate::text::{seconds, t, word};
use crate::widgets::{art, art_name, icon_button, id, person_or_bot, select};

const HEAD_START_STEP: usize = 100;

pub(super) fn player_row(
    draft: RwSignal<Setup>,
    bench: RwSignal<Vec<Benched>>,
    lobby: Memo<Lobby>,
    index: usize,
) -> impl IntoView {
    let player = move || draft.read().players.get(index).cloned();
    let edit = move |change: &dyn Fn(&mut Player)| draft.write().players.get_mut(index).map(change);
    let shown_name =
        move || named(draft.get()).players.get(index).map(|player| player.name.clone());

    let looks = view! {
        <button
            class="swatch"
            data-repeats=""
            data-colour=move || player().map(|player| id(player.colour))
            aria-label=move || player().map(|player| t!("change-colour", colour = word::colour(player.colour)))
            on:click=move |_| cycle(&mut draft.write().players, index, |player| &mut player.colour)
        />
        <button
            class="swatch symbol"
            data-repeats=""
            data-colour=move || player().map(|player| id(player.colour))
            aria-label=move || player().map(|player| t!("change-symbol", symbol = word::symbol(player.symbol)))
            on:click=move |_| cycle(&mut draft.write().players, index, |player| &mut player.symbol)
        >
            {move || player().map(|player| art(&art_name("symbol-", player.symbol)))}
        </button>
    };
    let played_by = move || {
        Some(person_or_bot(t!("played-by"), player()?.bot, move |bot| {
            edit(&|player| (player.bot, player.head_start) = (bot, Millis::ZERO));
        }))
    };
    let head_start = move || {
        let player = player()
            .filter(|player| player.bot.is_none() && draft.read().game == GameKind::OrdersUp)?;
        let Lobby { records, newcomers, .. } = lobby.get();
        let known =
            records.into_iter().chain(newcomers).find(|record| is_called(&player, &record.name));
        let label = |ms| match (ms, draft.read().options.fair_bell) {
            (0, true) => t!(
                "head-start-fair",
                time =
                    seconds(known.as_ref().map_or(Millis::ZERO, |record| record.fair_head_start))
            ),
            (0, false) => t!("no-head-start"),
            _ => t!("head-start", time = seconds(Millis(ms))),
        };
        let mut steps: Vec<i32> = (0..=MAX_HEAD_START.0).step_by(HEAD_START_STEP).collect();
        steps.extend(Some(player.head_start.0).filter(|ms| !steps.contains(ms)));
        let options = steps.into_iter().map(|ms| (Millis(ms), label(ms))).collect();
        Some(select(t!("head-start-label"), options, player.head_start, move |start| {
            edit(&|player| player.head_start = start);
        }))
    };
    let stand_up = move || {
        let player = remove(&mut draft.write(), index).filter(|player| !player.name.is_empty());
        bench.write().extend(player.map(|player| Benched { player, was_crowded_out: false }));
    };
    let order = move || {
        let can_leave = draft.read().players.len() > *draft.read().game.players().start();
        view! {
            {icon_button("icon-up", t!("move-up"), index > 0, move || move_up(&mut draft.write(), index))}
            {icon_button("icon-close", t!("remove-player"), can_leave, stand_up)}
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
