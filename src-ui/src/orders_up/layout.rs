//! Where the seats lie, for any size of screen and table. All lengths are CSS pixels.

use super::middle::{Middle, Shown};
use super::place::{CHECK, LARGEST_TILE, Place};
use crate::widgets::room::{Grid, Side, Size, TARGET, is_compact};

/// A bell is at least this deep, on all but the narrowest phones.
const SLAP: f64 = 64.0;
const SMALLEST_TILE: f64 = 9.0;
/// As in the style sheet.
const NAME_COLUMN: f64 = 84.0;
/// In a narrower seat the name needs the whole width.
const NARROW_SEAT: f64 = 260.0;
/// The system's gestures begin this near an edge: Android's Back at the sides, and the bars at the
/// top and bottom. A tablet has room to allow for a wider setting.
const GESTURES: u8 = 24;
const GESTURES_ON_A_TABLET: u8 = 32;
/// The seats give way to the counter in this many steps.
const SQUEEZES: u8 = 24;

/// All seats are alike, so that no bell is larger than another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct SeatLayout {
    pub(super) arrangement: Arrangement,
    /// The least that the bell zone gets, across.
    pub(super) bell: f64,
    /// The height of the name's row.
    pub(super) heading: f64,
    pub(super) checks: Grid,
}

/// Where a seat's name and bell zone lie, round its checks.
#[derive(Clone, Copy, Debug, Default, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Arrangement {
    /// The name above, and the zone beside.
    #[default]
    Usual,
    /// The same, but the name runs over the zone too.
    Headed,
    /// The name above, and the zone under.
    Stacked,
    /// One on each side, where a phone has no height to spare.
    InARow,
}

/// Who is at the table, and how they sit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Company {
    pub(super) players: usize,
    pub(super) checks: usize,
    pub(super) upright: bool,
    /// The tutorial's words need room.
    pub(super) coached: bool,
    pub(super) tools: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Layout {
    /// The table is drawn a quarter turn round, to put the seats along a tall screen's long edges.
    pub(super) turned: bool,
    pub(super) upright: bool,
    pub(super) compact: bool,
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) seats: Vec<(Side, Place)>,
    pub(super) seat: SeatLayout,
    pub(super) strips: Vec<(Side, Place)>,
    pub(super) counter: Place,
    pub(super) middle: Middle,
}

/// The bands round the counter.
#[derive(Clone, Copy)]
struct Rim {
    /// Whether there is a seat at each short end.
    has_ends: bool,
    depth: f64,
    strip: f64,
}

impl Rim {
    /// From the handsomest to the leanest.
    fn choices(
        (width, height): Size,
        compact: bool,
        company: Company,
    ) -> impl Iterator<Item = Rim> {
        let (depth, least_depth) = if compact { (0.245, 60.0) } else { (0.235, 112.0) };
        let (strip, least_strip) = match (compact && width > height, company.coached) {
            (true, false) => (34.0, 26.0),
            (true, true) => (40.0, 27.0),
            (false, false) => ((height * 0.06).clamp(46.0, 64.0), 36.0),
            (false, true) => (72.0, 64.0),
        };
        let may_have_ends = !company.upright && !compact && company.players >= 4;
        [may_have_ends, false].into_iter().flat_map(move |has_ends| {
            (0..=SQUEEZES).map(move |step| {
                let squeezed = |most: f64, least: f64| {
                    (most + (least - most) * f64::from(step) / f64::from(SQUEEZES)).floor()
                };
                let depth = squeezed(height * depth, least_depth);
                Rim { has_ends, depth, strip: squeezed(strip, least_strip) }
            })
        })
    }

    fn counter(self, (width, height): Size) -> Size {
        let both = 2.0 * (self.depth + self.strip);
        (if self.has_ends { width - both } else { width }, height - both)
    }
}

