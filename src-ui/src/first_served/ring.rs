//! The cover's layout, with the players round the edge. All lengths are CSS pixels.

use protocol::Seat;

use crate::widgets::room::{Side, Size};

const LONGEST_SEAT: f64 = 250.0;
/// A narrower menu has no room for its recipes.
const MENU_WITH_RECIPES: f64 = 620.0;
const LEAST_COVER: f64 = 280.0;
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
    /// `room` is all that is under the prompt, and `depth` a seat's height. The menu stays as it is
    /// `over_a_hand` where it can: moving it is the dearest part of a hand-over.
    pub(super) fn new(
        room: Size,
        players: usize,
        (depth, gap): (f64, f64),
        compact: bool,
        over_a_hand: Option<f64>,
    ) -> Ring {
        let end = if compact || players < 4 { 0.0 } else { depth + gap };
        let (width, height) = (room.0 - 2.0 * end, room.1 - 2.0 * (depth + gap));
        let menu_is_brief = room.0 < MENU_WITH_RECIPES || height < 330.0;
        let menu = match over_a_hand {
            _ if menu_is_brief => (height * 0.24).min(room.0 / 4.5),
            Some(menu) if height - menu >= LEAST_COVER => menu,
            _ => (height * 0.3).min(room.0 / 5.0),
        };
        let turns = ((width / if compact { 130.0 } else { 200.0 }) as usize).clamp(3, MOST_TURNS);
        Ring { room, players, depth, gap, end, menu: menu.floor(), menu_is_brief, turns }
    }

    pub(super) fn place(self, seat: Seat) -> Place {
        let sides = Side::seating(self.players, self.end > 0.0).into_iter();
        let mut seats =
            sides.flat_map(|(side, count)| (0..count).map(move |index| (side, index, count)));
        let Some((side, index, count)) = seats.nth(seat.index()) else { return Place::default() };
        // The seats at the ends are beside the cover, under the menu.
        let (edge, lower) = match side {
            Side::Bottom | Side::Top => (self.room.0 + self.gap, 0.0),
            Side::Left | Side::Right => {
                let menu = self.menu + self.gap;
                (self.room.1 - 2.0 * self.depth - self.gap - menu, menu / 2.0)
            }
        };
        let along = ((index as f64 + 0.5) / count as f64 - 0.5) * edge;
        let (x, y, degrees) = side.point(self.room, along, self.depth / 2.0);
        let length = (edge / count as f64 - self.gap).min(LONGEST_SEAT).floor();
        Place { x, y: y + lower, length, degrees }
    }
}

#[test]
fn seats_go_clockwise_and_face_outwards() {
    let turns = |compact| {
        let ring = Ring::new((1160.0, 740.0), 6, (70.0, 9.0), compact, None);
        Vec::from_iter(Seat::all(6).map(|seat| ring.place(seat).degrees))
    };
    assert_eq!([turns(false), turns(true)], [[0, 0, 90, 180, 180, 270], [0, 0, 0, 180, 180, 180]]);
}
