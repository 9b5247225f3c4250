//! What the seats and the counter are both measured in. All lengths are CSS pixels.

use crate::widgets::room::Size;

/// Some checks, whose spaces lie in two rows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Checks {
    pub(super) count: usize,
    pub(super) across: usize,
}

impl Checks {
    /// Of one, with its margins, in tiles.
    pub(super) fn size(self) -> Size {
        (0.32 + 1.06 * self.across as f64, 2.7)
    }

    /// The same without its heading and its margins.
    pub(super) fn bare_size(self) -> Size {
        (0.06 + self.across as f64, 2.1)
    }
}

/// Of a little helper's check, whose three spaces lie in one row.
pub(super) const HELPERS_CHECK: Size = (3.5, 1.64);

pub(super) const LARGEST_TILE: f64 = 150.0;

/// A box by its centre, with the size that it has before it is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Place {
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) degrees: i32,
}

impl Place {
    pub(super) fn overlaps(self, other: Place) -> bool {
        let [one, two] = [self, other].map(|it| Place::filling((it.width, it.height), it.degrees));
        2.0 * (self.x - other.x).abs() < one.width + two.width
            && 2.0 * (self.y - other.y).abs() < one.height + two.height
    }

    /// A box that fills `room` once it is turned.
    pub(super) fn filling(room: (f64, f64), degrees: i32) -> Place {
        let (width, height) = if degrees % 180 == 0 { room } else { (room.1, room.0) };
        Place { x: room.0 / 2.0, y: room.1 / 2.0, width, height, degrees }
    }
}
