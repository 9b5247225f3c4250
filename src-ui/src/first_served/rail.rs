//! How the tickets share the rail. All lengths are CSS pixels.

use crate::widgets::area::Area;
use crate::widgets::room::TARGET;

/// Ingredients this large leave room for the meal's name.
const ROOMY: f64 = 36.0;

/// How a ticket's meal and its five ingredients lie.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Print {
    /// The meal and its name, over two rows.
    Named,
    /// The rest are six pictures: two, three or six across.
    Slim,
    Squat,
    Long,
}

impl Print {
    /// In pictures.
    fn size(self) -> (f64, f64) {
        match self {
            Print::Named => (3.0, 2.95),
            Print::Slim => (2.0, 3.0),
            Print::Squat => (3.0, 2.0),
            Print::Long => (6.2, 1.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rail {
    pub(super) print: Print,
    /// The size of an ingredient.
    pub(super) picture: f64,
    /// The thickness of the rail itself.
    pub(super) bar: f64,
    first_ticket: Area,
    first_stub: Area,
    gap: f64,
    /// The tickets lie one under another.
    pub(super) is_listed: bool,
}

impl Rail {
    /// `stubs` are what is left of the tickets that were torn off.
    pub(super) fn new(mut room: Area, tickets: usize, stubs: usize) -> Rail {
        let bar = (room.height * 0.075).clamp(4.0, 20.0).floor();
        let gap = (room.width * 0.012).clamp(2.0, 16.0).floor();
        room.cut_top(bar, 0.0);
        room.height -= (bar / 2.0).floor();
        room.cut_left(gap / 2.0, 0.0);
        let stub = (room.width * 0.05).min(room.height * 0.4).max(16.0).floor();
        let first_stub = Area { width: stub, height: stub * 1.1, ..room };
        let count = tickets.max(1) as f64;
        room.cut_left(stubs as f64 * (stub + 1.0), 0.0);

        let (share, frame) = (room.width / count - gap, bar + 2.0);
        let picture = |print: Print| {
            ((share - frame) / print.size().0).min((room.height - frame) / print.size().1).floor()
        };
        let larger = |best, other| if picture(other) > picture(best) { other } else { best };
        let best = [Print::Squat, Print::Long].into_iter().fold(Print::Slim, larger);
        let is_named = picture(Print::Named) >= ROOMY.min(picture(best) * 0.9).max(26.0);
        let print = if is_named { Print::Named } else { best };
        let (picture, (columns, rows)) = (picture(print), print.size());
        let width = share.min(picture * columns * 1.3 + frame).floor();
        let height = room.height.min(picture * rows * 1.2 + frame).max(TARGET);
        let x = room.centre().0 - (count * (width + gap) - gap) / 2.0;
        Rail {
            print,
            picture,
            bar,
            first_ticket: Area { x, width, height, ..room },
            first_stub,
            gap,
            is_listed: false,
        }
    }

    /// A row for each ticket, if none need be lower than `least`.
    pub(super) fn listed(mut room: Area, tickets: usize, stubs: usize, least: f64) -> Option<Rail> {
        let (bar, gap) = (4.0, 2.0);
        room.cut_top(bar, gap);
        let stub = room.cut_left(if stubs > 0 { 22.0 } else { gap }, gap);
        let height = (room.height / tickets.max(1) as f64 - gap).min(58.0).floor();
        let first_ticket = Area { width: room.width - 2.0 * gap, height, ..room };
        let picture = (height - 5.0).min(first_ticket.width / Print::Long.size().0).floor();
        let first_stub = Area { width: 22.0, height: 24.0, ..stub };
        let rail = Rail {
            print: Print::Long,
            picture,
            bar,
            first_ticket,
            first_stub,
            gap,
            is_listed: true,
        };
        (height >= least).then_some(rail)
    }

    pub(super) fn ticket(self, index: usize) -> Area {
        self.along(self.first_ticket, index, self.gap)
    }

    pub(super) fn stub(self, index: usize) -> Area {
        self.along(self.first_stub, index, 1.0)
    }

    fn along(self, first: Area, index: usize, gap: f64) -> Area {
        match self.is_listed {
            true => Area { y: first.y + index as f64 * (first.height + gap), ..first },
            false => Area { x: first.x + index as f64 * (first.width + gap), ..first },
        }
    }
}

#[test]
fn on_a_tablet_an_ingredient_is_as_large_as_a_thumb() {
    let room = Area { x: 0.0, y: 0.0, width: 1117.0, height: 204.0 };
    assert!((1..=5).all(|tickets| Rail::new(room, tickets, 0).picture >= 54.0));
}
