//! A person's own diner: the room, the toy box under it, and the present that waits there.

mod carrying;
mod item;
mod room;
mod tricks;

use leptos::prelude::*;
use protocol::{Cue, Decor, Diner, PeopleRequest, Player, PlayerId, Thing};

use crate::session::{Session, voice};
use crate::text::{t, word};
use crate::widgets::furniture::thing;
use crate::widgets::{art, redraw, sounds};
use item::{Item, To};

#[derive(Clone, Copy)]
struct Shared {
    session: Session,
    id: PlayerId,
    diner: Memo<Diner>,
    /// A change shows here before the table has answered.
    decor: RwSignal<Decor>,
}

impl Shared {
    fn put(self, item: Item, to: To) {
        item.put(&mut self.decor.write(), to);
        self.session
            .send(PeopleRequest::Arrange { id: self.id, decor: self.decor.get_untracked() });
    }
}

pub(super) fn diner(session: Session, owner: &Player) -> AnyView {
    let id = owner.id;
    let profile = Memo::new(move |_| session.profile(id));
    let diner = Memo::new(move |_| profile.get().map(|it| it.diner).unwrap_or_default());
    let decor = RwSignal::new(diner.get_untracked().decor);
    Effect::new(move || {
        session.scene.track();
        decor.maybe_update(|it| std::mem::replace(it, diner.get().decor) != *it);
    });
    let shared = Shared { session, id, diner, decor };

    let in_the_box = move || {
        let (decor, book) = (decor.read(), profile.get().map(|it| it.stickers).unwrap_or_default());
        let loose = book.minus(decor.stickers.iter().map(|&(it, _)| it).collect());
        let things = decor.away.iter().rev().copied().map(Item::InTheBox);
        Vec::from_iter(things.chain(loose.iter().map(Item::Sticker)))
    };
    let toy = move |item: Item| {
        view! { <button aria-label=item.label() data-drag=item.name() on:click=move |_| shared.put(item, To::Anywhere)>{item.picture()}</button> }
    };
    let is_choosing = RwSignal::new(true);
    let present = move |count: u32| {
        (count > 0).then(|| view! {
            <button class="present wrapped" aria-label=t!("presents", count = count) on:click=move |_| is_choosing.update(|it| *it = !*it)>
                {art("present")} {(count > 1).then(|| view! { <span class="count">{count}</span> })}
            </button>
        })
    };
    let choices = move || if is_choosing.get() { diner.get().choices } else { Vec::new() };
    let is_bare = move || diner.with(|it| it.decor.all().next().is_none() && it.presents == 0);
    view! {
        <div class="premises-inside">
            {room::room(shared, owner)}
            {redraw(choices, move |choices| unwrapped(shared, choices, is_choosing))}
            {move || is_bare().then(|| view! { <p class="bare">{art("game-orders-up")} {art("arrow")} {art("present")} <span>{t!("diner-bare")}</span></p> })}
        </div>
        <div class="toy-box" role="group" aria-label=t!("toy-box") data-drop=carrying::THE_BOX>
            {art("toy-box")}
            <div>{redraw(in_the_box, move |items| items.into_iter().map(toy).collect_view())}</div>
            {redraw(move || diner.read().presents, present)}
        </div>
        {carrying::twin(shared)}
    }
    .into_any()
}

fn unwrapped(shared: Shared, choices: Vec<Thing>, is_choosing: RwSignal<bool>) -> Option<AnyView> {
    choices.first()?;
    let (Shared { session, id, .. }, say) = (shared, voice().announcer());
    Effect::new(move || say(&t!("pick-one")));
    let choice = move |it: Thing| {
        let choose = move |_| {
            if session.settings.read_untracked().sound {
                sounds::cue(Cue::Win);
            }
            is_choosing.set(false);
            session.send(PeopleRequest::Choose { id, thing: it });
        };
        view! { <button data-lead="" aria-label=word::thing(it) on:click=choose>{thing(it)}</button> }
    };
    Some(view! { <div class="unwrapped"><h3>{t!("pick-one")}</h3> <div>{choices.into_iter().map(choice).collect_view()}</div></div> }.into_any())
}
