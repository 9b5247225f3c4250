//! Backing up, and what a restore would do.

use leptos::prelude::*;
use protocol::{BackupRequest, Candidate, Change, Offer, Question, SavedGame};

use super::told;
use crate::platform::intl;
use crate::session::{Guarded, Session};
use crate::text::{self, t, word};
use crate::widgets::{art, art_name, button, likeness_badge, redraw, switch};

pub(super) fn buttons(session: Session) -> AnyView {
    view! {
        <p><b>{t!("backups")}</b> " " <small>{t!("backups-help")}</small></p>
        <div class="row">
            {button("", "icon-back-up", t!("back-up"), move || session.back_up())}
            {button("", "icon-restore", t!("restore-backup"), move || session.guard(Guarded::ChooseBackup))}
        </div>
    }
    .into_any()
}

pub(super) fn offer(session: Session) -> AnyView {
    let Some(first) = session.scene.get_untracked().offer else { return ().into_any() };
    let date = intl::date(text::tag(), first.made);
    if first.is_known() {
        return told(session, t!("offer-known", date = date));
    }
    let offer = Memo::new(move |last: Option<&Offer>| {
        session.scene.read().offer.as_ref().or(last).unwrap_or(&first).clone()
    });
    let line =
        |(picture, text)| view! { <li class="pictured">{art(picture)} <span>{text}</span></li> };
    view! {
        <p>{t!("offer", date = date)}</p>
        <ul class="questions">
            <For each=move || offer.get().questions key=|it| it.topic children=move |it| question(session, offer, it) />
        </ul>
        <ul class="offer" aria-live="polite">
            {redraw(move || additions(offer.get()), move |lines| lines.into_iter().map(line).collect_view())}
        </ul>
        <div class="row answers">
            {button("primary", "icon-restore", t!("restore-backup"), move || session.send(BackupRequest::Restore))}
            {button("", "icon-close", t!("cancel"), move || session.back())}
        </div>
    }
    .into_any()
}

fn additions(offer: Offer) -> Vec<(&'static str, String)> {
    let Offer { people, removed, gainers, results, stickers, replays, .. } = offer;
    let Offer { saves, further, forked, binned, finished, .. } = offer;
    let lines = [
        (!people.is_empty(), "people", t!("offer-people", names = text::list(people))),
        (!removed.is_empty(), "chair", t!("offer-removed", names = text::list(removed))),
        (results > 0, "trophy", t!("offer-results", count = results)),
        (!gainers.is_empty(), "rosette", t!("offer-gainers", names = text::list(gainers))),
        (stickers > 0, "sticker-book", t!("offer-stickers", count = stickers)),
        (offer.details, "stopwatch", t!("offer-details")),
        (saves > 0, "icon-saves", t!("offer-saves", count = saves)),
        (further > 0, "icon-hurry", t!("offer-further", count = further)),
        (forked > 0, "icon-shuffle", t!("offer-forked", count = forked)),
        (binned > 0, "icon-trash", t!("offer-binned", count = binned)),
        (finished > 0, "icon-tick", t!("offer-finished", count = finished)),
        (replays > 0, "icon-eye", t!("offer-replays", count = replays)),
        (offer.kitchens > 0, "kitchen", t!("offer-kitchens", count = offer.kitchens)),
        (offer.pictures > 0, "paint-box", t!("offer-pictures", count = offer.pictures)),
        (offer.settings, "icon-settings", t!("offer-settings")),
    ];
    lines.into_iter().filter(|line| line.0).map(|(_, picture, text)| (picture, text)).collect()
}

fn question(
    session: Session,
    offer: Memo<Offer>,
    Question { topic, change, .. }: Question,
) -> AnyView {
    let face = |it: &Candidate| likeness_badge(&it.likeness);
    let with_games = |it: &Candidate| match it.is_here {
        true => t!("offer-games-here", count = it.games),
        false => t!("offer-games-there", count = it.games),
    };
    let box_of = |it: &SavedGame| art(&art_name("game-", it.game)).into_any();
    let (picture, label, detail) = match change {
        Change::Merge { from, into } => (
            view! { <span class="pair">{face(&from)} {face(&into)}</span> }.into_any(),
            t!("offer-merge", from = from.likeness.name.clone(), into = into.likeness.name.clone()),
            [from, into].map(|it| with_games(&it)).join(" · "),
        ),
        Change::PersonBack(it) => {
            (face(&it), t!("offer-back", name = it.likeness.name.clone()), t!("offer-was-removed"))
        }
        Change::GameBack(game) => {
            let detail = format!("{} · {}", t!("offer-was-deleted"), describe(&game));
            (box_of(&game), t!("offer-back", name = title(&game)), detail)
        }
        Change::Title { game, title: new } => {
            (box_of(&game), t!("offer-title", name = title(&game), title = new), describe(&game))
        }
        Change::ReplaysBack(count) => (
            art("icon-eye").into_any(),
            t!("offer-replays-back", count = count),
            t!("offer-were-dropped"),
        ),
    };
    let is_wanted = move || offer.read().questions.iter().any(|it| it.topic == topic && it.yes);
    let answer = move |yes| session.send(BackupRequest::Answer { topic, yes });
    view! { <li class="pictured">{picture} {switch(label, Some(detail), is_wanted, answer)}</li> }
        .into_any()
}

fn title(game: &SavedGame) -> String {
    if game.title.is_empty() {
        word::game(game.game)
    } else {
        t!("offer-titled", title = game.title.clone())
    }
}

fn describe(game: &SavedGame) -> String {
    let names = text::list(game.players.iter().map(|player| player.name.clone()).collect());
    format!("{names} · {}", intl::date(text::tag(), game.last_played))
}
