//! How the screen is cut up, for any size of screen and table. All lengths are CSS pixels.

use crate::widgets::area::Area;
use crate::widgets::room::{Size, TARGET, is_compact};

/// A card's height over its width.
pub(super) const CARD: f64 = 90.0 / 64.0;
/// On a phone. With the page's margin, that is half of the screen.
const HANDS_SHARE: f64 = 0.515;
/// The discards' mat is wide enough for a word.
const LEAST_MAT: f64 = 72.0;
const LEAST_DINERS: f64 = 52.0;
/// What cards that lie open add to it.
const OPEN_HANDS: f64 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Shape {
    /// A tablet on its side: the things on the counter lie in one row.
    Wide,
    /// They lie in two.
    Tall,
    /// An upright phone, with the prompt and the tools at the top.
    Narrow,
    /// A phone on its side.
    Low,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Company {
    pub(super) players: usize,
    /// Somebody sits on this side of the counter, with their hand or its cloche.
    pub(super) has_near: bool,
    /// They sit across the counter.
    pub(super) across: usize,
    pub(super) open_hands: bool,
    pub(super) tools: usize,
    pub(super) bell: Bell,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Bell {
    /// It is there only where there is room to spare.
    Idle,
    Ready,
    /// The winner is to slap it.
    Due,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Places {
    pub(super) tools: Area,
    pub(super) prompt: Area,
    pub(super) note: Area,
    pub(super) rail: Area,
    pub(super) diners: Area,
    pub(super) near: Area,
    pub(super) plate: Area,
    pub(super) deck: Area,
    pub(super) discards: Area,
    pub(super) verbs: Area,
    pub(super) bell: Area,
    pub(super) hand: Area,
}

/// Cuts the room up for one company.
#[derive(Clone, Copy)]
struct Cutter {
    company: Company,
    gap: f64,
    /// From one tool to the next.
    pitch: f64,
}

impl Places {
    pub(super) fn new(
        screen @ (width, height): Size,
        shape: Shape,
        company: Company,
        gap: f64,
    ) -> Places {
        let cutter = Cutter { company, gap, pitch: if is_compact(screen) { 45.0 } else { 50.0 } };
        let room = Area { x: 0.0, y: 0.0, width, height };
        let mut places = match shape {
            Shape::Wide => cutter.wide(room),
            Shape::Tall => cutter.tall(room),
            Shape::Narrow => cutter.narrow(room),
            Shape::Low => cutter.low(room),
        };
        if company.bell == Bell::Due {
            places.make_way_for_the_bell();
        }
        places
    }

    /// The cards move over, and the bell gets the place under the winner's hand.
    fn make_way_for_the_bell(&mut self) {
        let mut room = self.hand;
        if self.bell.y == room.y && self.bell.width > 0.0 {
            room.width = self.bell.right() - room.x;
        }
        if room.width > 1.9 * room.height {
            self.bell = room.cut_right((room.height * 1.15).min(room.width * 0.36), 0.0);
            self.hand = room;
        } else {
            self.hand = room.cut_top((room.width * 0.3).min(room.height * 0.42), 0.0);
            self.bell = room;
        }
    }
}

impl Cutter {
    fn wide(self, mut room: Area) -> Places {
        let (Area { width, height, .. }, gap) = (room, self.gap);
        let shares = if self.company.has_near { [0.25, 0.255, 0.165] } else { [0.28, 0.4, 0.27] };
        let mut places = self.wall(&mut room, shares[0] * height, shares[1] * height);
        room = inset(room, gap);
        let mut row = room.cut_top((shares[2] * height).max(84.0), 0.0);
        places.plate = row.cut_left(self.if_near(row.height), gap);
        let deck = self.deck_width(row);
        let mut talk = row.cut_left((width - deck) / 2.0 - row.x - 2.0 * gap, 2.0 * gap);
        places.prompt = talk.cut_top((talk.height * 0.36).min(64.0), gap / 2.0);
        places.note = talk;
        self.piles(&mut row, &mut places);
        places.verbs = row;
        let side = self.if_near((width * 0.11).min(room.height * 0.6));
        places.near = standing(room.cut_left(side, 0.0), 1.3);
        (places.bell, places.hand) = (room.cut_right(side, 0.0), room);
        places
    }

    fn tall(self, mut room: Area) -> Places {
        let (Area { width, height, .. }, gap) = (room, self.gap);
        let hand = self.if_near((height * 0.3).min(width * 0.42));
        let rest = height - hand;
        let mut places = self.wall(&mut room, rest * 0.29, rest * 0.32);
        room = inset(room, gap);
        let mut first = room.cut_top((room.height - hand) * 0.54 - gap, gap);
        let mut second = room.cut_top(room.height - hand - gap, 0.0);
        let side = self.if_near(first.height.min(width * 0.19));
        (places.plate, places.bell) = (first.cut_left(side, gap), first.cut_right(side, gap));
        places.prompt = first.cut_top((first.height * 0.38).min(64.0), gap / 2.0);
        places.note = first;
        let before = (width * 0.33).min(width - 3.0 * self.deck_width(second) - 260.0).max(side);
        let left = second.cut_left(before, gap);
        places.near = Area { width: side.min(left.height * 1.1), ..left };
        self.piles(&mut second, &mut places);
        Places { verbs: second, hand: room, ..places }
    }

    fn narrow(self, mut room: Area) -> Places {
        let gap = self.gap;
        let least = [TARGET, 54.0, self.least_diners(), TARGET, TARGET];
        let [bar, rail, diners, first, second] =
            self.rows(room, least, [0.03, 0.62, 0.22, 0.08, 0.05]);
        let mut bar = room.cut_top(bar, gap);
        let tools = bar.cut_right(self.company.tools as f64 * self.pitch, 0.0);
        let rail = room.cut_top(rail.min(room.width * 0.5), 0.0);
        let diners = room.cut_top(diners, gap);
        let mut places = Places { tools, prompt: bar, rail, diners, ..Places::default() };
        let mut first = room.cut_top(first, gap);
        places.near = first.cut_left(self.if_near(first.height.clamp(TARGET, 72.0)), gap);
        places.bell = first.cut_right(self.bell_on_a_phone(first), gap);
        places.note = first;
        let mut second = room.cut_top(second, 0.0);
        second.cut_left(((second.width - 316.0) / 8.0).clamp(0.0, 8.0), 0.0);
        self.piles(&mut second, &mut places);
        Places { verbs: second, plate: self.plate_on_a_phone(second), hand: room, ..places }
    }

    fn low(self, mut room: Area) -> Places {
        let gap = self.gap;
        let [rail, diners, things] =
            self.rows(room, [TARGET + 4.0, self.least_diners(), TARGET], [0.45, 0.4, 0.15]);
        let mut rail = room.cut_top(rail, gap);
        let tools = rail.cut_right(self.company.tools as f64 * self.pitch, 0.0);
        let mut diners = room.cut_top(diners, gap);
        let note =
            (diners.width * 0.4).min(diners.width - gap - self.company.across as f64 * TARGET);
        let note = diners.cut_right(note, gap);
        let mut places = Places { tools, rail, diners, note, ..Places::default() };
        let mut row = room.cut_top(things, 0.0);
        places.near = row.cut_left(self.if_near(row.height.max(TARGET)), gap);
        places.bell = row.cut_right(self.bell_on_a_phone(row), gap);
        self.piles(&mut row, &mut places);
        places.verbs = row.cut_right((row.width * 0.5).max(166.0), gap);
        Places { prompt: row, plate: self.plate_on_a_phone(places.verbs), hand: room, ..places }
    }

    /// The rail with the tools at its end, and the players under it.
    fn wall(self, room: &mut Area, rail: f64, diners: f64) -> Places {
        let count = self.company.tools as f64;
        let mut rail = room.cut_top(rail.max(2.0 * self.pitch).min(room.width * 0.3), 0.0);
        let columns = (count * self.pitch / (rail.height + 4.0)).ceil();
        let tools = rail.cut_right(columns * self.pitch + self.gap * columns.min(1.0), 0.0);
        Places { tools, rail, diners: room.cut_top(diners, self.gap), ..Places::default() }
    }

    /// Each of a phone's rows gets the `least` that it needs, and its share of what the hand leaves.
    fn rows<const N: usize>(self, room: Area, least: [f64; N], shares: [f64; N]) -> [f64; N] {
        let needed = least.iter().sum::<f64>() + (N - 1) as f64 * self.gap;
        let spare = (room.height * (1.0 - self.if_near(HANDS_SHARE)) - needed).max(0.0);
        std::array::from_fn(|row| least[row] + spare * shares[row])
    }

    fn piles(self, row: &mut Area, places: &mut Places) {
        let deck = self.deck_width(*row);
        let height = row.height.min(deck * CARD * 1.15).max(TARGET);
        let mut row_of_piles = Area::around(row.centre(), (row.width, height));
        places.deck = row_of_piles.cut_left(deck, self.gap);
        places.discards = row_of_piles.cut_left((deck * 1.5).max(LEAST_MAT), self.gap);
        row.cut_left(row_of_piles.x - row.x, 0.0);
    }

    fn deck_width(self, row: Area) -> f64 {
        (row.height * 0.9 / CARD).min(row.right() * 0.12).max(TARGET).floor()
    }

    fn least_diners(self) -> f64 {
        LEAST_DINERS + if self.company.open_hands { OPEN_HANDS } else { 0.0 }
    }

    fn bell_on_a_phone(self, row: Area) -> f64 {
        if self.company.bell == Bell::Ready { row.height.clamp(TARGET, 72.0) } else { 0.0 }
    }

    /// It lies where a button may come, clear of the two round ones.
    fn plate_on_a_phone(self, verbs: Area) -> Area {
        Area { width: self.if_near(verbs.width - 2.0 * self.pitch - self.gap), ..verbs }
    }

    fn if_near(self, length: f64) -> f64 {
        if self.company.has_near { length } else { 0.0 }
    }
}

fn inset(area: Area, margin: f64) -> Area {
    Area {
        x: area.x + margin,
        width: area.width - 2.0 * margin,
        height: area.height - margin / 2.0,
        ..area
    }
}

/// The foot of `area`, at most `tallness` times as high as it is wide.
fn standing(area: Area, tallness: f64) -> Area {
    let height = area.height.min(area.width * tallness);
    Area { y: area.bottom() - height, height, ..area }
}
