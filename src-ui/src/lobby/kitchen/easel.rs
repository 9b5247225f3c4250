//! Painting a food with a finger.

use leptos::prelude::*;
use strum::VariantArray;
use web_sys::PointerEvent;

use super::editor::Editor;
use super::painting::{Brush, Layer, PAINTS, SIDE, Stroke, frame, layers};
use super::{all, group, pantry};
use crate::lobby::page;
use crate::platform::memory::{recall, remember};
use crate::platform::{easel, find, listen};
use crate::text::t;
use crate::widgets::{button, icon_button, id, redraw, repeating};

/// What is on the easel stays there until it is used.
const KEPT: &str = "painting";
/// A wider touch is a palm.
const WIDEST_FINGER: i32 = 84;

pub(super) fn easel(editor: Editor) -> AnyView {
    let strokes = RwSignal::new(recall::<Vec<Stroke>>(KEPT).unwrap_or_default());
    let (paint, brush, wiped) =
        (RwSignal::new(0), RwSignal::new(Brush::Blob), RwSignal::new(Vec::new()));
    let finger = StoredValue::new(None);
    let reach = move |event: &PointerEvent| {
        let paper = find(".paper")?.get_bounding_client_rect();
        let along =
            |at: i32, edge: f64| ((f64::from(at) - edge) / paper.width() * f64::from(SIDE)) as i32;
        let point = (along(event.client_x(), paper.x()), along(event.client_y(), paper.y()));
        strokes.write().last_mut().map(|stroke| stroke.reach(point))
    };
    let begin = move |event: PointerEvent| {
        if finger.get_value().is_none() && event.button() == 0 && event.width() <= WIDEST_FINGER {
            finger.set_value(Some(event.pointer_id()));
            strokes.write().push(Stroke {
                paint: paint.get_untracked(),
                brush: brush.get_untracked(),
                points: Vec::new(),
            });
            reach(&event);
        }
    };
    for kind in ["pointermove", "pointerup", "pointercancel"] {
        listen(kind, move |event: &PointerEvent| {
            match finger.get_value() == Some(event.pointer_id()) {
                true if kind == "pointermove" => _ = reach(event),
                true => {
                    finger.set_value(None);
                    remember(KEPT, &*strokes.read_untracked());
                }
                false => {}
            }
        });
    }
    let change = move |how: &dyn Fn(&mut Vec<Stroke>)| {
        how(&mut strokes.write());
        remember(KEPT, &*strokes.read_untracked());
    };
    let undo = move || {
        change(&|strokes| {
            if strokes.pop().is_none() {
                *strokes = std::mem::take(&mut *wiped.write());
            }
        })
    };
    let wipe = move || change(&|strokes| wiped.set(std::mem::take(strokes)));
    let finish = move || {
        let painting = strokes.with_untracked(|it| serde_json::to_string(&(frame(it), layers(it))));
        pantry::use_picture(editor, easel::painting(&painting.unwrap_or_default()), || {
            remember(KEPT, &[(); 0])
        });
    };

    let layer = |Layer { path, colour, width, is_filled }| {
        view! { <path d=path stroke=colour stroke-width=width fill=if is_filled { colour } else { "none" } /> }
    };
    let paper = view! {
        <div class="paper" role="img" aria-label=t!("paper") on:pointerdown=begin>
            <svg viewBox=format!("0 0 {SIDE} {SIDE}")>{move || layers(&strokes.read()).into_iter().map(layer).collect_view()}</svg>
        </div>
    };
    let pot = |class: String,
               label: String,
               colour: Signal<&'static str>,
               is_chosen: Signal<bool>,
               choose: Box<dyn Fn()>| {
        view! { <button class=class aria-label=label aria-pressed=move || is_chosen.get().to_string() style=("--paint", move || colour.get()) on:click=move |_| choose() /> }.into_any()
    };
    let pots = PAINTS.iter().enumerate().map(|(place, &(name, colour))| {
        pot(
            "pot".into(),
            t!("paint-colour", colour = name),
            colour.into(),
            Signal::derive(move || paint.get() == place),
            Box::new(move || paint.set(place)),
        )
    });
    let brushes = Brush::VARIANTS.iter().map(|&one| {
        let colour = Signal::derive(move || PAINTS[paint.get()].1);
        pot(
            format!("brush {}", id(one)),
            t!("brush", brush = id(one)),
            colour,
            Signal::derive(move || brush.get() == one),
            Box::new(move || brush.set(one)),
        )
    });
    let is_blank = Memo::new(move |_| strokes.read().is_empty());
    let can_undo = Signal::derive(move || !is_blank.get() || !wiped.read().is_empty());
    let footer = redraw(
        move || is_blank.get(),
        move |is_blank| {
            let buttons = [
                button("", "eraser", t!("wipe"), wipe),
                button("primary", "icon-tick", t!("done"), finish),
            ];
            all(buttons.map(|it| if is_blank { super::marked(it, "disabled", "") } else { it }))
        },
    );
    let content = group(
        "easel",
        [group("paper-room", [paper.into_any()]), group("paints", pots.chain(brushes))],
    );
    page(
        t!("paint"),
        Some(repeating(icon_button("icon-undo", t!("undo"), can_undo, undo))),
        content,
        Some(footer),
    )
}
