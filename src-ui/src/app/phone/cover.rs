//! The cloche over a phone's hand. No card is on the page, but whose move it is still shows.

use leptos::prelude::*;
use protocol::{Play, Player};

use crate::play::games::story;
use crate::play::{name, narrate};
use crate::session::Link;
use crate::session::holding::{Holding, is_wanted, owner};
use crate::text::t;
use crate::widgets::{NameTag, art, badge, id, redraw};

pub(super) fn cover(link: Link) -> AnyView {
    let Some(play) = crate::app::table::followed(link.session, |_| true) else {
        return ().into_any();
    };
    let words = Memo::new(move |_| whose_move(&play.read()));
    narrate(link.session, play, move || words.get());
    let player = |play: &Play| play.players.get(play.own_seat?.index()).cloned();
    let other = move || {
        link.view.read().hands.iter().find(|it| owner(it) != owner(&play.read())).and_then(player)
    };
    // It only puts their face on the cloche, so that a slip of the finger shows nothing.
    let turn_to = move |other: Player| {
        let turn = move |_| link.hold(Holding { holder: Some(other.id), is_covered: true });
        view! { <button class="button other-hand" on:click=turn>{art("icon-shuffle")} {NameTag(other.clone(), None).draw()}</button> }
    };
    view! {
        <div class="notice covered">
            <h1 role="status">{words}</h1>
            {redraw(move || player(&play.read()), move |player| player.map(|it| cloche(link, it)))}
            {redraw(other, move |other| other.map(turn_to))}
        </div>
    }
    .into_any()
}

fn cloche(link: Link, player: Player) -> impl IntoView {
    let lift = move |_| link.hold(Holding { holder: Some(player.id), is_covered: false });
    view! {
        <div class="cloche cover" data-colour=id(player.colour)>
            <div class="dome">{badge(&player)} <bdi class="name fit">{player.name.clone()}</bdi> <i class="tray" /></div>
            <button class="lift next" data-reveals=player.id.0 on:click=lift>
                <span class="fit">{t!("lift", name = player.name.clone())}</span>
            </button>
        </div>
    }
}

fn whose_move(play: &Play) -> String {
    match (play.own_seat, story(play).awaited().first()) {
        (Some(own), _) if is_wanted(play) => t!("prompt-lift", name = name(play, own)),
        (_, Some(other)) => t!("prompt-bot", name = name(play, other)),
        _ => t!("your-cards-are-covered"),
    }
}
