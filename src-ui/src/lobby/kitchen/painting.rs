//! A painting as strokes. Each gets the ink outline that all our drawings have.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// Of the paper, in the units that strokes are in.
pub(super) const SIDE: i32 = 400;
const INK: &str = "#3a2318";
/// Those of the pantry's drawings.
pub(super) const PAINTS: [(&str, &str); 12] = [
    ("red", "#e63e2c"),
    ("orange", "#f28a2e"),
    ("yellow", "#ffd23a"),
    ("green", "#5cb544"),
    ("teal", "#17a2a0"),
    ("blue", "#5b7fd0"),
    ("purple", "#a04bb0"),
    ("pink", "#f7a1b8"),
    ("golden", "#e9a04a"),
    ("brown", "#8a4f26"),
    ("white", "#fff8e7"),
    ("black", INK),
];
const OUTLINE: i32 = 10;
/// A small painting is enlarged no further than if it were this wide.
const SMALLEST: i32 = 160;
/// A finger must move this far for another point.
const STEP: i32 = 4;
const MOST_POINTS: usize = 20_000;

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, VariantArray, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Brush {
    Thin,
    Thick,
    /// It fills what it goes round.
    Blob,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Stroke {
    pub(super) paint: usize,
    pub(super) brush: Brush,
    pub(super) points: Vec<(i32, i32)>,
}

/// As `easel.js` takes it.
#[derive(Clone, PartialEq, Serialize)]
pub(super) struct Layer {
    pub(super) path: String,
    pub(super) colour: &'static str,
    pub(super) width: i32,
    pub(super) is_filled: bool,
}

impl Stroke {
    pub(super) fn reach(&mut self, (x, y): (i32, i32)) {
        let point = (x.clamp(0, SIDE), y.clamp(0, SIDE));
        let is_near =
            |last: &(i32, i32)| (last.0 - point.0).abs().max((last.1 - point.1).abs()) < STEP;
        if !self.points.last().is_some_and(is_near) && self.points.len() < MOST_POINTS {
            self.points.push(point);
        }
    }

    fn width(&self) -> i32 {
        if self.brush == Brush::Thick { 56 } else { 16 }
    }

    fn layer(&self, colour: &'static str, outline: i32) -> Layer {
        let points =
            self.points.iter().take(1).chain(&self.points).map(|(x, y)| format!("{x} {y} "));
        let is_filled = self.brush == Brush::Blob;
        let path = format!("M{}{}", String::from_iter(points), if is_filled { "Z" } else { "" });
        Layer { path, colour, width: self.width() + 2 * outline, is_filled }
    }
}

/// From the bottom up. A blob is outlined on top of what it covers, and lines only where they stick
/// out, so that a patch which was scribbled in is one shape.
pub(super) fn layers(strokes: &[Stroke]) -> Vec<Layer> {
    let outlines = strokes.iter().map(|stroke| stroke.layer(INK, OUTLINE));
    let paint = strokes.iter().flat_map(|stroke| {
        let edge = (stroke.brush == Brush::Blob).then(|| stroke.layer(INK, OUTLINE * 2 / 3));
        edge.into_iter().chain([stroke.layer(PAINTS[stroke.paint % PAINTS.len()].1, 0)])
    });
    outlines.chain(paint).collect()
}

/// The left, top and side of the square that the painting fills.
pub(super) fn frame(strokes: &[Stroke]) -> (i32, i32, i32) {
    let span = |part: fn(&(i32, i32)) -> i32| {
        let edges = strokes.iter().flat_map(|stroke| {
            let reach = stroke.width() / 2 + OUTLINE + 2;
            stroke.points.iter().flat_map(move |point| [part(point) - reach, part(point) + reach])
        });
        (edges.clone().min().unwrap_or(0), edges.max().unwrap_or(0))
    };
    let ((left, right), (top, bottom)) = (span(|it| it.0), span(|it| it.1));
    let side = (right - left).max(bottom - top).max(SMALLEST);
    ((left + right - side) / 2, (top + bottom - side) / 2, side)
}

#[test]
fn a_painting_in_a_corner_is_framed_in_the_middle_with_its_outline() {
    let line = Stroke { paint: 0, brush: Brush::Thin, points: vec![(100, 20), (300, 20)] };
    assert_eq!(frame(std::slice::from_ref(&line)), (80, -100, 240));
    let widths = Vec::from_iter(layers(&[line]).iter().map(|it| (it.colour, it.width)));
    assert_eq!(widths, [(INK, 36), (PAINTS[0].1, 16)]);
}
