//! Where the seats lie, for any size of screen and table. All lengths are CSS pixels.

use protocol::{Seat, Seats};

use super::middle::{Middle, Shown};
use super::place::{Checks, Place};
use super::setting::Setting;
use crate::widgets::room::{Side, Size, TARGET, is_compact};

/// A bell is at least this deep, on all but the narrowest phones.
const SLAP: f64 = 64.0;
const SMALLEST_TILE: f64 = 9.0;
/// A tile in the Serving Area, with its margin, is about this much larger than one on a check.
const PILE_OVER_TILE: f64 = 1.15;
const LEAST_PILE_ON_A_TABLET: f64 = 96.0;
/// The system's gestures begin this near an edge: Android's Back at the sides, and the bars at the
/// top and bottom. A tablet has room to allow for a wider setting.
const GESTURES: u8 = 24;
const GESTURES_ON_A_TABLET: u8 = 32;
/// The seats give way to the counter in this many steps.
const SQUEEZES: u8 = 48;

/// Who is at the table, and how they sit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Company {
    pub(super) players: usize,
    pub(super) regulars: Seats,
    /// The one person, who has this side of the counter, with the regulars across it.
    pub(super) alone: Option<Seat>,
    pub(super) checks: usize,
    /// The spaces in one row of a check.
    pub(super) across: usize,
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
    /// By seat. All people's are alike, so that no bell is larger than another.
    pub(super) settings: Vec<Setting>,
    /// Where the counter begins, if the wall behind it is in view.
    pub(super) wall: Option<f64>,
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
    /// The depth of the seats at the top.
    far: f64,
    strip: f64,
}

impl Rim {
    /// From the handsomest to the leanest.
    fn choices(
        (width, height): Size,
        compact: bool,
        company: Company,
    ) -> impl Iterator<Item = Rim> {
        let is_alone = company.alone.is_some();
        let (depth, far) = if is_alone { (0.42, 0.31) } else { (0.34, 0.34) };
        let least_depth = if compact { 60.0 } else { 112.0 };
        // Beyond this a seat's width is all that limits its checks.
        let useful =
            move |share: f64| (height * share).min(width * share * if compact { 2.4 } else { 1.3 });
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
                let [depth, far] = [depth, far].map(|share| squeezed(useful(share), least_depth));
                Rim { has_ends, depth, far, strip: squeezed(strip, least_strip) }
            })
        })
    }

    fn counter(self, (width, height): Size) -> Size {
        let both = self.depth + self.far + 2.0 * self.strip;
        (if self.has_ends { width - both } else { width }, height - both)
    }
}

impl Layout {
    /// Bells keep clear of the system's gestures, as far as that leaves the game playable.
    pub(super) fn new(screen @ (width, height): Size, company: Company) -> Layout {
        // The page's margin and a seat's own are part of the way. A phone has no height to spare.
        let (margin, down) =
            if is_compact(screen) { (GESTURES - 5, 0.0) } else { (GESTURES_ON_A_TABLET - 8, 1.0) };
        let inside = |(margin, turned): (u8, bool)| {
            let both = 2.0 * f64::from(margin);
            Layout::inside((width - both, height - both * down), turned, screen, company)
        };
        // A narrow phone may have room only with the seats at its ends.
        let turned = !company.upright && company.players > 2 && height > width;
        let ways = (1..=margin).rev().flat_map(|margin| [(margin, turned), (margin, false)]);
        let playable = ways.map(inside).find(|layout| layout.is_playable(screen, company));
        playable.unwrap_or_else(|| match company.alone {
            Some(_) => Layout::new(screen, Company { alone: None, ..company }),
            None => inside((0, turned)),
        })
    }

