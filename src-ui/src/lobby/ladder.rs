//! The shifts: those that are won, the next, and those still shut.

use leptos::prelude::*;
use protocol::{Lobby, Profile, Request, Role, Setup, Shift};

use super::chooser::chooser;
use super::page;
use crate::play::draft::{empty, named, stranger};
use crate::play::games::in_force;
use crate::session::{Session, session};
use crate::text::{self, t, word};
use crate::widgets::{art, art_name, badge, id, redraw};

pub(super) fn ladder(lobby: Memo<Lobby>) -> AnyView {
    let (session, (chosen, faces)) = (session(), chooser(lobby));
    let shifts = redraw(
        move || chosen.get(),
        move |person| {
            Shift::all().map(|shift| rung(session, shift, person.as_ref())).collect_view()
        },
    );
    page(t!("shifts"), None, view! { {faces} <ol class="ladder">{shifts}</ol> }, None)
}

fn rung(session: Session, shift: Shift, person: Option<&Profile>) -> impl IntoView + use<> {
    let (game, won) = (shift.game(), person.map(|it| it.shifts).unwrap_or_default());
    let known = person.map(Profile::player);
    let start = move |_| {
        let player = known.clone().unwrap_or_else(|| stranger(&[], &[], Role::Newcomer));
        let alone = named(Setup { players: vec![player], ..empty(game) }, &[]);
        alone.players.into_iter().for_each(|player| session.send(Request::Shift { shift, player }));
    };
    let rules = in_force(game, shift.options());
    let (progress, mark, state) = match (won.contains(shift), shift.is_open(won)) {
        (true, _) => ("won", "trophy", t!("shift-won")),
        (_, true) => ("next", "icon-play", String::new()),
        _ => ("shut", "padlock", t!("refusal-shift-locked")),
    };
    let rivals = text::list(shift.rivals().iter().map(|it| it.name()).collect());
    let label =
        [t!("shift", number = shift.number(), game = word::game(game), names = rivals), state];
    let label =
        Vec::from_iter(label.into_iter().chain(rules.iter().map(|it| it.name.clone()))).join(" ");
    let faces = shift.rivals().iter().map(|it| badge(&it.player()));
    view! {
        <li>
            <button class="shift" data-game=id(game) data-progress=progress disabled=progress == "shut" aria-label=label on:click=start>
                <b>{shift.number()}</b>
                <span class="rivals">{faces.collect_view()}</span>
                <span class="twists">{art(&art_name("game-", game))} {rules.iter().map(|it| art(it.picture)).collect_view()}</span>
                <span class="seal">{art(mark)}</span>
            </button>
        </li>
    }
}
