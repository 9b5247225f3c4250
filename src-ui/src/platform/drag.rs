//! Carries an element marked `data-drag` under a finger or pointer, to one marked `data-drop`.

use leptos::prelude::*;
use web_sys::{HtmlElement, PointerEvent};

use super::touch::{SLIDE, THUMB};
use super::{closest, input, listen};

/// A finger that leaves while going up this fast, in pixels a millisecond, has flicked.
const FLICK: f64 = 0.5;
/// Its speed is that of its last so many milliseconds.
const LAST_STRETCH: f64 = 100.0;

pub(crate) enum Drag {
    /// Holds the value of the element's attribute.
    Began(String),
    /// How far it has come, and the value of what it is over.
    Moved((f64, f64), Option<String>),
    Dropped(Option<String>),
    /// It was let go on its way up.
    Flicked(Option<String>),
}

struct Grip {
    pointer: i32,
    element: HtmlElement,
    /// Where the pointer has been and when, from its landing on.
    path: Vec<(f64, f64, f64)>,
    has_moved: bool,
    over: Option<HtmlElement>,
}

impl Grip {
    fn follow(&mut self, event: &PointerEvent) -> Vec<Drag> {
        let (now, from) = (point(event), self.path[0]);
        self.path.push(now);
        let (x, y) = (now.0 - from.0, now.1 - from.1);
        let begins = !self.has_moved && x.abs().max(y.abs()) > SLIDE.into();
        self.has_moved |= begins;
        if !self.has_moved {
            return Vec::new();
        }
        mark(Some(&self.element), "data-dragged", true);
        let _ =
            HtmlElement::style(&self.element).set_property("translate", &format!("{x}px {y}px"));
        let over = target_under(event);
        if over != self.over {
            mark(self.over.as_ref(), "data-over", false);
            mark(over.as_ref(), "data-over", true);
            self.over = over;
        }
        let began = self.element.get_attribute("data-drag").filter(|_| begins).map(Drag::Began);
        began.into_iter().chain([Drag::Moved((x, y), name(self.over.as_ref()))]).collect()
    }

    fn let_go(&self) {
        mark(Some(&self.element), "data-dragged", false);
        mark(self.over.as_ref(), "data-over", false);
        let _ = HtmlElement::style(&self.element).remove_property("translate");
    }
}

fn is_flick(path: &[(f64, f64, f64)], (x, y, time): (f64, f64, f64)) -> bool {
    path.iter().find(|point| time - point.2 <= LAST_STRETCH).is_some_and(|from| {
        let rise = from.1 - y;
        rise > (x - from.0).abs() && rise > FLICK * (time - from.2)
    })
}

fn point(event: &PointerEvent) -> (f64, f64, f64) {
    (event.client_x().into(), event.client_y().into(), event.time_stamp())
}

fn mark(element: Option<&HtmlElement>, name: &str, is_on: bool) {
    let _ = element.map(|element| element.toggle_attribute_with_force(name, is_on));
}

fn name(target: Option<&HtmlElement>) -> Option<String> {
    target?.get_attribute("data-drop")
}

/// The style sheet lets pointers through whatever is being dragged.
fn target_under(event: &PointerEvent) -> Option<HtmlElement> {
    let under = document().element_from_point(event.client_x() as f32, event.client_y() as f32);
    closest(under.map(Into::into), "[data-drop]")
}

/// For as long as the calling component lives.
pub(crate) fn attend(tell: impl Fn(Drag) + Copy + 'static) {
    let grip = StoredValue::new_local(None::<Grip>);
    listen("pointerdown", move |event: &PointerEvent| {
        let is_meant = event.button() == 0 && event.width() <= 2 * THUMB && !input::is_echoing();
        let is_free = grip.read_value().as_ref().is_none_or(|grip| !grip.has_moved);
        if let Some(element) =
            closest(event.target(), "[data-drag]").filter(|_| is_meant && is_free)
        {
            let (pointer, path) = (event.pointer_id(), vec![point(event)]);
            grip.set_value(Some(Grip { pointer, element, path, has_moved: false, over: None }));
        }
    });
    listen("pointermove", move |event: &PointerEvent| {
        let follow =
            |grip: &mut Grip| (grip.pointer == event.pointer_id()).then(|| grip.follow(event));
        let news = grip.write_value().as_mut().and_then(follow);
        news.into_iter().flatten().for_each(tell);
    });
    for (kind, is_meant) in [("pointerup", true), ("pointercancel", false)] {
        listen(kind, move |event: &PointerEvent| {
            let ended = grip.write_value().take_if(|grip| grip.pointer == event.pointer_id());
            if let Some(grip) = ended.filter(|grip| grip.has_moved) {
                let on = name(target_under(event).filter(|_| is_meant).as_ref());
                grip.let_go();
                input::swallow_click();
                let is_flick = is_meant && is_flick(&grip.path, point(event));
                tell(if is_flick { Drag::Flicked(on) } else { Drag::Dropped(on) });
            }
        });
    }
}

#[test]
fn only_a_finger_that_leaves_while_going_up_fast_has_flicked() {
    let path = [(0.0, 100.0, 0.0), (0.0, 90.0, 200.0), (0.0, 60.0, 240.0)];
    let ends = [(0.0, 30.0, 280.0), (0.0, 60.0, 400.0), (90.0, 30.0, 280.0), (0.0, 55.0, 299.0)];
    assert_eq!(ends.map(|end| is_flick(&path, end)), [true, false, false, false]);
}
