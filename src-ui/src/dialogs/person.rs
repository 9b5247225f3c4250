//! Changing, merging or removing a person.

use leptos::prelude::*;
use protocol::{PeopleRequest, PersonId, Profile};

use super::banners;
use super::likeness::{Likeness, editor, keep_up};
use crate::session::{Guarded, Session};
use crate::text::t;
use crate::widgets::{badge, button, redraw};

pub(super) fn person(session: Session, id: PersonId) -> AnyView {
    let people = Memo::new(move |_| {
        session.scene.read().lobby.as_ref().map(|lobby| lobby.people.clone()).unwrap_or_default()
    });
    let profile = Memo::new(move |_| people.get().into_iter().find(|one| one.id == id));
    Effect::new(move || {
        if profile.read().is_none() {
            session.close_dialogs();
        }
    });
    let Some(Profile { record, portrait, .. }) = profile.get_untracked() else {
        return ().into_any();
    };
    let likeness = RwSignal::new(Likeness { name: record.name, portrait, colour: record.colour });
    keep_up(session, id, likeness);

    let guarded = move |request: PeopleRequest| session.guard(Guarded::Send(request.into()));
    let others = move || Vec::from_iter(people.get().into_iter().filter(|one| one.id != id));
    let merge = move |other: Profile| {
        let (from, name) = (other.id, other.record.name.clone());
        view! {
            <button class="face" aria-label=t!("merge-with", name = name.clone()) on:click=move |_| guarded(PeopleRequest::Merge { from, into: id })>
                {badge(other.record.colour, other.identity())} <bdi class="name fit">{name.clone()}</bdi>
            </button>
        }
    };
    let merging = move |others: Vec<Profile>| {
        (!others.is_empty()).then(|| {
            view! { <p><b>{t!("merge")}</b> " " <small>{t!("merge-help")}</small></p> <div class="faces">{others.into_iter().map(merge).collect_view()}</div> }
        })
    };
    let split = move |(id, name): (PersonId, String)| {
        button("", "icon-undo", t!("unmerge", name = name), move || {
            session.send(PeopleRequest::BringBack(id))
        })
    };
    let merged = move || profile.get().map(|it| it.merged).unwrap_or_default();
    view! {
        {editor(likeness, move || profile.get().map(|it| it.record.name).unwrap_or_default())}
        {banners::in_pause(session)}
        {redraw(others, merging)}
        <div class="row">
            {redraw(merged, move |merged| merged.into_iter().map(split).collect_view())}
            {button("", "icon-trash", t!("remove-person"), move || guarded(PeopleRequest::Remove(id)))}
        </div>
        {button("finishing", "icon-tick", t!("done"), move || session.back())}
    }
    .into_any()
}
