//! Each person's games, rivals, bell times and meals, as a shelf of things won.

use std::cmp::Reverse;

use leptos::prelude::*;
use protocol::first_served::MEALS;
use protocol::kitchen::Label;
use protocol::{GameKind, Lobby, Millis, PeopleRequest, Profile, Rivalry, Score};
use strum::VariantArray;

use super::known_phones::known_phones;
use super::page;
use crate::session::{Dialog, Session, session};
use crate::text::{foods, stopwatch, t, word};
use crate::widgets::{NameTag, art, art_name, badge, button, icon_button, id, name_and_face};

/// A shelf holds this many trophies; the number beside it tells of the rest.
const SHELF: u32 = 12;

pub(super) fn people(lobby: Memo<Lobby>) -> AnyView {
    let session = session();
    let content = move || {
        let Lobby { mut people, removed, kitchens, .. } = lobby.get();
        let usual = kitchens.into_iter().next().map(|diner| diner.meals).unwrap_or_default();
        session.fetch_pictures(
            people.iter().flat_map(|it| it.meals.keys()).filter_map(Label::own_picture),
        );
        people.sort_by_key(|person| Reverse(person.total().games));
        let removed = (!removed.is_empty()).then(|| {
            let rows = removed.into_iter().map(|one| removed_row(session, one)).collect_view();
            view! { <section class="sheet removed"><h2>{t!("removed")}</h2> <ul>{rows}</ul></section> }
        });
        view! {
            {people.is_empty().then(|| view! { <p class="sheet">{t!("no-records")}</p> })}
            <div class="records">{people.into_iter().map(|one| record(session, one, &usual)).collect_view()}</div>
            {removed}
        }
    };
    page(t!("people"), None, (content, known_phones(session)), None)
}

fn removed_row(session: Session, person: Profile) -> impl IntoView {
    let (id, name) = (person.id, person.likeness.name.clone());
    let erase = Dialog::Erase(id, name.clone());
    view! {
        <li class="saved">
            {NameTag(person.player(), None).draw()}
            {icon_button("icon-trash", t!("forget", name = name), true, move || session.open_guarded(erase.clone()))}
            {button("", "icon-undo", t!("bring-back"), move || session.send_guarded(PeopleRequest::BringBack(id)))}
        </li>
    }
}

fn scores(person: &Profile) -> impl IntoView + use<> {
    let line = |picture: &str, label: String, Score { games, wins }| {
        view! { <p>{art(picture)} <span><b>{t!("games-and-wins", games = games, wins = wins)}</b> <small>{label}</small></span></p> }
    };
    let of =
        |&game: &GameKind| line(&art_name("game-", game), word::game(game), person.score(game));
    view! {
        <div class="scores">
            {GameKind::VARIANTS.iter().map(of).collect_view()}
            {(person.earlier.games > 0).then(|| line("guest-check", t!("earlier-games"), person.earlier))}
        </div>
    }
}

fn rival(Rivalry { rival, score }: Rivalry) -> impl IntoView {
    let (won, lost) = (score.wins, score.games.saturating_sub(score.wins));
    let label = t!("against", name = rival.name.clone(), won = won, lost = lost);
    view! {
        <span class="rival" class:beaten={won > lost} role="img" aria-label=label.clone() title=label>
            {name_and_face(&rival)} <b>{format!("{won}–{lost}")}</b>
        </span>
    }
}

fn record(session: Session, person: Profile, usual: &[Label]) -> impl IntoView + use<> {
    let (player, Score { games, wins }) = (person.player(), person.total());
    let edit = move || session.change_person(player.id);
    let edit = icon_button("icon-pencil", t!("edit", name = player.name.clone()), true, edit);
    let trophies = (0..wins.min(SHELF)).map(|_| art("trophy")).collect_view();
    let time = |icon, label: String, time: Option<Millis>| {
        let time = time.map_or_else(|| "–".to_owned(), stopwatch);
        view! { <p>{art(icon)} <span><b>{time}</b> <small>{label}</small></span></p> }
    };
    // The Diner's meals fill the empty places of the first row.
    let uncooked = usual.iter().filter(|meal| !person.meals.contains_key(meal));
    let mut meals = Vec::from_iter(
        person.meals.keys().chain(uncooked.take(MEALS.saturating_sub(person.meals.len()))),
    );
    meals.sort();
    let plates = meals.into_iter().map(|meal| {
        let count = person.meals.get(meal).copied().unwrap_or(0);
        view! {
            <span class="plate" class:empty=count == 0 role="img" aria-label=t!("meal-cooked", meal = foods::label(meal), count = count)>
                {art(&meal.picture.to_string())} {(count > 0).then(|| view! { <span class="count">{count}</span> })}
            </span>
        }
    });
    let plates = plates.collect_view();
    let rivals = (!person.rivals.is_empty()).then(|| {
        view! { <small>{t!("who-beats-whom")}</small> <div class="rivalries">{person.rivals.iter().cloned().map(rival).collect_view()}</div> }
    });
    view! {
        <section class="sheet record" data-colour=id(player.colour)>
            <header>
                {badge(&player)}
                <h2><bdi class="name fit">{player.name.clone()}</bdi> <small>{t!("games-and-wins", games = games, wins = wins)}</small></h2>
                {edit}
            </header>
            <div class="shelf">{trophies} {(wins == 0).then(|| view! { <p>{t!("no-trophies")}</p> })}</div>
            {scores(&person)}
            <div class="times">
                {time("bell", t!("best-ring"), person.best_ring)}
                {time("stopwatch", t!("typical-ring"), person.typical_ring)}
            </div>
            <small>{t!("meals-cooked")}</small>
            <div class="plates">{plates}</div>
            {rivals}
        </section>
    }
}
