//! A kitchen goes out as a file, and if it has no photographs as a link or a code to scan.

use leptos::prelude::*;
use protocol::kitchen::{KitchenRequest, Parcel};
use protocol::{BackupFault, Refusal};

use super::editor::Editor;
use super::{all, group, words};
use crate::lobby::page;
use crate::platform::{device, host};
use crate::text::{foods, t};
use crate::widgets::{button, qr_code, redraw, share_link};

pub(super) fn sharing(editor: Editor) -> AnyView {
    let (session, id, parcel) = (editor.session, editor.id.get_untracked(), RwSignal::new(None));
    session.ask(KitchenRequest::Pack { id, site: device::site() }, move |delivery| {
        drop(parcel.try_set(delivery.parcel))
    });
    let name = foods::kitchen(id, &editor.plan.read_untracked().sign);
    let parts = name.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    let stem = StoredValue::new(Vec::from_iter(["short-order"].into_iter().chain(parts)).join("-"));
    let ways = move |Parcel { file, link, qr }| {
        let save = move || {
            let saving = host::save_kitchen(&stem.get_value(), &file);
            wasm_bindgen_futures::spawn_local(async move {
                if let Err(cause) = saving.reply().await {
                    session.refusal.set(Some(Refusal::Backup(BackupFault::File(cause))));
                }
            });
        };
        let as_a_file = group(
            "sheet way-out",
            [
                words("", t!("share-file-help")),
                button("primary", "icon-back-up", t!("share-file"), save),
            ],
        );
        let as_a_link = match link {
            None => vec![words("", t!("share-no-link"))],
            Some(link) if qr.is_empty() => {
                vec![share_link(link, t!("share-no-code"), t!("share-link"))]
            }
            Some(link) => vec![
                qr_code(&qr, link.clone(), t!("share-code")),
                share_link(link, t!("share-link-help"), t!("share-link")),
            ],
        };
        all([as_a_file, group("sheet way-out", as_a_link)])
    };
    page(
        t!("share"),
        None,
        group("ways-out", [redraw(move || parcel.get(), move |parcel| all(parcel.map(ways)))]),
        None,
    )
}
