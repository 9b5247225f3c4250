//! Laying the table: who plays, where they sit, and for how long.

use leptos::prelude::*;
use protocol::{GameKind, Lobby, Party};

use super::home::faces;
use super::kept::{Kept, renew};
use super::length::lengths;
use super::page;
use crate::platform::memory::{recall, remember};
use crate::play::draft::{Draft, diners, draft, empty, seat};
use crate::play::house_rules::in_force;
use crate::play::{seating, use_phones};
use crate::session::{Dialog, Session, session};
use crate::text::{self, t, word};
use crate::widgets::{art, button, icon_button, redraw};

const KEPT: &str = "set-up";

#[component]
pub(super) fn SetupPage(game: GameKind, lobby: Memo<Lobby>) -> impl IntoView {
    let (session, draft) = (session(), draft());
    let kept = Kept::open(recall(KEPT), game, &lobby.read_untracked());
    let wishes = RwSignal::new(kept.wishes);
    draft.follows.set_value(None);
    draft.party.set(kept.party.clone());
    draft.bench.set(kept.bench.clone());
    Effect::new(move || {
        let people = &lobby.read().people;
        draft.known.set(people.iter().map(|one| (one.player(), one.identity())).collect());
        renew(&mut draft.party.write(), people);
    });
    Effect::new(move || {
        let (party, bench) = (draft.party.get(), draft.bench.get());
        remember(KEPT, &Kept { party, wishes: wishes.get(), bench, ..kept.clone() })
    });
    let wants_phones = StoredValue::new(false);
    on_cleanup(move || note_start(session, wants_phones.get_value()));
    let start = move |with_phones| {
        wants_phones.set_value(with_phones);
        session.send(wishes.get_untracked().applied_to(untrack(|| draft.named())).start());
    };

    let content = view! {
        <div class="seating">
            {seating::table(session, draft, t!("start"), move || start(false))}
            <div class="sheet">
                {seating::tray(draft)}
                {last_tables(draft, lobby)}
                {move || too_few_fingers(&draft.party.read())}
                {lengths(game, draft.party, wishes)}
            </div>
        </div>
    };
    let second = match game {
        GameKind::OrdersUp => button("", "bell", t!("warm-up"), move || {
            session.open(Dialog::WarmUp(diners(&untrack(|| draft.named())).collect()))
        }),
        GameKind::FirstServed => use_phones(session, move || start(true)),
    };
    let rules =
        icon_button("icon-rules", t!("rules"), true, move || session.open(Dialog::Rules(game)));
    let footer = view! { {house_rules(session, draft)} {second} }.into_any();
    page(word::game(game), Some(rules), content, Some(footer))
}

/// Phones are asked for only once there is a game, since the table may refuse to start one.
fn note_start(session: Session, wants_phones: bool) {
    let has_started = session.scene.try_with_untracked(|scene| scene.play.is_some()) == Some(true);
    if has_started && wants_phones {
        session.open(Dialog::Phones);
    }
    if let Some(kept) = recall(KEPT) {
        remember(KEPT, &Kept { has_started, ..kept });
    }
}

fn too_few_fingers(party: &Party) -> Option<impl IntoView + use<>> {
    let fingers = usize::try_from(window().navigator().max_touch_points()).unwrap_or(0);
    let people = party.setup.players.iter().filter(|player| player.bot.is_none()).count();
    (party.setup.game == GameKind::OrdersUp && (1..people).contains(&fingers))
        .then(|| view! { <p class="warning">{art("icon-warning")} {t!("few-fingers", count = fingers)}</p> })
}

/// Each seats its players, and leaves the rules as they are.
fn last_tables(draft: Draft, lobby: Memo<Lobby>) -> AnyView {
    let game = draft.party.read_untracked().setup.game;
    let one = move |last: Party| {
        let (faces, names) =
            (faces(&last.setup.players, &last.identities), last.setup.players.iter());
        let label = t!("last-table", names = text::list(names.map(|it| it.name.clone()).collect()));
        let lay = move |_| {
            draft.party.update(|party| {
                let mut fresh = empty(game);
                (fresh.setup.options, fresh.more) = (party.setup.options, party.more);
                diners(&last).for_each(|diner| seat(&mut fresh, diner));
                *party = fresh;
            })
        };
        view! { <button class="button" aria-label=label on:click=lay>{art("icon-again")} {faces}</button> }
    };
    let fitting = move || {
        let parties = lobby.get().parties.into_iter();
        Vec::from_iter(parties.filter(|it| game.players().contains(&it.identities.len())))
    };
    redraw(fitting, move |parties| {
        (!parties.is_empty()).then(|| view! { <div class="row last-tables">{parties.into_iter().map(one).collect_view()}</div> })
    })
}

/// It shows the pictures of those that are on.
fn house_rules(session: Session, draft: Draft) -> impl IntoView {
    let pictures = move || {
        let Party { setup, more, .. } = &*draft.party.read();
        Vec::from_iter(in_force(setup.game, setup.options, *more).iter().map(|rule| rule.picture))
    };
    view! {
        <button class="button house-rules" on:click=move |_| session.open(Dialog::HouseRules)>
            {art("house-rules")} <span class="fit">{t!("house-rules")}</span>
            {redraw(pictures, |pictures| pictures.into_iter().map(art).collect_view())}
        </button>
    }
}
