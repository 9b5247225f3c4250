//! Each person's games, bell times and meals, as a shelf of things won.

use std::cmp::Reverse;

use leptos::prelude::*;
use protocol::first_served::Meal;
use protocol::{Lobby, Millis, Record};

use super::page;
use crate::session::{Dialog, Session, session};
use crate::text::{seconds, t, word};
use crate::widgets::{art, badge, icon_button, id};

/// A shelf holds this many trophies; the number beside it tells of the rest.
const SHELF: u32 = 12;

#[component]
pub(super) fn Records(lobby: Memo<Lobby>) -> impl IntoView {
    let session = session();
    let content = move || {
        let mut records = lobby.get().records;
        records.sort_by_key(|record| Reverse(record.games));
        view! {
            {records.is_empty().then(|| view! { <p class="sheet">{t!("no-records")}</p> })}
            <div class="records">{records.into_iter().map(|one| record(session, one)).collect_view()}</div>
        }
    };
    page(t!("records"), None, content, None)
}

fn record(session: Session, record: Record) -> impl IntoView {
    let forget = Dialog::Forget(record.name.clone());
    let forget =
        icon_button("icon-trash", t!("forget", name = record.name.clone()), true, move || {
            session.open(forget.clone())
        });
    let trophies = (0..record.wins.min(SHELF)).map(|_| art("trophy")).collect_view();
    let time = |icon, label: String, time: Option<Millis>| {
        let time = time.map_or_else(|| "–".to_owned(), seconds);
        view! { <p>{art(icon)} <span><b>{time}</b> <small>{label}</small></span></p> }
    };
    let plates = Meal::all().iter().map(|meal| {
        let count = record.meals.get(&meal).copied().unwrap_or(0);
        view! {
            <span class="plate" class:empty=count == 0 role="img" aria-label=t!("meal-cooked", meal = word::meal(meal), count = count)>
                {art(meal.into())} {(count > 0).then(|| view! { <span class="count">{count}</span> })}
            </span>
        }
    });
    let plates = plates.collect_view();
    view! {
        <section class="sheet record" data-colour=id(record.colour)>
            <header>
                {badge(record.colour, record.symbol)}
                <h2><bdi class="name fit">{record.name}</bdi> <small>{t!("games-and-wins", games = record.games, wins = record.wins)}</small></h2>
                {forget}
            </header>
            <div class="shelf">{trophies} {(record.wins == 0).then(|| view! { <p>{t!("no-trophies")}</p> })}</div>
            <div class="times">
                {time("bell", t!("best-ring"), record.best_ring)}
                {time("stopwatch", t!("typical-ring"), record.typical_ring)}
            </div>
            <small>{t!("meals-cooked")}</small>
            <div class="plates">{plates}</div>
        </section>
    }
}
