//! Choosing the players, who starts, and the options.

use leptos::prelude::*;
use protocol::{GameKind, Level, Lobby, Options, Seat, Setup};

use super::kept::{Benched, Kept, Wishes};
use super::length::lengths;
use super::page;
use super::player_row::player_row;
use crate::platform::memory::{recall, remember};
use crate::play::draft::{add_player, is_default, named, seat};
use crate::play::use_phones;
use crate::session::{Dialog, Session, session};
use crate::text::{t, word};
use crate::widgets::{art, badge, button, choice, icon_button, switch};

const KEPT: &str = "set-up";

#[component]
pub(super) fn SetupPage(game: GameKind, lobby: Memo<Lobby>) -> impl IntoView {
    let session = session();
    let Lobby { last_setup, last_more, .. } = lobby.get_untracked();
    let kept = Kept::open(recall(KEPT), game, last_setup, last_more);
    let wishes = RwSignal::new(kept.wishes);
    let (draft, bench) = (RwSignal::new(kept.draft.clone()), RwSignal::new(kept.bench.clone()));
    Effect::new(move || {
        remember(
            KEPT,
            &Kept { draft: draft.get(), wishes: wishes.get(), bench: bench.get(), ..kept.clone() },
        )
    });
    let wants_phones = StoredValue::new(false);
    on_cleanup(move || note_start(session, wants_phones.get_value()));
    let count = Memo::new(move |_| draft.read().players.len());
    let add = move |bot| move || draft.update(|draft| add_player(draft, bot));
    let fingers = usize::try_from(window().navigator().max_touch_points()).unwrap_or(0);
    let too_few_fingers = move || {
        let people = draft.read().players.iter().filter(|player| player.bot.is_none()).count();
        (game == GameKind::OrdersUp && (1..people).contains(&fingers))
            .then(|| view! { <p class="warning">{art("icon-warning")} {t!("few-fingers", count = fingers)}</p> })
    };
    let who_starts = move || {
        let draft_now = named(draft.get());
        let seats = Seat::all(count.get())
            .zip(draft_now.players)
            .map(|(seat, player)| (Some(seat), player.name));
        let options = [(None, t!("at-random"))].into_iter().chain(seats).collect();
        choice(word::who_starts(game), options, draft_now.first, move |first| {
            draft.write().first = first
        })
    };

    let starter_art = if game == GameKind::OrdersUp { "pie" } else { "card-back" };
    let content = view! {
        <section class="sheet seating">
            <h2>{t!("players")} <small>{t!("seat-order")}</small></h2>
            <ol class="player-rows">
                <For each=move || 0..count.get() key=|index| *index children=move |index| player_row(draft, bench, lobby, index) />
            </ol>
            <datalist id="known-names">
                {move || lobby.get().records.into_iter().filter(|record| !is_default(&record.name)).map(|record| view! { <option value=record.name /> }).collect_view()}
            </datalist>
            {move || waiting(draft, bench, count.get() < *game.players().end())}
            <Show when=move || count.get() < *game.players().end()>
                <div class="row">
                    {button("", "icon-plus", t!("add-person"), add(None))}
                    {button("", "robot", t!("add-bot"), add(Some(Level::Cook)))}
                </div>
            </Show>
            {(game == GameKind::OrdersUp).then(|| view! { <small>{t!("head-start-help")}</small> })}
            {too_few_fingers}
        </section>
        <section class="sheet illustrated">{art(starter_art)} {who_starts}</section>
        <section class="sheet">{lengths(game, draft, wishes)} {house_rules(game, draft, wishes)}</section>
    };
    let warm_up = (game == GameKind::OrdersUp).then(|| {
        button("", "bell", t!("warm-up"), move || {
            session.open(Dialog::WarmUp(named(draft.get_untracked()).players))
        })
    });
    let start = move |with_phones| {
        wants_phones.set_value(with_phones);
        session.send(wishes.get_untracked().start(draft.get_untracked()));
    };
    let phones = (game == GameKind::FirstServed).then(|| use_phones(session, move || start(true)));
    let start = button("primary", "icon-play", t!("start"), move || start(false));
    let rules =
        icon_button("icon-rules", t!("rules"), true, move || session.open(Dialog::Rules(game)));
    page(
        word::game(game),
        Some(rules),
        content,
        Some(view! { {warm_up} {phones} {start} }.into_any()),
    )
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

fn waiting(
    draft: RwSignal<Setup>,
    bench: RwSignal<Vec<Benched>>,
    has_room: bool,
) -> Option<impl IntoView> {
    let one = move |benched: Benched| {
        let player = benched.player.clone();
        let unnamed = player.bot.map_or_else(|| t!("person"), word::level);
        let name = if player.name.is_empty() { unnamed } else { player.name };
        let sit_down = move |_| {
            bench.update(|bench| {
                drop(bench.iter().position(|one| *one == benched).map(|at| bench.remove(at)))
            });
            seat(&mut draft.write(), benched.player.clone());
        };
        view! {
            <button class="button" disabled=!has_room on:click=sit_down>
                {badge(player.colour, player.symbol)} <bdi class="name fit">{name}</bdi>
            </button>
        }
    };
    let help = if has_room { t!("bench-has-room") } else { t!("bench-is-full") };
    let players = Some(bench.get()).filter(|bench| !bench.is_empty())?;
    Some(
        view! { <div class="row bench"><small>{help}</small> {players.into_iter().map(one).collect_view()}</div> },
    )
}

fn house_rules(game: GameKind, draft: RwSignal<Setup>, wishes: RwSignal<Wishes>) -> impl IntoView {
    let rule = move |label, help, field: fn(&mut Options) -> &mut bool| {
        let is_on = move || *field(&mut draft.get().options);
        switch(label, Some(help), is_on, move |on| *field(&mut draft.write().options) = on)
    };
    let rules = match game {
        GameKind::OrdersUp => vec![
            switch(
                t!("find-it"),
                Some(t!("find-it-help")),
                move || wishes.get().more.find_it_yourself,
                move |on| wishes.write().more.find_it_yourself = on,
            ),
            rule(t!("fair-bell"), t!("fair-bell-help"), |o| &mut o.fair_bell),
            rule(t!("gentle-mix-up"), t!("gentle-mix-up-help"), |o| &mut o.gentle_mix_up),
        ],
        GameKind::FirstServed => vec![
            rule(t!("open-hands"), t!("open-hands-help"), |o| &mut o.open_hands),
            rule(t!("spot-it"), t!("spot-it-help"), |o| &mut o.spot_it_yourself),
        ],
    };
    view! { <h2>{t!("house-rules")}</h2> {rules} }
}