    /// Whether the fullest table can be read and tapped.
    fn is_playable(
        &self,
        screen: Size,
        Company { players, checks, regulars, .. }: Company,
    ) -> bool {
        let can_pick_a_rival = |(_, seat): &(Side, Place)| {
            let rivals = self.middle.close_up((players - 1) * checks, seat.degrees, Shown::Checks);
            2.0 * rivals.grid.unit >= TARGET
        };
        let least_bell = if screen.0.min(screen.1) < 356.0 { TARGET } else { SLAP };
        let is_sound = |(seat, it): (Seat, &Setting)| {
            let can_ring = it.bell.width.min(it.bell.height) >= least_bell;
            it.grid.unit >= SMALLEST_TILE && (can_ring || regulars.contains(seat))
        };
        Seat::all(players).zip(&self.settings).all(is_sound)
            && self.middle.has_room_for(checks, false)
            && self.seats.iter().all(can_pick_a_rival)
    }

    /// The counter gets what the fullest table needs. Beyond that, the seats give way until the
    /// tiles on the counter are as large as those on the checks.
    fn inside(room: Size, turned: bool, screen: Size, company: Company) -> Layout {
        let compact = is_compact(screen);
        let size = if turned { (room.1, room.0) } else { room };
        let with = |rim: Rim| Layout::with(rim, size, turned, screen, company);
        let has_room = |&rim: &Rim| {
            Middle::new(rim.counter(size), compact, company.tools, company.across)
                .has_room_for(company.checks, rim.has_ends)
        };
        let is_balanced = |layout: &Layout| {
            let tile = layout.settings.iter().map(|it| it.grid.unit).fold(0.0, f64::max);
            let least = if compact { TARGET * 1.5 } else { LEAST_PILE_ON_A_TABLET };
            layout.middle.pile(0) >= (tile * PILE_OVER_TILE).max(least)
        };
        let mut rims = Rim::choices(size, compact, company).skip_while(|rim| !has_room(rim));
        let Some(first) = rims.next() else {
            return with(Rim { has_ends: false, depth: 60.0, far: 60.0, strip: 26.0 });
        };
        let leaner =
            rims.take(SQUEEZES as usize / 2).take_while(|it| it.has_ends == first.has_ends);
        let mut layouts = [first].into_iter().chain(leaner).map(with);
        let best =
            layouts.find(|layout| is_balanced(layout) && layout.is_playable(screen, company));
        best.unwrap_or_else(|| with(first))
    }

