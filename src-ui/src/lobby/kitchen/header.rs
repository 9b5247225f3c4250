//! What every corner of a kitchen has at its top.

use leptos::prelude::*;
use protocol::GameKind;

use super::editor::Editor;
use super::{all, group};
use crate::text::{t, word};
use crate::widgets::{art, art_name, icon_button, redraw, repeating};

/// One kitchen has both games' pieces.
pub(super) fn games(editor: Editor) -> AnyView {
    let tab = move |game: GameKind| {
        let is_open = move || (editor.game.get() == game).to_string();
        let warning = redraw(
            move || editor.faults.read().iter().any(|it| it.game() == game),
            |is_faulty| all(is_faulty.then(|| group("flag", [art("icon-warning")]))),
        );
        view! {
            <button aria-pressed=is_open aria-label=word::game(game) on:click=move |_| editor.game.set(game)>
                {art(&art_name("game-", game))} {warning}
            </button>
        }
        .into_any()
    };
    group("game-tabs", [GameKind::FirstServed, GameKind::OrdersUp].map(tab))
}

pub(super) fn undoing(editor: Editor) -> AnyView {
    let history = editor.history;
    group(
        "undoing",
        [
            repeating(icon_button(
                "icon-undo",
                t!("undo"),
                Signal::derive(move || !history.read().past.is_empty()),
                move || editor.undo(),
            )),
            repeating(icon_button(
                "icon-redo",
                t!("redo"),
                Signal::derive(move || !history.read().future.is_empty()),
                move || editor.redo(),
            )),
        ],
    )
}
