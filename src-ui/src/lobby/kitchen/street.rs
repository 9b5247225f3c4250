//! Every kitchen, each as a shop front.

use leptos::prelude::*;
use protocol::Lobby;
use protocol::kitchen::{BuiltIn, KitchenRequest, Label, Listing};

use super::editor::{Editor, editor};
use super::{all, front, group, offered, pantry, picture, taster, thing, words};
use crate::lobby::page;
use crate::session::Dialog;
use crate::text::{foods, t};
use crate::widgets::{art, button, icon_button, redraw};

pub(in crate::lobby) fn street(lobby: Memo<Lobby>) -> AnyView {
    let editor = editor();
    editor.session.send(KitchenRequest::Open(lobby.read_untracked().kitchen.id));
    taster::wake();
    let shops = redraw(
        move || lobby.read().kitchens.clone(),
        move |mut kitchens| {
            let labels = kitchens.iter().flat_map(|it| it.meals.iter().chain([&it.sign]));
            editor.session.fetch_pictures(labels.filter_map(Label::own_picture));
            // The family's own come first, the newest of them at the front.
            if let Some(own) = kitchens.get_mut(BuiltIn::COUNT..) {
                own.reverse();
            }
            kitchens.sort_by_key(|it| BuiltIn::of(it.id).is_some());
            let (closed, open): (Vec<_>, Vec<_>) =
                kitchens.into_iter().partition(|it| it.is_deleted);
            let bin = (!closed.is_empty()).then(|| {
                let closed = all(closed.into_iter().map(|it| in_the_bin(editor, it)));
                view! { <section class="sheet"><h2>{t!("bin")}</h2> {closed}</section> }.into_any()
            });
            all([group("street", open.into_iter().map(|it| shop(editor, it)))]
                .into_iter()
                .chain(bin))
        },
    );
    page(
        t!("kitchens"),
        None,
        all([words("street-advice", t!("street-advice")), shops, pantry::stock_up()]),
        Some(offered::ways_in(editor)),
    )
}

fn shop(editor: Editor, Listing { id, sign, meals, is_playable, .. }: Listing) -> AnyView {
    let name = foods::kitchen(id, &sign);
    let flag = (!is_playable).then(|| group("flag", [art("icon-warning")]));
    let door = thing(
        "front",
        name.clone(),
        all([front(name.clone(), &sign, &meals)].into_iter().chain(flag)),
        move || editor.open(id),
    );
    let tools = BuiltIn::of(id).is_none().then(|| {
        [
            icon_button("icon-copy", t!("copy-of", name = name.clone()), true, move || {
                editor.open_a_copy(id)
            }),
            icon_button("icon-trash", t!("delete-named", name = name), true, move || {
                editor.session.send(KitchenRequest::Delete(id))
            }),
        ]
    });
    group("shop", [door, group("pavement", tools.into_iter().flatten())])
}

fn in_the_bin(editor: Editor, Listing { id, sign, .. }: Listing) -> AnyView {
    let (session, name) = (editor.session, foods::kitchen(id, &sign));
    let erase = Dialog::EraseKitchen(id, name.clone());
    group(
        "saved closed",
        [
            picture(&sign),
            words("name", name.clone()),
            icon_button("icon-trash", t!("erase-named", name = name), true, move || {
                // Its pictures go with it, and so may those that Undo would bring back.
                editor.history.set(Default::default());
                session.open_guarded(erase.clone());
            }),
            button("", "icon-undo", t!("bring-back"), move || {
                session.send(KitchenRequest::Undelete(id))
            }),
        ],
    )
}
