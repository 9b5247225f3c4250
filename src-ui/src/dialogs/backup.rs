//! Backing up, and what a restore would add.

use leptos::prelude::*;
use protocol::{BackupRequest, Offer};

use super::{banners, told};
use crate::platform::intl;
use crate::session::{Guarded, Session};
use crate::text::{self, t};
use crate::widgets::{art, button};

pub(super) fn buttons(session: Session) -> AnyView {
    view! {
        <p><b>{t!("backups")}</b> " " <small>{t!("backups-help")}</small></p>
        <div class="row">
            {button("", "icon-back-up", t!("back-up"), move || session.back_up())}
            {button("", "icon-restore", t!("restore-backup"), move || session.guard(Guarded::ChooseBackup))}
        </div>
        {banners::in_pause(session)}
    }
    .into_any()
}

fn additions(offer: Offer) -> Vec<(&'static str, String)> {
    let Offer { people, results, stickers, saves, replays, settings, .. } = offer;
    let lines = [
        (!people.is_empty(), "people", t!("offer-people", names = text::list(people))),
        (results > 0, "trophy", t!("offer-results", count = results)),
        (stickers > 0, "sticker-book", t!("offer-stickers", count = stickers)),
        (saves > 0, "icon-saves", t!("offer-saves", count = saves)),
        (replays > 0, "icon-eye", t!("offer-replays", count = replays)),
        (settings, "icon-settings", t!("offer-settings")),
    ];
    lines.into_iter().filter(|line| line.0).map(|(_, picture, text)| (picture, text)).collect()
}

pub(super) fn offer(session: Session) -> AnyView {
    let Some(offer) = session.scene.get_untracked().offer else { return ().into_any() };
    let date = intl::date(text::tag(), offer.made);
    if offer.is_known {
        return told(session, t!("offer-known", date = date));
    }
    let line =
        |(picture, text)| view! { <li class="pictured">{art(picture)} <span>{text}</span></li> };
    view! {
        <p>{t!("offer", date = date)}</p>
        <ul class="offer">{additions(offer).into_iter().map(line).collect_view()}</ul>
        {banners::in_pause(session)}
        <div class="row">
            {button("primary", "icon-restore", t!("restore-backup"), move || session.send(BackupRequest::Restore))}
            {button("", "icon-close", t!("cancel"), move || session.back())}
        </div>
    }
    .into_any()
}
