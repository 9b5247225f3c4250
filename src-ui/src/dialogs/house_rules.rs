//! The house rules of the table that is being laid, and who starts.

use leptos::prelude::*;
use protocol::Seat;

use crate::play::draft::draft;
use crate::play::games::{HouseRule, kit};
use crate::session::Session;
use crate::text::{t, word};
use crate::widgets::{art, badge, button, switch};

pub(super) fn choices(session: Session) -> AnyView {
    let (setup, named) = (draft().setup, untrack(|| draft().named()));
    let rule = |HouseRule { picture, name, help, field }| {
        let is_on = move || *field(&mut setup.get().options);
        let set = move |on| *field(&mut setup.write().options) = on;
        view! { <div class="pictured">{art(picture)} {switch(name, Some(help), is_on, set)}</div> }
    };
    let starter = move |first: Option<Seat>, face: AnyView, name: String| {
        let is_chosen = move || (setup.read().first == first).to_string();
        view! {
            <button class="face" aria-pressed=is_chosen on:click=move |_| setup.write().first = first>
                {face} <bdi class="name fit">{name}</bdi> {art("tick")}
            </button>
        }
    };
    let by_lot = view! { <span class="badge vacant">{art("face-tumble")}</span> }.into_any();
    let seats = Seat::all(named.players.len()).zip(named.players);
    let starters = seats.map(|(seat, it)| starter(Some(seat), badge(&it), it.name));
    view! {
        {(kit(named.game).house_rules)().into_iter().map(rule).collect_view()}
        <h3 class="pictured">{art(kit(named.game).starter)} {word::who_starts(named.game)}</h3>
        <div class="faces">{starter(None, by_lot, t!("at-random"))} {starters.collect_view()}</div>
        {button("finishing", "icon-tick", t!("done"), move || session.back())}
    }
    .into_any()
}
