//! Each person's games, rivals, bell times and meals, as a shelf of things won.

use std::cmp::Reverse;

use leptos::prelude::*;
use protocol::first_served::Meal;
use protocol::{GameKind, Lobby, Millis, PeopleRequest, Profile, Rivalry, Score};

use super::page;
use crate::session::{Dialog, Guarded, Session, session};
use crate::text::{seconds, t, word};
use crate::widgets::{NameTag, art, art_name, badge, button, icon_button, id};

/// A shelf holds this many trophies; the number beside it tells of the rest.
const SHELF: u32 = 12;

pub(super) fn people(lobby: Memo<Lobby>) -> AnyView {
    let session = session();
    let content = move || {
        let Lobby { mut people, removed, .. } = lobby.get();
        people.sort_by_key(|person| Reverse(person.record.games));
        let removed = (!removed.is_empty()).then(|| {
            let rows = removed.into_iter().map(|one| removed_row(session, one)).collect_view();
            view! { <section class="sheet removed"><h2>{t!("removed")}</h2> <ul>{rows}</ul></section> }
        });
        view! {
            {people.is_empty().then(|| view! { <p class="sheet">{t!("no-records")}</p> })}
            <div class="records">{people.into_iter().map(|one| record(session, one)).collect_view()}</div>
            {removed}
        }
    };
    page(t!("people"), None, content, None)
}

fn removed_row(session: Session, person: Profile) -> impl IntoView {
    let (id, name) = (person.id, person.record.name.clone());
    let erase = Guarded::Open(Box::new(Dialog::Erase(id, name.clone())));
    view! {
        <li class="saved">
            {NameTag::of(&person.player(), person.identity()).draw()}
            {icon_button("icon-trash", t!("forget", name = name), true, move || session.guard(erase.clone()))}
            {button("", "icon-undo", t!("restore"), move || session.send(PeopleRequest::BringBack(id)))}
        </li>
    }
}

fn scores(person: &Profile) -> impl IntoView + use<> {
    let apart = person.orders_up.plus(person.first_served);
    let earlier = Score::new(
        person.record.games.saturating_sub(apart.games),
        person.record.wins.saturating_sub(apart.wins),
    );
    let line = |picture: &str, label: String, Score { games, wins, .. }| {
        view! { <p>{art(picture)} <span><b>{t!("games-and-wins", games = games, wins = wins)}</b> <small>{label}</small></span></p> }
    };
    let games =
        [(GameKind::OrdersUp, person.orders_up), (GameKind::FirstServed, person.first_served)];
    view! {
        <div class="scores">
            {games.map(|(game, score)| line(&art_name("game-", game), word::game(game), score))}
            {(earlier.games > 0).then(|| line("guest-check", t!("earlier-games"), earlier))}
        </div>
    }
}

fn rival(Rivalry { name, colour, identity, score, .. }: Rivalry) -> impl IntoView {
    let (won, lost) = (score.wins, score.games.saturating_sub(score.wins));
    let label = t!("against", name = name.clone(), won = won, lost = lost);
    view! {
        <span class="rival" class:beaten={won > lost} role="img" aria-label=label.clone() title=label>
            {badge(colour, identity)} <bdi class="name fit">{name}</bdi> <b>{format!("{won}–{lost}")}</b>
        </span>
    }
}

fn record(session: Session, person: Profile) -> impl IntoView {
    let (scores, identity) = (scores(&person), person.identity());
    let Profile { id: person, record, rivals, .. } = person;
    let edit = move || session.open(Dialog::Person(person));
    let edit = icon_button("icon-pencil", t!("edit", name = record.name.clone()), true, edit);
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
    let rivals = (!rivals.is_empty()).then(|| {
        view! { <small>{t!("who-beats-whom")}</small> <div class="rivalries">{rivals.into_iter().map(rival).collect_view()}</div> }
    });
    view! {
        <section class="sheet record" data-colour=id(record.colour)>
            <header>
                {badge(record.colour, identity)}
                <h2><bdi class="name fit">{record.name}</bdi> <small>{t!("games-and-wins", games = record.games, wins = record.wins)}</small></h2>
                {edit}
            </header>
            <div class="shelf">{trophies} {(record.wins == 0).then(|| view! { <p>{t!("no-trophies")}</p> })}</div>
            {scores}
            <div class="times">
                {time("bell", t!("best-ring"), record.best_ring)}
                {time("stopwatch", t!("typical-ring"), record.typical_ring)}
            </div>
            <small>{t!("meals-cooked")}</small>
            <div class="plates">{plates}</div>
            {rivals}
        </section>
    }
}
