//! The shifts: those that are won, the next, and those still shut.

use leptos::prelude::*;
use protocol::{GameKind, Identity, Lobby, Profile, ScreenRequest, Shift};

use super::chooser::chooser;
use super::page;
use crate::play::draft::{Diner, diners, empty, named, seat, stranger};
use crate::play::house_rules::in_force;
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

/// For a device on which nobody has played yet.
fn first_person() -> Option<Diner> {
    let mut party = empty(GameKind::OrdersUp);
    seat(&mut party, stranger(&empty(GameKind::OrdersUp), &[], Identity::Newcomer));
    diners(&named(party, &[])).next()
}

fn rung(session: Session, shift: Shift, person: Option<&Profile>) -> impl IntoView + use<> {
    let won = person.map(|it| it.shifts).unwrap_or_default();
    let diner = person.map(|it| (it.player(), it.identity())).or_else(first_person);
    let start = move |_| {
        let Some((player, identity)) = diner.clone() else { return };
        session.send(ScreenRequest::Shift { shift, player, identity });
    };
    let (game, (options, more)) = (shift.game(), shift.options());
    let rules = in_force(game, options, more);
    let (standing, mark, state) = match (won.contains(shift), shift.is_open(won)) {
        (true, _) => ("won", "trophy", t!("shift-won")),
        (_, true) => ("next", "icon-play", String::new()),
        _ => ("shut", "padlock", t!("refusal-shift-locked")),
    };
    let rivals = text::list(shift.rivals().iter().map(|it| it.name()).collect());
    let label =
        [t!("shift", number = shift.number(), game = word::game(game), names = rivals), state];
    let label =
        Vec::from_iter(label.into_iter().chain(rules.iter().map(|it| it.name.clone()))).join(" ");
    let faces = shift.rivals().iter().map(|&it| badge(it.player().colour, Identity::Regular(it)));
    view! {
        <li>
            <button class="shift" data-game=id(game) data-standing=standing disabled=standing == "shut" aria-label=label on:click=start>
                <b>{shift.number()}</b>
                <span class="rivals">{faces.collect_view()}</span>
                <span class="twists">{art(&art_name("game-", game))} {rules.iter().map(|it| art(it.picture)).collect_view()}</span>
                <span class="seal">{art(mark)}</span>
            </button>
        </li>
    }
}
