//! Choosing the kitchen at set-up, by its picture.

use leptos::prelude::*;
use protocol::kitchen::{BuiltIn, KitchenRequest, Listing, Tally, Trial};
use protocol::{Lobby, Seat, Setup};

use super::editor::editor;
use super::{all, group, marked, picture, words};
use crate::platform::bring_into_its_row;
use crate::text::{foods, t};
use crate::widgets::{art, redraw};

/// Enough to tell the minutes.
const GAMES: u32 = 700;

/// With how the chosen one's games go, unless it is the Diner.
pub(in crate::lobby) fn choice(
    setup: RwSignal<Setup>,
    lobby: Memo<Lobby>,
) -> (AnyView, Memo<Option<Tally>>) {
    let editor = editor();
    let (session, taster) = (editor.session, editor.taster);
    if let Some(id) = editor.to_play.write_value().take() {
        let Setup { players, first, options, .. } = &mut *setup.write();
        // A bot might deal a menu without the meal that has just been made.
        let person = Seat::all(players.len()).find(|seat| !players[seat.index()].is_bot());
        (options.kitchen, *first) = (
            id,
            first.filter(|it| players.get(it.index()).is_some_and(|it| !it.is_bot())).or(person),
        );
    }
    let chosen = Memo::new(move |_| setup.read().options.kitchen);
    Effect::new(move || {
        let wanted = chosen.get();
        // The table opens the Diner in place of one that has gone.
        session.ask(KitchenRequest::Open(wanted), move |_| {
            let opened = lobby.try_with_untracked(|it| it.kitchen.id).filter(|&it| it != wanted);
            if let Some(opened) = opened.filter(|_| chosen.try_get_untracked() == Some(wanted)) {
                setup.write().options.kitchen = opened;
            }
        });
    });
    let trial = Memo::new(move |_| {
        let (opened, Setup { game, players, .. }) = (&lobby.read().kitchen, &*setup.read());
        let is_unknown = opened.id == chosen.get() && opened.id != BuiltIn::Diner.id();
        is_unknown.then(|| Trial::new(opened.plan.clone(), *game, players.len()))
    });
    Effect::new(move || taster.start(trial.get(), GAMES));
    on_cleanup(move || taster.start(None, 0));
    let tally = Memo::new(move |_| {
        taster.trial.read().as_ref().map(|it| it.tally.clone()).filter(|it| it.games >= GAMES)
    });

    let one = move |Listing { id, sign, is_playable, .. }| {
        let choose =
            move |_| if is_playable { setup.write().options.kitchen = id } else { editor.open(id) };
        let flag = (!is_playable).then(|| group("flag", [art("icon-warning")]));
        view! {
            <button aria-pressed=move || (chosen.get() == id).to_string() on:click=choose>
                {picture(&sign)} {words("name fit", foods::kitchen(id, &sign))} {flag}
            </button>
        }
        .into_any()
    };
    let signs = redraw(
        move || lobby.read().kitchens.clone(),
        move |kitchens| {
            session.fetch_pictures(kitchens.iter().filter_map(|it| it.sign.own_picture()));
            request_animation_frame(|| bring_into_its_row(".kitchen-choice [aria-pressed=true]"));
            all(kitchens.into_iter().filter(|it| !it.is_deleted).map(one))
        },
    );
    (
        marked(
            marked(group("kitchen-choice", [signs]), "role", "group"),
            "aria-label",
            t!("kitchens"),
        ),
        tally,
    )
}
