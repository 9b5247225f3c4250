//! The house rules of the table that is being laid, and who starts.

use leptos::prelude::*;
use protocol::{GameKind, Party, Seat};

use crate::play::draft::{diners, draft};
use crate::play::house_rules::{HouseRule, house_rules};
use crate::session::Session;
use crate::text::{t, word};
use crate::widgets::{art, badge, button, switch};

pub(super) fn choices(session: Session) -> AnyView {
    let (party, named) = (draft().party, untrack(|| draft().named()));
    let game = named.setup.game;
    let rule = |rule: HouseRule| {
        let (picture, field, name, help) =
            (rule.picture, rule.field, rule.name.clone(), rule.help.clone());
        let is_on = move || party.with(|it| rule.is_on(it.setup.options, it.more));
        let set = move |on| {
            party.update(|Party { setup, more, .. }| *field(&mut setup.options, more) = on)
        };
        view! { <div class="pictured">{art(picture)} {switch(name, Some(help), is_on, set)}</div> }
    };
    let starter = move |first: Option<Seat>, face: AnyView, name: String| {
        let is_chosen = move || (party.read().setup.first == first).to_string();
        view! {
            <button class="face" aria-pressed=is_chosen on:click=move |_| party.write().setup.first = first>
                {face} <bdi class="name fit">{name}</bdi> {art("tick")}
            </button>
        }
    };
    let by_lot = view! { <span class="badge vacant">{art("face-tumble")}</span> }.into_any();
    let seats = Seat::all(named.identities.len()).zip(diners(&named));
    let starters = seats
        .map(|(seat, (it, identity))| starter(Some(seat), badge(it.colour, identity), it.name));
    view! {
        {house_rules(game).into_iter().map(rule).collect_view()}
        <h3 class="pictured">{art(if game == GameKind::OrdersUp { "pie" } else { "card-back" })} {word::who_starts(game)}</h3>
        <div class="faces">{starter(None, by_lot, t!("at-random"))} {starters.collect_view()}</div>
        {button("finishing", "icon-tick", t!("done"), move || session.back())}
    }
    .into_any()
}
