//! The phones that get their people's hands unasked.

use leptos::prelude::*;
use protocol::{HostingRequest, KnownPhone};

use super::home::faces;
use crate::platform::intl;
use crate::session::Session;
use crate::text::{self, t};
use crate::widgets::{art, button, redraw};

pub(super) fn known_phones(session: Session) -> AnyView {
    let look =
        move || session.scene.with(|it| (it.hosting.known.clone(), it.hosting.forgotten.clone()));
    let draw = move |(known, forgotten): (Vec<KnownPhone>, Option<KnownPhone>)| {
        let kept = known.iter().map(|phone @ &KnownPhone { id, .. }| {
            let used = t!("phone-last-used", date = intl::date(text::tag(), phone.last_used));
            row(
                phone,
                used,
                button("", "icon-trash", t!("forget-phone"), move || {
                    session.send_guarded(HostingRequest::Forget(id))
                }),
            )
        });
        let gone = forgotten.iter().map(|phone| {
            row(
                phone,
                t!("phone-forgotten"),
                button("", "icon-undo", t!("undo"), move || {
                    session.send_guarded(HostingRequest::Unforget)
                }),
            )
        });
        let rows = Vec::from_iter(kept.chain(gone));
        (!rows.is_empty()).then(|| view! { <section class="sheet known-phones"><h2>{t!("known-phones")}</h2> <ul>{rows}</ul></section> })
    };
    redraw(look, draw)
}

fn row(KnownPhone { people, .. }: &KnownPhone, detail: String, button: AnyView) -> AnyView {
    let names = text::list(people.iter().map(|it| it.name.clone()).collect());
    let whose =
        if people.is_empty() { t!("phone-of-a-guest") } else { t!("phone-of", names = names) };
    view! { <li>{art("phone")} {faces(people)} <span><b>{whose}</b> <small>{detail}</small></span> {button}</li> }.into_any()
}