impl Layout {
    /// Bells keep clear of the system's gestures, as far as that leaves the game playable.
    pub(super) fn new(screen @ (width, height): Size, company: Company) -> Layout {
        // The page's margin and a seat's frame are part of the way. A phone has no height to spare.
        let (margin, down) =
            if is_compact(screen) { (GESTURES - 7, 0.0) } else { (GESTURES_ON_A_TABLET - 14, 1.0) };
        let inside = |(margin, turned): (u8, bool)| {
            let both = 2.0 * f64::from(margin);
            Layout::inside((width - both, height - both * down), turned, screen, company)
        };
        // A narrow phone may have room only with the seats at its ends.
        let turned = !company.upright && company.players > 2 && height > width;
        let ways = (1..=margin).rev().flat_map(|margin| [(margin, turned), (margin, false)]);
        let playable = ways.map(inside).find(|layout| layout.is_playable(screen, company));
        playable.unwrap_or_else(|| inside((0, turned)))
    }

    /// Whether the fullest table can be read and tapped.
    fn is_playable(&self, screen: Size, Company { players, checks, .. }: Company) -> bool {
        let can_pick_a_rival = |(_, seat): &(Side, Place)| {
            let rivals = self.middle.close_up((players - 1) * checks, seat.degrees, Shown::Checks);
            2.0 * rivals.grid.unit >= TARGET
        };
        let least_bell = if screen.0.min(screen.1) < 356.0 { TARGET } else { SLAP };
        self.seat.checks.unit >= SMALLEST_TILE
            && self.seats.iter().all(|(_, seat)| seat.height - 10.0 >= least_bell)
            && self.middle.has_room_for(checks, false)
            && self.seats.iter().all(can_pick_a_rival)
    }

    /// The counter gets what the fullest table needs, and the seats get the rest.
    fn inside(room: Size, turned: bool, screen: Size, company: Company) -> Layout {
        let Company { players, checks, upright, .. } = company;
        let compact = is_compact(screen);
        let size @ (width, height) = if turned { (room.1, room.0) } else { room };
        let middle_in = |rim: Rim| Middle::new(rim.counter(size), compact, company.tools);
        let leanest = Rim { has_ends: false, depth: 60.0, strip: 26.0 };
        let rim @ Rim { has_ends, depth, strip } = Rim::choices(size, compact, company)
            .find(|&rim| middle_in(rim).has_room_for(checks, rim.has_ends))
            .unwrap_or(leanest);
        let counter =
            Place { x: width / 2.0, y: height / 2.0, ..Place::filling(rim.counter(size), 0) };

        let seating @ [_, (_, ends), (_, top), _] = Side::seating(players, has_ends);
        // The corners go to the long sides or to the ends, whichever makes the seats longer.
        let share = |(long, end): Size| (long / top as f64).min(if has_ends { end } else { long });
        let inner = 2.0 * depth * ends as f64;
        let (to_sides, to_ends) = ((width, height - inner), (width - inner, height));
        let edges = if share(to_sides) >= share(to_ends) { to_sides } else { to_ends };
        let longest = depth * if compact { 5.5 } else { 1.5 + 1.1 * checks as f64 };
        let seat = (share(edges).min(longest).floor(), depth);

        // A box `away` from the edge of `side`, and `along` clockwise from that edge's middle.
        let at = |side: Side, along: f64, away: f64, (width, height): Size| {
            let (x, y, degrees) = side.point(size, along, away);
            (side, Place { x, y, width, height, degrees: if upright { 0 } else { degrees } })
        };
        let (mut seats, mut strips) = (Vec::new(), Vec::new());
        for (side, count) in seating {
            let (edge, strip_length) = match side {
                Side::Bottom | Side::Top => (edges.0, counter.width),
                Side::Left | Side::Right => (edges.1, counter.height + 2.0 * strip),
            };
            if count > 0 {
                strips.push(at(side, 0.0, depth + strip / 2.0, (strip_length, strip)));
            }
            let along = |index: usize| ((index as f64 + 0.5) / count as f64 - 0.5) * edge;
            seats.extend((0..count).map(|index| at(side, along(index), depth / 2.0, seat)));
        }
        let (seat, middle) = (SeatLayout::new(seat, checks, screen), middle_in(rim));
        Layout { turned, upright, compact, width, height, seats, seat, strips, counter, middle }
    }
}

