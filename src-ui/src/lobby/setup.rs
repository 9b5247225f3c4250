//! Choosing the players, who starts, and the options.

use leptos::prelude::*;
use protocol::orders_up::{allowed_checks, usual_checks};
use protocol::{
    Colour, GameKind, Level, Lobby, Millis, Options, Player, Request, Seat, Setup, Symbol,
};
use strum::VariantArray;

use super::page;
use super::player_row::player_row;
use crate::dialogs::Dialog;
use crate::session::session;
use crate::text::{t, word};
use crate::widgets::{art, button, choice, switch};

const TARGETS: [u8; 4] = [1, 2, 3, 5];
const USUAL_TARGET: u8 = 3;

#[component]
pub(super) fn SetupPage(game: GameKind, lobby: Memo<Lobby>) -> impl IntoView {
    let session = session();
    let draft = RwSignal::new(first_draft(game, lobby.get_untracked().last_setup));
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
        choice(word("who-starts", game), options, draft_now.first, move |first| {
            draft.write().first = first
        })
    };

    let starter_art = if game == GameKind::OrdersUp { "pie" } else { "card-back" };
    let content = view! {
        <section class="sheet seating">
            <h2>{t!("players")} <small>{t!("seat-order")}</small></h2>
            <ol class="player-rows">
                <For each=move || 0..count.get() key=|index| *index children=move |index| player_row(draft, lobby, index) />
            </ol>
            <datalist id="known-names">
                {move || lobby.get().records.into_iter().map(|record| view! { <option value=record.name /> }).collect_view()}
            </datalist>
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
        <section class="sheet">{options(game, draft, count)}</section>
    };
    let warm_up = (game == GameKind::OrdersUp).then(|| {
        button("", "bell", t!("warm-up"), move || {
            session.open(Dialog::WarmUp(named(draft.get_untracked()).players))
        })
    });
    let start = button("primary", "icon-play", t!("start"), move || {
        session.send(Request::Start(named(draft.get_untracked())));
    });
    page(word("game", game), content, Some(view! { {warm_up} {start} }.into_any()))
}

fn options(game: GameKind, draft: RwSignal<Setup>, count: Memo<usize>) -> impl IntoView {
    let rule = move |id: &str, field: fn(&mut Options) -> &mut bool| {
        let is_on = move || *field(&mut draft.get().options);
        switch(t!(id), Some(t!(format!("{id}-help"))), is_on, move |on| {
            *field(&mut draft.write().options) = on
        })
    };
    let length = move || match game {
        GameKind::OrdersUp => {
            let allowed =
                allowed_checks(count.get()).map(|checks| (checks, checks.to_string())).collect();
            let chosen = draft.read().options.checks.unwrap_or(usual_checks(count.get()));
            choice(t!("checks-each"), allowed, chosen, move |checks| {
                draft.write().options.checks = Some(checks)
            })
        }
        GameKind::FirstServed => {
            let targets = TARGETS.map(|rounds| (Some(rounds), rounds.to_string()));
            let options = [(None, t!("no-target"))].into_iter().chain(targets).collect();
            choice(t!("target"), options, draft.read().options.target, move |target| {
                draft.write().options.target = target
            })
        }
    };
    let rules = match game {
        GameKind::OrdersUp => [
            rule("fair-bell", |o| &mut o.fair_bell),
            rule("gentle-mix-up", |o| &mut o.gentle_mix_up),
        ],
        GameKind::FirstServed => [
            rule("open-hands", |o| &mut o.open_hands),
            rule("spot-it", |o| &mut o.spot_it_yourself),
        ],
    };
    view! { {length} <h2>{t!("house-rules")}</h2> {rules} }
}

/// The last players, or else the smallest table that the printed game is for.
fn first_draft(game: GameKind, last: Option<Setup>) -> Setup {
    let options = Options { target: Some(USUAL_TARGET), ..Options::default() };
    let blank = Setup { game, players: Vec::new(), first: None, options };
    let mut draft = last.map_or(blank, |last| Setup { game, first: None, ..last });
    draft.players.truncate(*game.players().end());
    if draft.players.is_empty() {
        let players = if game == GameKind::FirstServed { 3 } else { 2 };
        (0..players).for_each(|_| add_player(&mut draft, None));
    }
    fit_to_table(&mut draft);
    draft
}

fn add_player(draft: &mut Setup, bot: Option<Level>) {
    let taken = &draft.players;
    let colour =
        Colour::VARIANTS.iter().find(|&&colour| taken.iter().all(|player| player.colour != colour));
    let symbol =
        Symbol::VARIANTS.iter().find(|&&symbol| taken.iter().all(|player| player.symbol != symbol));
    if let (Some(&colour), Some(&symbol)) = (colour, symbol) {
        let name = String::new();
        draft.players.push(Player {
            name,
            colour,
            symbol,
            bot,
            stand_in: None,
            head_start: Millis::ZERO,
        });
    }
    fit_to_table(draft);
}

/// Drops a number of checks that the table's new size does not allow.
pub(super) fn fit_to_table(draft: &mut Setup) {
    let allowed = allowed_checks(draft.players.len());
    draft.options.checks = draft.options.checks.filter(|checks| allowed.contains(checks));
}

/// Gives each blank name a default in the players' language.
pub(super) fn named(mut draft: Setup) -> Setup {
    for index in 0..draft.players.len() {
        if draft.players[index].name.trim().is_empty() {
            let (id, first) = if draft.players[index].bot.is_some() {
                ("default-bot", 1)
            } else {
                ("default-name", index + 1)
            };
            let mut names = (first..).map(|number| format!("{} {number}", t!(id)));
            let free = names.find(|name| draft.players.iter().all(|player| player.name != *name));
            draft.players[index].name = free.unwrap_or_default();
        }
    }
    draft
}
