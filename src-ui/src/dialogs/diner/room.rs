//! The room itself: its things, its stickers, and the regulars who have dropped in.

use leptos::prelude::*;
use protocol::{Player, Role, Spot};
use web_sys::KeyboardEvent;

use super::item::{Item, To, with_twins};
use super::tricks::{GREETING, trick};
use super::{Shared, carrying};
use crate::platform::timer::Timer;
use crate::platform::{audio, random};
use crate::text::t;
use crate::widgets::furniture::{self, papered};
use crate::widgets::{Mood, id, keyed, portrait, redraw};

const TRICK_MS: f64 = 1400.0;
/// More would not fit a phone.
const MOST_VISITORS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
struct Look {
    item: Item,
    spot: Spot,
    /// From the bottom of the heap.
    layer: usize,
}

pub(super) fn room(shared: Shared, owner: &Player) -> AnyView {
    let looks = Memo::new(move |_| {
        let decor = shared.decor.read();
        let (things, spots): (Vec<_>, Vec<_>) = decor.things.iter().copied().unzip();
        let things = with_twins(&things).map(|(it, twin)| Item::InTheRoom(it, twin)).zip(spots);
        let stickers = decor.stickers.iter().map(|&(it, spot)| (Item::Sticker(it), spot));
        let all = things.chain(stickers).enumerate();
        let mut looks = Vec::from_iter(all.map(|(layer, (item, spot))| Look { item, spot, layer }));
        // In a fixed order no node moves, and none loses the keyboard.
        looks.sort_by_cached_key(|look| look.item.name());
        looks
    });
    let room = view! {
        <div class="room" style=("--scale", move || furniture::scale(&shared.decor.read()))>
            {at_the_counter(shared, owner)}
            {keyed(looks, |look| look.item.name(), move |look| furnishing(shared, look))}
        </div>
    };
    papered(room.into_any(), move || shared.decor.with(|it| [it.wall, it.floor]))
}

/// Whether a trick is under way, and what starts it.
fn performer(
    shared: Shared,
    sound: &'static [audio::Note],
) -> (ReadSignal<bool>, impl Fn() + Copy) {
    let ((is_on, set_on), timer) = (signal(false), Timer::new());
    let start = move || {
        if shared.session.settings.read_untracked().sound {
            audio::play(sound);
        }
        set_on.set(true);
        timer.start(TRICK_MS, move || set_on.set(false));
    };
    (is_on, start)
}

fn furnishing(shared: Shared, look: Memo<Look>) -> AnyView {
    let item = look.get_untracked().item;
    let (motion, sound) = trick(item.thing());
    let (is_on, start) = performer(shared, sound);
    let picture = match item.thing() {
        Some(thing) => view! { <img class="thing" draggable="false" alt="" src=move || furniture::address(thing, is_on.get()) /> }.into_any(),
        None => item.picture(),
    };
    view! {
        <button
            class="furnishing"
            aria-label=item.label()
            data-drag=item.name()
            data-size=item.thing().map_or("small", furniture::size)
            data-trick=move || is_on.get().then_some(motion)
            data-repeats=""
            style=("--x", move || look.get().spot.0.to_string())
            style=("--y", move || look.get().spot.1.to_string())
            style:z-index=move || (1 + look.get().layer).to_string()
            on:click=move |_| start()
            on:keydown=move |event: KeyboardEvent| carrying::key(shared, item, look.get_untracked().spot, &event)
        >
            {picture}
        </button>
    }
    .into_any()
}

/// The owner, and some of the regulars whom they have beaten. Each visit finds others.
fn at_the_counter(shared: Shared, owner: &Player) -> AnyView {
    let mut beaten = shared.diner.read_untracked().visitors.clone();
    while beaten.len() > MOST_VISITORS {
        beaten.remove(random(beaten.len() as u64) as usize);
    }
    let visitors = beaten
        .into_iter()
        .map(|it| sitter(shared, it.player().role, t!("dropped-in", name = it.name())));
    view! { <div class="visitors">{sitter(shared, owner.role, owner.name.clone())} {visitors.collect_view()}</div> }
        .into_any()
}

fn sitter(shared: Shared, role: Role, label: String) -> AnyView {
    let (motion, sound) = GREETING;
    let (is_on, start) = performer(shared, sound);
    let worn = move || {
        let regular = role.regular()?;
        Some(Item::Worn(*shared.decor.read().hats.get(&regular)?, regular))
    };
    let hat = move |item: Item| {
        let take_off = move |_| shared.put(item, To::Anywhere);
        view! { <button class="hat" aria-label=item.label() data-drag=item.name() on:click=take_off>{item.picture()}</button> }
    };
    let face = move || portrait(role, is_on.get().then_some(Mood::Glad));
    view! {
        <div class="drop-in" data-drop=role.regular().map(id)>
            <button aria-label=label data-art=face data-trick=move || is_on.get().then_some(motion) data-repeats="" on:click=move |_| start() />
            {redraw(worn, move |worn| worn.map(hat))}
        </div>
    }
    .into_any()
}
