//! Whose ladder or sticker book is open.

use leptos::prelude::*;
use protocol::{Lobby, PlayerId, Profile};

use crate::platform::memory::{recall, remember};
use crate::text::t;
use crate::widgets::{art, name_and_face, redraw};

const KEPT: &str = "person";

/// The person, and the faces to choose them by. At first it is somebody from the last game.
pub(super) fn chooser(lobby: Memo<Lobby>) -> (Memo<Option<Profile>>, AnyView) {
    let wanted = RwSignal::new(recall::<PlayerId>(KEPT));
    let chosen = Memo::new(move |_| {
        let Lobby { people, replays, .. } = &*lobby.read();
        let lately = replays.iter().take(1).flat_map(|it| &it.players).filter_map(|it| it.person());
        let mut ids = wanted.get().into_iter().chain(lately);
        ids.find_map(|id| people.iter().find(|one| one.id == id)).or(people.first()).cloned()
    });
    let face = move |person: Profile| {
        let id = person.id;
        let choose = move |_| {
            remember(KEPT, &id);
            wanted.set(Some(id));
        };
        let is_chosen = move || chosen.read().as_ref().is_some_and(|it| it.id == id).to_string();
        view! {
            <button class="face" aria-pressed=is_chosen on:click=choose>
                {name_and_face(&person.player())} {art("tick")}
            </button>
        }
    };
    let faces = redraw(
        move || lobby.read().people.clone(),
        move |people| {
            (!people.is_empty()).then(|| {
            view! { <div class="sheet faces" role="group" aria-label=t!("people")>{people.into_iter().map(face).collect_view()}</div> }
        })
        },
    );
    (chosen, faces)
}