    fn with(rim: Rim, size: Size, turned: bool, screen: Size, company: Company) -> Layout {
        let Company { players, regulars, checks, upright, .. } = company;
        let (Rim { has_ends, depth, far, strip }, (width, height)) = (rim, size);
        let (compact, alone) = (is_compact(screen), company.alone);
        let middle = Middle::new(rim.counter(size), compact, company.tools, company.across);
        let y = (height + far - depth) / 2.0;
        let counter = Place { x: width / 2.0, y, ..Place::filling(rim.counter(size), 0) };

        let seating @ [_, (_, ends), (_, top), _] = match alone {
            Some(_) => {
                [(Side::Bottom, 1), (Side::Left, 0), (Side::Top, players - 1), (Side::Right, 0)]
            }
            None => Side::seating(players, has_ends),
        };
        // The corners go to the long sides or to the ends, whichever makes the seats longer.
        let share = |(long, end): Size| (long / top as f64).min(if has_ends { end } else { long });
        let inner = 2.0 * depth * ends as f64;
        let (to_sides, to_ends) = ((width, height - inner), (width - inner, height));
        let edges = if share(to_sides) >= share(to_ends) { to_sides } else { to_ends };
        let longest = depth * if compact { 5.5 } else { 1.9 + 1.3 * checks as f64 };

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
            let depth = if side == Side::Top { far } else { depth };
            if count > 0 {
                strips.push(at(side, 0.0, depth + strip / 2.0, (strip_length, strip)));
            }
            let length = if alone.is_some() { edge / count as f64 } else { share(edges) };
            let seat = (length.min(longest).floor(), depth);
            let along = |index: usize| ((index as f64 + 0.5) / count as f64 - 0.5) * edge;
            seats.extend((0..count).map(|index| at(side, along(index), depth / 2.0, seat)));
        }
        seats.rotate_right(alone.map_or(0, Seat::index));
        let each = Checks { count: checks, across: company.across };
        let setting = |(seat, (_, place)): (Seat, &(Side, Place))| match regulars.contains(seat) {
            true => Setting::for_a_regular((place.width, place.height), each),
            false => Setting::for_a_person((place.width, place.height), each, screen),
        };
        let settings = Vec::from_iter(Seat::all(players).zip(&seats).map(setting));
        let tile = settings.iter().map(|it| it.grid.unit).fold(0.0, f64::max);
        let middle = middle.with_piles_up_to((tile * 1.35).max(LEAST_PILE_ON_A_TABLET));
        let margin = (screen.1 - height) / 2.0;
        let wall = alone.and(regulars.first()).map(|it| margin + settings[it.index()].name.y);
        Layout {
            turned,
            upright,
            compact,
            width,
            height,
            seats,
            settings,
            wall,
            strips,
            counter,
            middle,
        }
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
        Company {
            players,
            regulars: Seats::EMPTY,
            alone: None,
            checks,
            across: 3,
            upright,
            coached: false,
            tools: 4,
        }
    }

    fn alone(players: usize) -> Company {
        let regulars = Seats::from_iter(Seat::all(players)).without(Seat::nth(1, players));
        Company { regulars, alone: Some(Seat::nth(1, players)), ..company(players, true) }
    }

    #[test]
    fn on_every_screen_all_lies_on_the_table_apart_and_large_enough_to_tap() {
        let tutorial = Company { checks: 1, coached: true, ..alone(2) };
        let tables = (2..=6).flat_map(|players| [false, true].map(|up| company(players, up)));
        for company in tables.chain([tutorial, alone(2), alone(3), alone(6)]) {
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
                let frame = if layout.compact { 5.0 } else { 8.0 };
                let is_tiny = screen.0.min(screen.1) < 356.0 || screen.0.max(screen.1) < 576.0;
                assert!(is_tiny || (screen.0 - across) / 2.0 + frame >= 24.0, "{case:?}");

                assert_eq!(layout.seats.len(), company.players);
                for (seat, Setting { grid, bell, .. }) in
                    Seat::all(company.players).zip(&layout.settings)
                {
                    let least = if is_tiny { TARGET } else { SLAP };
                    assert!(grid.unit >= 9.0, "{case:?}");
                    let can_ring = bell.width.min(bell.height) >= least;
                    assert!(can_ring || company.regulars.contains(seat), "{case:?}");
                }
                let are_alike = layout.settings.iter().all(|it| *it == layout.settings[0]);
                assert!(are_alike || !company.regulars.is_empty(), "{case:?}");
                assert!(layout.middle.pile(18) >= TARGET, "{case:?}");
                let rivals = (company.players - 1) * company.checks;
                for (_, seat) in &layout.seats {
                    let tile =
                        |count, shown| layout.middle.close_up(count, seat.degrees, shown).grid.unit;
                    assert!(tile(company.checks, Shown::Spaces) >= TARGET, "{case:?}");
                    assert!(2.0 * tile(rivals, Shown::Checks) >= TARGET, "{case:?}");
                }
            }
        }
    }

    #[test]
    fn on_a_tablet_a_childs_dishes_are_about_as_large_as_the_tiles() {
        for screen in [(1176.0, 816.0), (816.0, 1176.0), (1020.0, 764.0)] {
            let layout = Layout::new(screen, Company { checks: 1, ..alone(2) });
            let (tile, regular) = (layout.settings[1].grid.unit, layout.settings[0].face.width);
            assert!(
                tile >= 0.7 * layout.middle.pile(4) && tile >= 80.0 && regular >= 140.0,
                "{screen:?}"
            );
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
