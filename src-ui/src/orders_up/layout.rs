//! Where everything lies, for any size of screen and table. All lengths are CSS pixels.

/// The smallest thing that a finger can be asked to hit.
pub(super) const TARGET: f64 = 44.0;
/// A screen narrower than this is a phone.
const TABLET: f64 = 600.0;
/// A guest check's size, in tiles.
const CHECK: (f64, f64) = (3.5, 2.7);
const LARGEST_TILE: f64 = 76.0;
/// As in the style sheet.
const NAME_COLUMN: f64 = 84.0;
const CANCEL: (f64, f64) = (96.0, 50.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Side {
    #[default]
    Bottom,
    Left,
    Top,
    Right,
}

/// A box by its centre, with the size that it has before it is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Place {
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) degrees: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct SeatLayout {
    pub(super) side: Side,
    pub(super) place: Place,
    pub(super) arrangement: Arrangement,
    /// The least that the bell zone gets, across.
    pub(super) bell: f64,
    pub(super) checks: Grid,
}

/// Where a seat's name and bell zone lie, round its checks.
#[derive(Clone, Copy, Debug, Default, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Arrangement {
    /// The name above, and the zone beside.
    #[default]
    Usual,
    /// The name above, and the zone under.
    Stacked,
    /// One on each side, where a phone has no height to spare.
    InARow,
}

/// Equal things in rows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Grid {
    pub(super) columns: usize,
    pub(super) unit: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Layout {
    /// The table is drawn a quarter turn round, to put the seats along a tall screen's long edges.
    pub(super) turned: bool,
    pub(super) upright: bool,
    pub(super) compact: bool,
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) seats: Vec<SeatLayout>,
    pub(super) strips: Vec<(Side, Place)>,
    pub(super) counter: Place,
}

impl Place {
    /// A box that fills `room` once it is turned.
    pub(super) fn filling(room: (f64, f64), degrees: i32) -> Place {
        let (width, height) = if degrees % 180 == 0 { room } else { (room.1, room.0) };
        Place { x: room.0 / 2.0, y: room.1 / 2.0, width, height, degrees }
    }
}

impl Grid {
    /// The largest unit at which `count` things of `shape` units fit in `room`.
    pub(super) fn fit(count: usize, shape: (f64, f64), room: (f64, f64)) -> Grid {
        let grid = |columns: usize| {
            let rows = count.div_ceil(columns) as f64;
            let unit = (room.0 / (columns as f64 * shape.0)).min(room.1 / (rows * shape.1));
            Grid { columns, unit: unit.floor().max(0.0) }
        };
        (1..=count).map(grid).max_by(|a, b| a.unit.total_cmp(&b.unit)).unwrap_or_default()
    }

    pub(super) fn of_checks(count: usize, room: (f64, f64)) -> Grid {
        let grid = Grid::fit(count, CHECK, room);
        Grid { unit: grid.unit.min(LARGEST_TILE), ..grid }
    }

    /// A Cancel button goes beside the checks or under them, whichever leaves them larger.
    pub(super) fn of_close_up(
        count: usize,
        Place { width, height, .. }: Place,
        can_cancel: bool,
    ) -> Grid {
        let (across, down) = if can_cancel { CANCEL } else { (0.0, 0.0) };
        let beside = Grid::of_checks(count, (width - across, height));
        let under = Grid::of_checks(count, (width, height - down));
        if beside.unit >= under.unit { beside } else { under }
    }
}

