//! The offer to use phones.

use leptos::prelude::*;
use protocol::Play;

use crate::session::Session;
use crate::text::t;
use crate::widgets::button;

pub(crate) fn can_use_phones(play: &Play) -> bool {
    let is_live = !play.tutorial && play.replay.is_none();
    play.board.kind().has_hands() && is_live && play.own_seat.is_none()
}

/// The button, or in the web edition a line in its place.
pub(crate) fn use_phones(session: Session, on_press: impl Fn() + 'static) -> AnyView {
    if session.scene.read_untracked().can_host {
        button("use-phones", "icon-phone", t!("use-phones"), on_press)
    } else {
        view! { <p class="no-phones fit">{t!("phones-need-the-app")}</p> }.into_any()
    }
}
