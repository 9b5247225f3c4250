//! How one seat's room is shared out. All lengths are CSS pixels.

use super::place::{Checks, LARGEST_TILE};
use crate::widgets::area::Area;
use crate::widgets::room::{Grid, Size, is_compact};

/// In a narrower seat the name needs the whole width.
const NARROW_SEAT: f64 = 260.0;
/// Once a tile is this large, each of the next is worth so much of its size.
const ROOM_TO_SPARE: f64 = 16.0;
const FOR_A_FACE: f64 = 1.25;
const FOR_A_BROAD_BELL: f64 = 1.2;

/// A place setting. Its parts are measured from the seat's corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Setting {
    pub(super) face: Area,
    pub(super) name: Area,
    pub(super) checks: Area,
    pub(super) grid: Grid,
    pub(super) bell: Area,
}

fn fit(checks: Checks, (width, height): Size) -> Grid {
    Grid::fit(checks.count, checks.size(), (width, height)).at_most(LARGEST_TILE)
}

fn size_of(checks: Checks, grid: Grid) -> Size {
    let rows = checks.count.div_ceil(grid.columns.max(1));
    (grid.columns as f64 * checks.size().0 * grid.unit, rows as f64 * checks.size().1 * grid.unit)
}

fn inside((width, height): Size, margin: f64) -> Area {
    Area { x: margin, y: margin, width: width - 2.0 * margin, height: height - 2.0 * margin }
}

/// A face over its name, at the foot of `room`.
fn standing(room: Area) -> (Area, Area) {
    let plate = (room.width * 0.24).min(room.height * 0.3).clamp(14.0, 34.0).floor();
    let size = room.width.min(room.height - plate);
    let name = Area { y: room.bottom() - plate, height: plate, ..room };
    (Area::around((room.centre().0, name.y - size / 2.0), (size, size)), name)
}

impl Setting {
    /// The checks get as much as a bell can spare, and the bell gets the rest.
    pub(super) fn for_a_person(size: Size, checks: Checks, screen: Size) -> Setting {
        let (margin, heading, bell) = match screen.0.min(screen.1) {
            ..350.0 => (3.0, 20.0, 52.0),
            _ if is_compact(screen) => (3.0, 26.0, (size.0.min(size.1) * 0.36).max(68.0)),
            _ => (6.0, 40.0, (size.1 * 0.62).clamp(98.0, size.0.max(392.0) / 4.0)),
        };
        let room = inside(size, margin);
        let head = |mut row: Area| (row.cut_left(heading, 2.0), row);

        let beside = {
            let mut room = room;
            let (face, name) =
                standing(room.cut_left((room.height * 0.55).clamp(56.0, 170.0), margin));
            let grid = fit(checks, (room.width - bell - margin, room.height));
            let checks = room.cut_left(size_of(checks, grid).0, margin);
            Setting { face, name, checks, grid, bell: room }
        };
        let under = {
            let grid = fit(checks, (room.width - bell - margin, room.height - heading));
            let (mut room, width) = (room, size_of(checks, grid).0);
            let is_headed = size.0 < NARROW_SEAT && room.height - heading >= bell;
            let top = is_headed.then(|| room.cut_top(heading, 0.0));
            let mut checks = room.cut_left(width, margin);
            let (face, name) = head(top.unwrap_or_else(|| checks.cut_top(heading, 0.0)));
            Setting { face, name, checks, grid, bell: room }
        };
        let stacked = {
            let mut room = room;
            let grid = fit(checks, (room.width, room.height - heading - bell - margin));
            let height = size_of(checks, grid).1;
            if room.width >= NARROW_SEAT {
                let checks = room.cut_top(height, margin);
                let (face, name) =
                    standing(room.cut_left(room.height.min(room.width * 0.3), margin));
                Setting { face, name, checks, grid, bell: room }
            } else {
                let (face, name) = head(room.cut_top(heading, 0.0));
                Setting { face, name, checks: room.cut_top(height, margin), grid, bell: room }
            }
        };
        let merit = |Setting { face, grid, bell, .. }: Setting| {
            let is_a_strip = bell.height > 2.0 * bell.width;
            let worth = [(face.width > heading, FOR_A_FACE), (!is_a_strip, FOR_A_BROAD_BELL)];
            let worth = worth.iter().filter(|_| grid.unit >= ROOM_TO_SPARE);
            grid.unit * worth.map(|&(has, worth)| if has { worth } else { 1.0 }).product::<f64>()
        };
        [stacked, under]
            .into_iter()
            .fold(beside, |best, it| if merit(it) > merit(best) { it } else { best })
    }

    /// Nobody has to hit a regular's bell, so the regular gets that room.
    pub(super) fn for_a_regular(size: Size, checks: Checks) -> Setting {
        let room = inside(size, 2.0);
        let with_bell = |mut room: Area, checks, grid| {
            if room.height > 1.6 * room.width {
                let (face, name) = standing(room.cut_top(room.height - room.width * 0.7, 0.0));
                return Setting { face, name, checks, grid, bell: room };
            }
            let width = room.width.min(room.height * 1.55);
            room = Area::around(room.centre(), (width, room.height));
            let bell = room.cut_right(width * 0.38, 0.0);
            let (face, name) = standing(room);
            let height = bell.height.min(bell.width + name.height);
            Setting {
                face,
                name,
                checks,
                grid,
                bell: Area { y: bell.bottom() - height, height, ..bell },
            }
        };
        let beside = {
            let mut room = room;
            let figure = (room.height * 1.4).min(room.width * 0.48);
            let grid = fit(checks, (room.width - figure, room.height * 0.86));
            let width = size_of(checks, grid).0;
            room = Area::around(
                room.centre(),
                (room.width.min(width + room.height * 1.6), room.height),
            );
            let checks = room.cut_left(width, 0.0);
            with_bell(room, checks, grid)
        };
        let under = {
            let mut room = room;
            let grid = fit(checks, (room.width, room.height * 0.52));
            let figure = room.cut_top(room.height - size_of(checks, grid).1 - 2.0, 2.0);
            with_bell(figure, room, grid)
        };
        let merit = |it: Setting| it.grid.unit * it.face.width;
        if merit(under) > merit(beside) { under } else { beside }
    }
}
