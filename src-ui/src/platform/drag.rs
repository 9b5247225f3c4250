//! Carries an element marked `data-drag` under a finger or pointer, to one marked `data-drop`.

use leptos::prelude::*;
use web_sys::{HtmlElement, PointerEvent};

use super::touch::{SLIDE, THUMB};
use super::{closest, input, listen};

/// Each holds the value of the attribute.
pub(crate) enum Drag {
    Began(String),
    /// It is `None` if the element was let go anywhere else.
    Ended(Option<String>),
}

struct Grip {
    pointer: i32,
    from: (i32, i32),
    element: HtmlElement,
    has_moved: bool,
    over: Option<HtmlElement>,
}

impl Grip {
    /// Says whether this is the move that makes a drag of it.
    fn follow(&mut self, event: &PointerEvent) -> bool {
        let (x, y) = (event.client_x() - self.from.0, event.client_y() - self.from.1);
        let begins = !self.has_moved && x.abs().max(y.abs()) > SLIDE;
        self.has_moved |= begins;
        if self.has_moved {
            mark(Some(&self.element), "data-dragged", true);
            let _ = HtmlElement::style(&self.element)
                .set_property("translate", &format!("{x}px {y}px"));
            mark(self.over.as_ref(), "data-over", false);
            self.over = target_under(event);
            mark(self.over.as_ref(), "data-over", true);
        }
        begins
    }

    fn let_go(&self) {
        mark(Some(&self.element), "data-dragged", false);
        mark(self.over.as_ref(), "data-over", false);
        let _ = HtmlElement::style(&self.element).remove_property("translate");
    }
}

fn mark(element: Option<&HtmlElement>, name: &str, is_on: bool) {
    let _ = element.map(|element| element.toggle_attribute_with_force(name, is_on));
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
            let (pointer, from) = (event.pointer_id(), (event.client_x(), event.client_y()));
            grip.set_value(Some(Grip { pointer, from, element, has_moved: false, over: None }));
        }
    });
    listen("pointermove", move |event: &PointerEvent| {
        let began = grip.write_value().as_mut().and_then(|grip| {
            let begins = grip.pointer == event.pointer_id() && grip.follow(event);
            grip.element.get_attribute("data-drag").filter(|_| begins)
        });
        began.map(Drag::Began).into_iter().for_each(tell);
    });
    for (name, is_dropped) in [("pointerup", true), ("pointercancel", false)] {
        listen(name, move |event: &PointerEvent| {
            let ended = grip.write_value().take_if(|grip| grip.pointer == event.pointer_id());
            if let Some(grip) = ended.filter(|grip| grip.has_moved) {
                let target = target_under(event).filter(|_| is_dropped);
                grip.let_go();
                input::swallow_click();
                tell(Drag::Ended(target.and_then(|target| target.get_attribute("data-drop"))));
            }
        });
    }
}
