//! Moving things by finger and by key.

use leptos::prelude::*;
use protocol::{Kind, Regular, Spot};
use strum::VariantArray;
use web_sys::KeyboardEvent;

use super::Shared;
use super::item::{Item, To};
use crate::platform::drag::{self, Drag};
use crate::platform::find;
use crate::widgets::area::Area;
use crate::widgets::room::px;
use crate::widgets::{id, redraw};

pub(super) const THE_BOX: &str = "box";
/// How far an arrow key moves a thing, in hundredths of the room.
const NUDGE: i8 = 5;

fn area(selector: &str) -> Area {
    find(selector).map(|it| it.get_bounding_client_rect().into()).unwrap_or_default()
}

/// A twin goes with the finger, since the toy box would cut off the thing itself.
pub(super) fn twin(shared: Shared) -> AnyView {
    let (held, from) = (RwSignal::new(None::<Item>), StoredValue::new(Area::default()));
    let at = RwSignal::new(Area::default());
    drag::attend(move |drag| match drag {
        Drag::Began(name) => {
            from.set_value(area("[data-dragged]"));
            held.set(Item::named(&name));
        }
        Drag::Moved((x, y), _) => {
            at.set(from.with_value(|it| Area { x: it.x + x, y: it.y + y, ..*it }))
        }
        Drag::Dropped(on) | Drag::Flicked(on) => {
            if let Some(item) = held.write().take() {
                shared.put(item, destination(item, on.as_deref(), at.get_untracked()));
            }
        }
    });
    redraw(
        move || held.get(),
        move |held| {
            held.map(|item| view! {
            <span class="carried" style:translate=move || [px(at.get().x), px(at.get().y)].join(" ") style:width=px(from.get_value().width)>
                {item.picture()}
            </span>
        })
        },
    )
}

fn destination(item: Item, on: Option<&str>, at: Area) -> To {
    let is_a_hat = item.thing().is_some_and(|it| it.kind() == Kind::Hat);
    let room = area(".own-diner .room");
    let share = |offset: f64, room: f64| (100.0 * offset / room).clamp(0.0, 100.0) as u8;
    match Regular::VARIANTS.iter().find(|&&it| on == Some(id(it))) {
        Some(&regular) if is_a_hat => To::Head(regular),
        _ if on == Some(THE_BOX) => To::TheBox,
        _ => To::Spot(Spot(
            share(at.x - room.x, room.width - at.width),
            share(at.y - room.y, room.height - at.height),
        )),
    }
}

/// The arrows move it, and Delete puts it away.
pub(super) fn key(shared: Shared, item: Item, Spot(x, y): Spot, event: &KeyboardEvent) {
    let nudged = |across, down| {
        To::Spot(Spot(
            x.saturating_add_signed(across * NUDGE).min(100),
            y.saturating_add_signed(down * NUDGE).min(100),
        ))
    };
    let to = match event.key().as_str() {
        "ArrowLeft" => nudged(-1, 0),
        "ArrowRight" => nudged(1, 0),
        "ArrowUp" => nudged(0, -1),
        "ArrowDown" => nudged(0, 1),
        "Delete" | "Backspace" => To::TheBox,
        _ => return,
    };
    event.prevent_default();
    shared.put(item, to);
}
