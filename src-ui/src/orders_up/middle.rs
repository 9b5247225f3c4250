//! How the counter's room is shared out. All lengths are CSS pixels.

use super::place::{Checks, LARGEST_TILE, Place};
use crate::widgets::room::{Grid, Size, TARGET};

/// So many piles are each large enough to tap. A larger kitchen's shrink, if all are ever out.
const MOST_PILES: usize = 18;
/// Room is kept for this many piles, so that the first few do not change size as they come and go.
const USUAL_PILES: usize = 6;
/// Once the piles are this large, the die comes first.
const AMPLE_PILE: f64 = 96.0;
/// The face must be seen from across the table.
const SMALLEST_DIE: u16 = 68;
/// A game's tools, and the tile in hand or Cancel.
const TOOLS_IN_CLOSE_UP: usize = 5;

/// Where the tools, the die and the stacks lie, beside the Serving Area.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Shape {
    /// In a row on its left.
    Wide,
    /// In a row above it.
    Tall,
    /// On its left, with the tools above the others.
    Block,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Middle {
    pub(super) shape: Shape,
    pub(super) die: f64,
    pub(super) stack: f64,
    /// Before the die, and after the stacks.
    pub(super) slack: f64,
    /// Between the parts.
    pub(super) gap: f64,
    /// From one tool to the next.
    pitch: f64,
    room: Size,
    serving: Size,
    largest_pile: f64,
    /// The spaces in one row of a check.
    across: usize,
}

/// What lies beside the die.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Panel {
    Serving,
    CloseUp(Shown),
    CheckPlease,
}

/// What a close-up is there to have tapped.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shown {
    Spaces,
    Checks,
}

/// Checks that are too small to tap at their seats, enlarged on the counter.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct CloseUp {
    /// The tools lie beside the checks in this many columns, or if `None` in a row above.
    pub(super) tool_columns: Option<usize>,
    pub(super) place: Place,
    pub(super) grid: Grid,
    pub(super) is_bare: bool,
}

impl Middle {
    /// The parts keep their places for a whole game, so they are laid out for the fullest table.
    pub(super) fn new(counter: Size, compact: bool, tools: usize, across: usize) -> Middle {
        // The frame and the tools are as in the style sheet.
        let (frame, gap, pitch) =
            if compact { ((4.0, 4.0), 4.0, 45.0) } else { ((12.0, 12.0), 12.0, 50.0) };
        let room @ (width, height) = (counter.0 - frame.0, counter.1 - frame.1);
        let with = |shape, die: f64| {
            let stack = TARGET.max((die * 0.44).floor());
            let (stacks, tools) = (2.0 * stack + pitch - TARGET, tools as f64 * pitch);
            let (pieces, row) = (die.max(stacks), tools / 2.0 + die + stacks + 2.0 * gap);
            let (fits, serving) = match shape {
                Shape::Wide => (pieces.max(2.0 * pitch) <= height, (width - row - gap, height)),
                Shape::Tall => (row <= width, (width, height - pieces.max(2.0 * pitch) - gap)),
                Shape::Block => (
                    pitch + pieces <= height,
                    (width - tools.max(die + gap + stacks) - gap, height),
                ),
            };
            let serving = if fits { serving } else { (0.0, 0.0) };
            Middle {
                shape,
                die,
                stack,
                slack: 0.0,
                gap,
                pitch,
                room,
                serving,
                largest_pile: LARGEST_TILE,
                across,
            }
        };
        let best_as = |(shape, share, largest): (Shape, f64, f64)| {
            let wanted = (counter.1 * share).clamp(92.0, largest) as u16;
            let mut dice =
                (SMALLEST_DIE..=wanted).rev().step_by(4).map(|die| with(shape, die.into()));
            dice.find(|middle| middle.pile(MOST_PILES) >= TARGET)
                .unwrap_or(with(shape, SMALLEST_DIE.into()))
        };
        let merit = |middle: &Middle| {
            let fullest = middle.pile(MOST_PILES).min(TARGET);
            (fullest as u32, (3.0 * middle.pile(USUAL_PILES).min(AMPLE_PILE) + middle.die) as u32)
        };
        let others = [(Shape::Block, 0.5, 170.0), (Shape::Tall, 0.33, 170.0)].map(best_as);
        let better = |best, other| if merit(&other) > merit(&best) { other } else { best };
        others.into_iter().fold(best_as((Shape::Wide, 0.9, 144.0)), better)
    }

    /// What the Serving Area can then spare sets the die apart, and lengthens the finish line.
    pub(super) fn with_piles_up_to(self, size: f64) -> Middle {
        let capped = Middle { largest_pile: size.floor(), ..self };
        let with = |slack: f64| Middle {
            slack,
            serving: (self.serving.0 - 2.0 * slack, self.serving.1),
            ..capped
        };
        let costs_little = |&it: &Middle| {
            let has_room = it.pile(MOST_PILES) >= TARGET;
            self.shape == Shape::Wide && has_room && it.pile(4) >= capped.pile(4) * 0.85
        };
        [80.0, 40.0].map(with).into_iter().find(costs_little).unwrap_or(capped)
    }

    /// The size of each pile, when there are `count`.
    pub(super) fn pile(self, count: usize) -> f64 {
        Grid::fit(count.max(USUAL_PILES), (1.0, 1.0), self.serving).at_most(self.largest_pile).unit
    }

    /// The width in which `count` piles make even rows.
    pub(super) fn width_of_piles(self, count: usize) -> f64 {
        let most = ((self.serving.0 / self.pile(count)) as usize).max(1);
        count.div_ceil(count.div_ceil(most).max(1)) as f64 * self.pile(count)
    }

    pub(super) fn has_room_for(self, checks: usize, has_ends: bool) -> bool {
        let can_tap = |degrees| self.close_up(checks, degrees, Shown::Spaces).grid.unit >= TARGET;
        self.pile(MOST_PILES) >= TARGET && can_tap(0) && (!has_ends || can_tap(90))
    }

    /// `count` checks, facing the same way as a seat.
    pub(super) fn close_up(self, count: usize, degrees: i32, shown: Shown) -> CloseUp {
        let ((width, height), checks) = (self.room, Checks { count, across: self.across });
        let with = |tool_columns: Option<usize>, is_bare| {
            let room = match tool_columns {
                Some(columns) => (width - columns as f64 * self.pitch - self.gap, height),
                None => (width, height - self.pitch - self.gap),
            };
            let (place, shape) = (
                Place::filling(room, degrees),
                if is_bare { checks.bare_size() } else { checks.size() },
            );
            let grid = Grid::fit(count, shape, (place.width, place.height)).at_most(LARGEST_TILE);
            CloseUp { tool_columns, place, grid, is_bare }
        };
        let columns = TOOLS_IN_CLOSE_UP.div_ceil(((height / self.pitch) as usize).max(1));
        let largest = |is_bare| {
            let (beside, above) = (with(Some(columns), is_bare), with(None, is_bare));
            if above.grid.unit > beside.grid.unit { above } else { beside }
        };
        let least = if shown == Shown::Spaces { TARGET } else { TARGET / 2.0 };
        Some(largest(false)).filter(|whole| whole.grid.unit >= least).unwrap_or(largest(true))
    }
}
