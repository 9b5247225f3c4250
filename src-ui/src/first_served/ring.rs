//! The cover's layout, with the players round the edge. All lengths are CSS pixels.

use protocol::Seat;

use crate::widgets::room::{Side, Size};

const LONGEST_SEAT: f64 = 250.0;
/// A narrower menu has no room for its recipes.
const MENU_WITH_RECIPES: f64 = 620.0;
const MOST_TURNS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ring {
    room: Size,
    players: usize,
    depth: f64,
    gap: f64,
    /// The width that a seat takes at each end, if anyone sits there.
    pub(super) end: f64,
    pub(super) menu: f64,
    pub(super) menu_is_brief: bool,
    /// How many of the last turns are pictured.
    pub(super) turns: usize,
}

/// A seat's centre and length, and the degrees that it is turned by.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Place {
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) length: f64,
    pub(super) degrees: i32,
}

impl Ring {
    /// `room` is all that is under the prompt, and `depth` a seat's height.
    pub(super) fn new(room: Size, players: usize, depth: f64, gap: f64, compact: bool) -> Ring {
        let end = if compact || players < 4 { 0.0 } else { depth + gap };
        let (width, height) = (room.0 - 2.0 * end, room.1 - 2.0 * (depth + gap));
        let menu_is_brief = width < MENU_WITH_RECIPES || height < 330.0;
        let menu = if menu_is_brief {
            (height * 0.24).min(width / 4.5)
        } else {
            (height * 0.3).min(width / 5.0)
        };
        let turns = ((width / if compact { 130.0 } else { 200.0 }) as usize).clamp(3, MOST_TURNS);
        Ring { room, players, depth, gap, end, menu: menu.floor(), menu_is_brief, turns }
    }

    pub(super) fn place(self, seat: Seat) -> Place {
        let sides = Side::seating(self.players, self.end > 0.0).into_iter();
        let mut seats =
            sides.flat_map(|(side, count)| (0..count).map(move |index| (side, index, count)));
        let Some((side, index, count)) = seats.nth(seat.index()) else { return Place::default() };
        let edge = match side {
            Side::Bottom | Side::Top => self.room.0 + self.gap,
            Side::Left | Side::Right => self.room.1 - 2.0 * self.depth - self.gap,
        };
        let along = ((index as f64 + 0.5) / count as f64 - 0.5) * edge;
        let (x, y, degrees) = side.point(self.room, along, self.depth / 2.0);
        Place { x, y, length: (edge / count as f64 - self.gap).min(LONGEST_SEAT).floor(), degrees }
    }
}

#[test]
fn seats_go_clockwise_and_face_outwards() {
    let turns = |compact| {
        let ring = Ring::new((1160.0, 740.0), 6, 70.0, 9.0, compact);
        Vec::from_iter(Seat::all(6).map(|seat| ring.place(seat).degrees))
    };
    assert_eq!([turns(false), turns(true)], [[0, 0, 90, 180, 180, 270], [0, 0, 0, 180, 180, 180]]);
}
