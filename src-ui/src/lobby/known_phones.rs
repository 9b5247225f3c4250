//! The phones that get their people's hands unasked.

use leptos::prelude::*;
use protocol::{HostingRequest, KnownPhone};

use super::home::faces;
use crate::platform::intl;
use crate::session::{Dialog, Session};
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
        kept.chain(gone).collect_view()
    };
    let renew = move || session.open_guarded(Dialog::NewLink);
    view! {
        <section class="sheet known-phones" hidden=move || session.scene.read().hosting.is_new>
            <h2>{t!("known-phones")}</h2>
            <ul>{redraw(look, draw)}</ul>
            {button("", "icon-again", t!("new-link"), renew)}
        </section>
    }
    .into_any()
}

fn row(KnownPhone { people, .. }: &KnownPhone, detail: String, button: AnyView) -> AnyView {
    let names = text::list(people.iter().map(|it| it.name.clone()).collect());
    let whose =
        if people.is_empty() { t!("phone-of-a-guest") } else { t!("phone-of", names = names) };
    view! { <li>{art("phone")} {faces(people)} <span><b>{whose}</b> <small>{detail}</small></span> {button}</li> }.into_any()
}
