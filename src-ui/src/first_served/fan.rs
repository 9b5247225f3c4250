//! Where the cards of the large hand lie. All lengths are CSS pixels.

use super::places::CARD;
use crate::widgets::room::Size;

/// After a draw.
const MOST_CARDS: usize = 6;
/// In one row each card hides so much of the last, and is turned so many degrees further.
const OVERLAP: f64 = 0.08;
const TURN: f64 = 3.0;
/// What a row needs beyond its cards, for their turn and for a card that is picked, in cards.
const MARGINS: Size = (0.24, 0.19);
const IN_TWO_ROWS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Fan {
    room: Size,
    pub(super) card: Size,
    has_two_rows: bool,
}

/// A card's centre, and the degrees that it is turned by.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Slot {
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) degrees: f64,
}

impl Fan {
    /// One row of cards in their true shape.
    pub(super) fn in_a_row(room @ (width, height): Size) -> Fan {
        let across = MOST_CARDS as f64 * (1.0 - OVERLAP) + OVERLAP + MARGINS.0;
        let card = (width / across).min(height / (1.0 + MARGINS.1) / CARD).floor();
        Fan { room, card: (card, (card * CARD).floor()), has_two_rows: false }
    }

    /// That, or on a phone two rows of squarer ones.
    pub(super) fn new(room @ (width, height): Size) -> Fan {
        let (row, cell) =
            (Fan::in_a_row(room), (width / IN_TWO_ROWS as f64 - 7.0, height / 2.0 - 11.0));
        let card = cell.0.min(cell.1 / 1.1).floor();
        let rows = Fan { room, card: (card, cell.1.min(card * CARD).floor()), has_two_rows: true };
        if card > row.card.0 * 1.3 && row.card.0 < 110.0 { rows } else { row }
    }

    pub(super) fn slot(self, index: usize, count: usize) -> Slot {
        let ((width, height), (x, y)) = (self.card, (self.room.0 / 2.0, self.room.1 / 2.0));
        let from_middle = |index: usize, count: usize| index as f64 - (count as f64 - 1.0) / 2.0;
        if !self.has_two_rows {
            let along = from_middle(index, count);
            let sag = height * (0.011 * along * along - 0.03);
            return Slot {
                x: x + along * width * (1.0 - OVERLAP),
                y: y + sag,
                degrees: along * TURN,
            };
        }
        let row = index / IN_TWO_ROWS;
        let in_row = count.saturating_sub(row * IN_TWO_ROWS).min(IN_TWO_ROWS);
        let along = from_middle(index % IN_TWO_ROWS, in_row);
        let down = (row as f64 - 0.5) * (height + 5.0) + 3.0 * along * along;
        Slot { x: x + along * (width + 3.0), y: y + down, degrees: along * 2.0 }
    }

    /// The slot that the card from `index` is nearest to, once it has been moved `by` so much.
    pub(super) fn nearest(self, index: usize, count: usize, by: (f64, f64)) -> usize {
        let from = self.slot(index, count);
        let distance = |other: usize| {
            let to = self.slot(other, count);
            ((to.x - from.x - by.0).powi(2) + (to.y - from.y - by.1).powi(2)) as u64
        };
        (0..count).min_by_key(|&other| distance(other)).unwrap_or(index)
    }
}

#[test]
fn on_every_screen_the_cards_are_large_enough_to_tap_and_stay_in_their_room() {
    for (layout, company) in super::layout::every_layout().filter(|it| it.1.has_near) {
        let (hand, case) = (layout.places.hand, (layout.screen, company));
        let fan = Fan::new((hand.width, hand.height));
        assert!(fan.card.0 * (1.0 - OVERLAP) >= crate::widgets::room::TARGET, "{case:?}");
        for Slot { x, y, degrees } in (0..MOST_CARDS).map(|index| fan.slot(index, MOST_CARDS)) {
            let (sine, cosine) = degrees.abs().to_radians().sin_cos();
            let (width, height) = fan.card;
            let reach = [width * cosine + height * sine, height * cosine + width * sine];
            let room = [x.min(hand.width - x), y.min(hand.height - y)];
            assert!(reach[0] <= 2.0 * room[0] + 1.0 && reach[1] <= 2.0 * room[1] + 1.0, "{case:?}");
        }
    }
}

#[test]
fn a_card_that_is_carried_along_takes_the_nearest_slot() {
    let (row, rows) = (Fan::new((900.0, 250.0)), Fan::new((386.0, 430.0)));
    assert_eq!(
        [(20.0, 0.0), (290.0, 0.0), (-900.0, 0.0)].map(|by| row.nearest(1, 6, by)),
        [1, 3, 0]
    );
    assert_eq!(rows.nearest(1, 6, (0.0, 170.0)), 4);
}