impl Layout {
    /// `coached` leaves room for the tutorial's words.
    pub(super) fn new(
        screen: (f64, f64),
        players: usize,
        checks: usize,
        upright: bool,
        coached: bool,
    ) -> Layout {
        let compact = screen.0.min(screen.1) < TABLET;
        let turned = !upright && players > 2 && screen.1 > screen.0;
        let (width, height) = if turned { (screen.1, screen.0) } else { screen };
        let ends = usize::from(!upright && !compact && players >= 4);
        let top = (players - 2 * ends).div_ceil(2);
        let bottom = players - 2 * ends - top;

        let depth = (height * if compact { 0.245 } else { 0.235 }).floor();
        let strip = match (compact && width > height, coached) {
            (true, _) => 34.0,
            (false, false) => (height * 0.06).clamp(46.0, 64.0).floor(),
            (false, true) => 72.0,
        };
        let inset = ends as f64 * (depth + strip);
        let counter = Place {
            x: width / 2.0,
            y: height / 2.0,
            width: width - 2.0 * inset,
            height: height - 2.0 * (depth + strip),
            degrees: 0,
        };

        // A box `away` from the edge of `side`, and `along` clockwise from that edge's middle.
        let at = |side, along: f64, away: f64, size: (f64, f64)| {
            let (x, y, degrees) = match side {
                Side::Bottom => (width / 2.0 - along, height - away, 0),
                Side::Left => (away, height / 2.0 - along, 90),
                Side::Top => (width / 2.0 + along, away, if upright { 0 } else { 180 }),
                Side::Right => (width - away, height / 2.0 + along, 270),
            };
            Place { x, y, width: size.0, height: size.1, degrees }
        };
        let (mut seats, mut strips) = (Vec::new(), Vec::new());
        for (side, count) in
            [(Side::Bottom, bottom), (Side::Left, ends), (Side::Top, top), (Side::Right, ends)]
        {
            let (edge, strip_length) = match side {
                Side::Bottom | Side::Top => (width, counter.width),
                Side::Left | Side::Right => (height - 2.0 * depth, counter.height + 2.0 * strip),
            };
            if count > 0 {
                strips.push((side, at(side, 0.0, depth + strip / 2.0, (strip_length, strip))));
            }
            let share = edge / count as f64;
            let length = share.min(depth * if compact { 5.5 } else { 1.5 + 1.1 * checks as f64 });
            seats.extend((0..count).map(|index| {
                let along = (index as f64 + 0.5) * share - edge / 2.0;
                SeatLayout::new(
                    side,
                    at(side, along, depth / 2.0, (length, depth)),
                    checks,
                    compact,
                )
            }));
        }
        Layout { turned, upright, compact, width, height, seats, strips, counter }
    }
}

impl SeatLayout {
    fn new(side: Side, place: Place, checks: usize, compact: bool) -> SeatLayout {
        // The frame and the name's row are as in the style sheet.
        let (frame, heading, bell) = if compact { (10.0, 22.0, 68.0) } else { (24.0, 32.0, 98.0) };
        let (width, height) = (place.width - frame, place.height - frame);
        let with = |arrangement, room| SeatLayout {
            side,
            place,
            arrangement,
            bell,
            checks: Grid::of_checks(checks, room),
        };
        let usual = with(Arrangement::Usual, (width - bell, height - heading));
        let stacked = with(Arrangement::Stacked, (width, height - heading - bell));
        let in_a_row =
            compact.then(|| with(Arrangement::InARow, (width - bell - NAME_COLUMN, height)));
        let larger = |best: SeatLayout, other: SeatLayout| {
            if other.checks.unit > best.checks.unit { other } else { best }
        };
        in_a_row.into_iter().chain([stacked]).fold(usual, larger)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Left, top, right and bottom, once it is turned.
    fn edges(place: Place) -> [f64; 4] {
        let Place { width, height, .. } =
            Place::filling((place.width, place.height), place.degrees);
        [
            place.x - width / 2.0,
            place.y - height / 2.0,
            place.x + width / 2.0,
            place.y + height / 2.0,
        ]
    }

    #[test]
    fn seats_and_counter_stay_on_the_table_and_apart() {
        let screens =
            [(1180.0, 820.0), (820.0, 1180.0), (844.0, 390.0), (390.0, 844.0), (1920.0, 1080.0)];
        for (screen, upright) in screens.into_iter().flat_map(|size| [(size, false), (size, true)])
        {
            for players in 2..=6 {
                let layout = Layout::new(screen, players, 2, upright, false);
                let boxes = Vec::from_iter(
                    layout.seats.iter().map(|seat| seat.place).chain([layout.counter]).map(edges),
                );
                assert_eq!(boxes.len(), players + 1);
                for (index, a) in boxes.iter().enumerate() {
                    assert!(
                        a[0].min(a[1]).min(layout.width - a[2]).min(layout.height - a[3]) > -0.01
                    );
                    for b in &boxes[..index] {
                        let shared =
                            (a[2].min(b[2]) - a[0].max(b[0])).min(a[3].min(b[3]) - a[1].max(b[1]));
                        assert!(shared < 0.01, "{players} at {screen:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn seats_go_clockwise_and_face_their_edges_unless_upright() {
        let turns = |upright| {
            Vec::from_iter(
                Layout::new((1180.0, 820.0), 6, 1, upright, false)
                    .seats
                    .iter()
                    .map(|seat| seat.place.degrees),
            )
        };
        assert_eq!((turns(false), turns(true)), (vec![0, 0, 90, 180, 180, 270], vec![0; 6]));
    }

    #[test]
    fn a_grid_takes_the_columns_that_make_its_things_largest() {
        assert_eq!(Grid::fit(8, (1.0, 1.0), (400.0, 210.0)), Grid { columns: 4, unit: 100.0 });
        assert_eq!(Grid::fit(8, (1.0, 1.0), (800.0, 90.0)), Grid { columns: 8, unit: 90.0 });
    }
}
