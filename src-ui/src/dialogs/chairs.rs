//! Pull up a chair: who joins and who leaves, before the next round or game.

use leptos::prelude::*;
use protocol::{Colour, GameId, GameKind, Length, Level, Play, Player, ScreenRequest, Setup};
use serde::{Deserialize, Serialize};

use super::banners;
use crate::platform::find;
use crate::platform::memory::{recall, remember};
use crate::play::draft::{add_player, is_called, named, remove, seat};
use crate::play::victory::same_table;
use crate::session::Session;
use crate::text::t;
use crate::widgets::{badge, button, icon_button, id, name_tag};

const KEPT: &str = "chairs";

/// It outlasts Back and a reload, for as long as the same round is the last.
#[derive(Clone, Serialize, Deserialize)]
struct Chairs {
    after: Option<GameId>,
    table: Setup,
    /// Those whose names are being typed. No two at a table have one colour.
    newcomers: Vec<Colour>,
}

pub(super) fn chairs(session: Session) -> AnyView {
    let Some(play) = session.scene.get_untracked().play else { return ().into_any() };
    let fresh = Chairs { after: play.finished, table: same_table(&play), newcomers: Vec::new() };
    let kept = recall(KEPT).filter(|kept: &Chairs| kept.after == fresh.after);
    let chairs = RwSignal::new(kept.unwrap_or(fresh));
    Effect::new(move || remember(KEPT, &*chairs.read()));

    let sizes = play.board.kind().players();
    let (fewest, most) = (*sizes.start(), *sizes.end());
    let count = Memo::new(move |_| chairs.read().table.players.len());
    let add = move |bot| {
        move || {
            chairs.update(|Chairs { table, newcomers, .. }| {
                add_player(table, bot);
                newcomers.extend(table.players.last().map(|player| player.colour));
            });
            request_animation_frame(|| {
                drop(find(".seats li:last-child input").map(|it| it.focus()))
            });
        }
    };
    let known = [play.players.clone(), play.bench.clone()].concat();
    let is_between_rounds = play.podium.is_empty();
    let help = if is_between_rounds { t!("chairs-help-round") } else { t!("chairs-help-game") };
    let label = if is_between_rounds { t!("next-round") } else { t!("play-again") };
    let go = move || session.send(request(&play, chairs.get_untracked().table));
    let seated = move || chairs.get().table.players;
    view! {
        <p>{help}</p>
        <ul class="seats">
            <For each=seated key=|player| player.colour as u8 children=move |player| row(chairs, player, Memo::new(move |_| fewest < count.get())) />
        </ul>
        <Show when=move || count.get() < most>
            <div class="row">
                {bench(chairs, known.clone())}
                {button("", "icon-plus", t!("add-person"), add(None))}
                {button("", "robot", t!("add-bot"), add(Some(Level::Cook)))}
            </div>
        </Show>
        {banners::in_pause(session)}
        {button("primary onwards", "icon-play", label, go)}
    }
    .into_any()
}

/// A new game of Order's Up! is as long as the last, whatever that takes at its size of table.
fn request(play: &Play, table: Setup) -> ScreenRequest {
    let (mut setup, mut more) = (named(table), play.more);
    if play.podium.is_empty() {
        return ScreenRequest::Reseat { step: play.step, players: setup.players };
    }
    let length = Length::of(&same_table(play), more).filter(|_| setup.game == GameKind::OrdersUp);
    length.inspect(|length| length.apply(&mut setup, &mut more));
    ScreenRequest::Start { setup, more }
}

fn row(chairs: RwSignal<Chairs>, player: Player, can_leave: Memo<bool>) -> impl IntoView {
    let colour = player.colour;
    let index = move |table: &Setup| table.players.iter().position(|one| one.colour == colour);
    let leave = move || {
        chairs.update(|Chairs { table, newcomers, .. }| {
            index(table).and_then(|index| remove(table, index));
            newcomers.retain(|&other| other != colour);
        })
    };
    let default_name = move || {
        let table = named(chairs.get().table);
        index(&table).map(|index| table.players[index].name.clone())
    };
    let rename = move |event| {
        let table = &mut chairs.write().table;
        if let Some(index) = index(table) {
            table.players[index].name = event_target_value(&event);
        }
    };
    let (who, leaving) = if chairs.read_untracked().newcomers.contains(&colour) {
        let field = view! {
            {badge(colour, player.symbol)}
            <input type="text" dir="auto" autocomplete="off" aria-label=t!("newcomer-name") placeholder=default_name prop:value=player.name on:input=rename />
        };
        (field.into_any(), t!("remove-player"))
    } else {
        (name_tag(&player).into_any(), t!("leaves", name = player.name))
    };
    view! { <li class="chair" data-colour=id(colour)>{who} {icon_button("icon-close", leaving, can_leave, leave)}</li> }
}

fn bench(chairs: RwSignal<Chairs>, known: Vec<Player>) -> impl IntoView {
    let waiting = move || {
        let seated = &chairs.read().table.players;
        let is_waiting = |one: &&Player| !seated.iter().any(|other| is_called(other, &one.name));
        Vec::from_iter(known.iter().filter(is_waiting).cloned())
    };
    let one = move |player: Player| {
        let (tag, label) = (name_tag(&player), t!("joins", name = player.name.clone()));
        let sit_down = move |_| seat(&mut chairs.write().table, player.clone());
        view! { <button class="button" aria-label=label on:click=sit_down>{tag}</button> }
    };
    view! { <For each=waiting key=|player| player.name.clone() children=one /> }
}
