//! Boxes that a layout cuts out of the screen, and the way to put an element in one. All lengths
//! are CSS pixels.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, HtmlElement};

use super::room::{Size, px};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Area {
    pub(crate) x: f64,
    pub(crate) y: f64,
    pub(crate) width: f64,
    pub(crate) height: f64,
}

impl Area {
    pub(crate) fn around((x, y): (f64, f64), (width, height): Size) -> Area {
        Area { x: x - width / 2.0, y: y - height / 2.0, width, height }
    }

    pub(crate) fn centre(self) -> (f64, f64) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub(crate) fn right(self) -> f64 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> f64 {
        self.y + self.height
    }

    pub(crate) fn holds(self, (x, y): (f64, f64), margin: f64) -> bool {
        (self.x - margin..=self.right() + margin).contains(&x)
            && (self.y - margin..=self.bottom() + margin).contains(&y)
    }

    /// Each of these takes a piece off one side, and after any piece a `gap`.
    pub(crate) fn cut_top(&mut self, height: f64, gap: f64) -> Area {
        let (piece, taken) = (Area { height: height.floor(), ..*self }, with_gap(height, gap));
        (self.y, self.height) = (self.y + taken, self.height - taken);
        piece
    }

    pub(crate) fn cut_left(&mut self, width: f64, gap: f64) -> Area {
        let (piece, taken) = (Area { width: width.floor(), ..*self }, with_gap(width, gap));
        (self.x, self.width) = (self.x + taken, self.width - taken);
        piece
    }

    pub(crate) fn cut_right(&mut self, width: f64, gap: f64) -> Area {
        let piece = Area { x: self.right() - width.floor(), width: width.floor(), ..*self };
        self.width -= with_gap(width, gap);
        piece
    }

    #[cfg(test)]
    pub(crate) fn overlaps(self, other: Area) -> bool {
        let across = self.right().min(other.right()) - self.x.max(other.x);
        across.min(self.bottom().min(other.bottom()) - self.y.max(other.y)) > 0.01
    }
}

impl From<DomRect> for Area {
    fn from(rect: DomRect) -> Area {
        Area { x: rect.x(), y: rect.y(), width: rect.width(), height: rect.height() }
    }
}

fn with_gap(length: f64, gap: f64) -> f64 {
    if length > 0.0 { length.floor() + gap } else { 0.0 }
}

/// For `use:at`. The element goes there by `translate`, so a change of place costs no layout.
pub(crate) fn at(element: Element, area: Memo<Area>) {
    let style = element.unchecked_into::<HtmlElement>();
    let follow = RenderEffect::new(move |_| {
        let Area { x, y, width, height } = area.get();
        let place = [px(x.round()), px(y.round())].join(" ");
        for (name, value) in
            [("translate", place), ("width", px(width.round())), ("height", px(height.round()))]
        {
            let _ = HtmlElement::style(&style).set_property(name, &value);
        }
    });
    StoredValue::new_local(follow);
}
