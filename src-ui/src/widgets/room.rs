//! The sums that both games' layouts are made of. All lengths are CSS pixels.

/// The smallest thing that a finger can be asked to hit.
pub(crate) const TARGET: f64 = 44.0;
/// The short and the long side of the smallest screen that a game is laid out for.
const SMALLEST: (f64, f64) = (320.0, 520.0);
/// A screen narrower than this is a phone.
const TABLET: f64 = 600.0;

/// A width and a height.
pub(crate) type Size = (f64, f64);

pub(crate) fn is_too_small((width, height): Size) -> bool {
    width.min(height) < SMALLEST.0 || width.max(height) < SMALLEST.1
}

pub(crate) fn is_compact((width, height): Size) -> bool {
    width.min(height) < TABLET
}

pub(crate) fn px(length: f64) -> String {
    format!("{length}px")
}

/// Equal things in rows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Grid {
    pub(crate) columns: usize,
    pub(crate) unit: f64,
}

impl Grid {
    /// The largest unit at which `count` things of `shape` units fit in `room`.
    pub(crate) fn fit(count: usize, shape: Size, room: Size) -> Grid {
        let grid = |columns: usize| {
            let rows = count.div_ceil(columns) as f64;
            let unit = (room.0 / (columns as f64 * shape.0)).min(room.1 / (rows * shape.1));
            Grid { columns, unit: unit.floor().max(0.0) }
        };
        (1..=count).map(grid).max_by(|a, b| a.unit.total_cmp(&b.unit)).unwrap_or_default()
    }

    pub(crate) fn at_most(self, unit: f64) -> Grid {
        Grid { unit: self.unit.min(unit), ..self }
    }
}

/// An edge of the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Side {
    #[default]
    Bottom,
    Left,
    Top,
    Right,
}

impl Side {
    /// How many sit at each side, clockwise. With `has_ends`, one sits at each end.
    pub(crate) fn seating(players: usize, has_ends: bool) -> [(Side, usize); 4] {
        let ends = usize::from(has_ends);
        let top = (players - 2 * ends).div_ceil(2);
        let bottom = players - 2 * ends - top;
        [(Side::Bottom, bottom), (Side::Left, ends), (Side::Top, top), (Side::Right, ends)]
    }

    /// The point `along` clockwise from this edge's middle and `away` from it, and the degrees
    /// that turn a thing there to face whoever sits at it.
    pub(crate) fn point(self, (width, height): Size, along: f64, away: f64) -> (f64, f64, i32) {
        match self {
            Side::Bottom => (width / 2.0 - along, height - away, 0),
            Side::Left => (away, height / 2.0 - along, 90),
            Side::Top => (width / 2.0 + along, away, 180),
            Side::Right => (width - away, height / 2.0 + along, 270),
        }
    }
}

/// What is left of screens from the smallest up, once the page has its margin. The sides are
/// dense where layouts change, and sparse beyond.
#[cfg(test)]
pub(crate) fn every_screen() -> impl Iterator<Item = Size> {
    let sides = || (320..700).step_by(10).chain((700..2600).step_by(97)).map(f64::from);
    let screens = sides().flat_map(move |width| sides().map(move |height| (width, height)));
    screens.filter(|&size| !is_too_small(size)).map(|(width, height)| (width - 4.0, height - 4.0))
}

#[test]
fn a_grid_takes_the_columns_that_make_its_things_largest() {
    assert_eq!(Grid::fit(8, (1.0, 1.0), (400.0, 210.0)), Grid { columns: 4, unit: 100.0 });
    assert_eq!(Grid::fit(8, (1.0, 1.0), (800.0, 90.0)), Grid { columns: 8, unit: 90.0 });
}