impl SeatLayout {
    fn new(size: Size, checks: usize, screen: Size) -> SeatLayout {
        // The frame is as in the style sheet.
        let (frame, heading, bell) = match screen.0.min(screen.1) {
            ..350.0 => (10.0, 18.0, 52.0),
            _ if is_compact(screen) => (10.0, 22.0, 68.0),
            _ => (24.0, 32.0, 98.0),
        };
        let (width, height) = (size.0 - frame, size.1 - frame);
        let with = |arrangement, room| {
            let checks = Grid::fit(checks, CHECK, room).at_most(LARGEST_TILE);
            SeatLayout { arrangement, bell, heading, checks }
        };
        let is_headed = size.0 < NARROW_SEAT && height - heading >= bell;
        let usual = if is_headed { Arrangement::Headed } else { Arrangement::Usual };
        let usual = with(usual, (width - bell, height - heading));
        let stacked = with(Arrangement::Stacked, (width, height - heading - bell));
        let in_a_row = is_compact(screen)
            .then(|| with(Arrangement::InARow, (width - bell - NAME_COLUMN, height)));
        let larger = |best: SeatLayout, other: SeatLayout| {
            if other.checks.unit > best.checks.unit { other } else { best }
        };
        in_a_row.into_iter().chain([stacked]).fold(usual, larger)
    }
}

#[cfg(test)]
mod tests {
    use protocol::orders_up::allowed_checks;

    use super::*;
    use crate::widgets::room::every_screen;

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

    fn company(players: usize, upright: bool) -> Company {
        let checks = usize::from(*allowed_checks(players).end());
        Company { players, checks, upright, coached: false, tools: 4 }
    }

    #[test]
    fn on_every_screen_all_lies_on_the_table_apart_and_large_enough_to_tap() {
        let tutorial = Company { checks: 1, coached: true, ..company(2, true) };
        let tables = (2..=6).flat_map(|players| [false, true].map(|up| company(players, up)));
        for company in tables.chain([tutorial]) {
            for screen in every_screen() {
                let (layout, case) = (Layout::new(screen, company), (screen, company));
                let places = layout.seats.iter().chain(&layout.strips).map(|&(_, place)| place);
                let boxes = Vec::from_iter(places.chain([layout.counter]).map(edges));
                for (index, a) in boxes.iter().enumerate() {
                    let margin = a[0].min(a[1]).min(layout.width - a[2]).min(layout.height - a[3]);
                    assert!(margin > -0.01, "{case:?}");
                    for b in &boxes[..index] {
                        let shared =
                            (a[2].min(b[2]) - a[0].max(b[0])).min(a[3].min(b[3]) - a[1].max(b[1]));
                        assert!(shared < 0.01, "{case:?}");
                    }
                }

                let across = if layout.turned { layout.height } else { layout.width };
                let frame = if layout.compact { 7.0 } else { 14.0 };
                let is_tiny = screen.0.min(screen.1) < 356.0 || screen.0.max(screen.1) < 576.0;
                assert!(is_tiny || (screen.0 - across) / 2.0 + frame >= 24.0, "{case:?}");

                assert_eq!(layout.seats.len(), company.players);
                let first = layout.seats[0].1;
                assert!(
                    first.height - 10.0 >= TARGET && layout.seat.checks.unit >= 9.0,
                    "{case:?}"
                );
                assert!(is_tiny || first.height - 10.0 >= 64.0, "{case:?}");
                assert!(layout.middle.pile(18) >= TARGET, "{case:?}");
                let rivals = (company.players - 1) * company.checks;
                for (_, seat) in &layout.seats {
                    assert_eq!((seat.width, seat.height), (first.width, first.height));
                    let tile =
                        |count, shown| layout.middle.close_up(count, seat.degrees, shown).grid.unit;
                    assert!(tile(company.checks, Shown::Spaces) >= TARGET, "{case:?}");
                    assert!(2.0 * tile(rivals, Shown::Checks) >= TARGET, "{case:?}");
                }
            }
        }
    }

    #[test]
    fn seats_go_clockwise_and_face_their_edges_unless_upright() {
        let turns = |upright| {
            let layout = Layout::new((1180.0, 820.0), company(6, upright));
            Vec::from_iter(layout.seats.iter().map(|(_, place)| place.degrees))
        };
        assert_eq!((turns(false), turns(true)), (vec![0, 0, 90, 180, 180, 270], vec![0; 6]));
    }
}
