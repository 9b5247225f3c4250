//! The pause menu, and what it leads to.

use leptos::prelude::*;
use protocol::{Move, Seat};

use super::banners;
use crate::play::{can_use_phones, use_phones};
use crate::session::{Dialog, Session};
use crate::text::{t, word};
use crate::widgets::{button, name_and_face, person_or_bot, redraw};

pub(super) fn menu(session: Session) -> AnyView {
    let Some(play) = session.scene.get_untracked().play else { return ().into_any() };
    let opens = move |icon, label, dialog: Dialog| {
        button("", icon, label, move || session.open(dialog.clone()))
    };
    let game = play.board.kind();
    let leave = move || match session.scene.read().unsaved {
        _ if play.tutorial => t!("home"),
        Some(_) => t!("leave-unsaved"),
        None => t!("save-and-leave"),
    };
    view! {
        {banners::in_pause(session)}
        <div class="pause-menu">
            {button("primary", "icon-play", t!("keep-playing"), move || session.close_dialogs())}
            {opens("icon-rules", t!("rules"), Dialog::Rules(game))}
            {opens("icon-log", t!("log"), Dialog::Log)}
            {opens("icon-people", t!("players"), Dialog::Seats)}
            {opens("icon-settings", t!("settings"), Dialog::Settings)}
            {can_use_phones(&play).then(|| use_phones(session))}
            {play.can_redeal.then(|| opens("icon-shuffle", t!("redeal"), Dialog::Redeal))}
            {game.has_bell().then(|| opens("bell", t!("warm-up"), Dialog::WarmUp(play.players)))}
            {redraw(leave, move |label| button("", "icon-home", label, move || session.leave()))}
        </div>
    }
    .into_any()
}

pub(super) fn seats(session: Session) -> AnyView {
    let rows = move || {
        let play = session.scene.get().play?;
        let rows = Seat::all(play.players.len()).zip(&play.players).map(|(seat, player)| {
            let control = match player.played_by() {
                _ if play.can_stand_in.contains(seat) => {
                    let label = t!("seat-played-by", name = player.name.clone());
                    person_or_bot(label, player.stand_in, move |level| {
                        session.make(Move::StandIn { seat, level })
                    })
                }
                Some(bot) => view! { <span>{word::level(bot.level())}</span> }.into_any(),
                None => view! { <span>{t!("person")}</span> }.into_any(),
            };
            view! { <li>{name_and_face(player)} {control}</li> }
        });
        Some(rows.collect_view())
    };
    view! { <p>{t!("stand-in-help")}</p> <ul class="seats">{rows}</ul> }.into_any()
}
