//! The diner on one screen: its places, and the seats and the cloche among them. All lengths are CSS
//! pixels.

#[cfg(test)]
use super::places::Bell;
use super::places::{Company, Places, Shape};
use super::rail::Rail;
use crate::widgets::area::Area;
use crate::widgets::room::{Grid, Size, TARGET, is_compact};

/// Of a meal in a list.
const LEAST_ROW: f64 = 27.0;

/// Where a player is.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Sits {
    /// At this place from the left.
    Across(usize),
    Near,
    OnTheCloche,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Layout {
    pub(super) shape: Shape,
    pub(super) compact: bool,
    pub(super) gap: f64,
    pub(super) screen: Size,
    pub(super) places: Places,
    across: usize,
    pub(super) showdown: Showdown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Showdown {
    /// The hands lie beside the meal, and not under it.
    pub(super) is_beside: bool,
    pub(super) columns: usize,
}

impl Showdown {
    fn new((width, height): Size, players: usize) -> Showdown {
        // The hands' share is as in the style sheet.
        let (is_beside, share, hand) = (width > height, 0.6, (3.0, 1.0));
        let room = if is_beside { (width * share, height) } else { (width, height * share) };
        Showdown { is_beside, columns: Grid::fit(players, hand, room).columns }
    }
}

impl Layout {
    pub(super) fn new(screen @ (width, height): Size, company: Company) -> Layout {
        let compact = is_compact(screen);
        let shape = match screen {
            (_, ..500.0) => Shape::Low,
            (..596.0, _) => Shape::Narrow,
            _ if width < 1.2 * height || width < 900.0 => Shape::Tall,
            _ => Shape::Wide,
        };
        let gap = if compact { 2.0 } else { (width.min(height) * 0.011).min(12.0).floor() };
        let places = Places::new(screen, shape, company, gap);
        let showdown = Showdown::new((width, height - TARGET), company.players);
        Layout { shape, compact, gap, screen, places, across: company.across, showdown }
    }

    pub(super) fn seat(&self, sits: Sits) -> Area {
        let Places { diners, near, .. } = self.places;
        match sits {
            Sits::Across(place) => {
                let pitch = (diners.width / self.across as f64).min(diners.height * 1.3);
                let from_middle = place as f64 - (self.across - 1) as f64 / 2.0;
                let (x, y) = diners.centre();
                let size = (pitch.min(diners.height * 0.95).floor(), diners.height);
                Area::around((x + from_middle * pitch, y), size)
            }
            Sits::Near => near,
            Sits::OnTheCloche => {
                let cloche = self.cloche();
                let (middle, size) = (cloche.y + cloche.height * 0.44, cloche.height * 0.52);
                Area::around((cloche.centre().0, middle), (size, size))
            }
        }
    }

    pub(super) fn cloche(&self) -> Area {
        let hand = self.places.hand;
        let width = (hand.width * 0.96).min(hand.height * 1.8);
        Area::around(hand.centre(), (width, (hand.height - 4.0).min(width * 0.8)))
    }

    /// An upright phone lists the meals if it can. While one `is_to_be_chosen`, they may hang down
    /// over the players.
    pub(super) fn rail(&self, tickets: usize, stubs: usize, is_to_be_chosen: bool) -> Rail {
        let Places { rail, diners, .. } = self.places;
        let list = |room, least| Rail::listed(room, tickets, stubs, least);
        let listed = match is_to_be_chosen {
            true => list(rail, TARGET)
                .or(list(Area { height: diners.bottom() - rail.y, ..rail }, TARGET)),
            false => list(rail, LEAST_ROW),
        };
        listed.filter(|_| self.shape == Shape::Narrow).unwrap_or(Rail::new(rail, tickets, stubs))
    }

    pub(super) fn plate_gives_way(&self) -> bool {
        matches!(self.shape, Shape::Narrow | Shape::Low)
    }

    /// The height of a name plate, which hangs on the counter's edge.
    pub(super) fn name_plate(&self) -> f64 {
        (self.places.diners.height * 0.15).clamp(15.0, 40.0).floor()
    }

    /// Where the counter begins.
    pub(super) fn edge(&self) -> f64 {
        self.places.diners.bottom() - (self.name_plate() * 1.25).floor()
    }
}

#[cfg(test)]
pub(super) fn every_layout() -> impl Iterator<Item = (Layout, Company)> {
    let kinds = [
        (true, false, 4, Bell::Idle),
        (true, false, 4, Bell::Due),
        (true, true, 4, Bell::Ready),
        (true, true, 0, Bell::Idle),
        (false, false, 4, Bell::Idle),
    ];
    let companies = [2, 5, 8].into_iter().flat_map(move |players| {
        kinds.map(|(has_near, open_hands, tools, bell)| Company {
            players,
            across: players - usize::from(has_near),
            has_near,
            open_hands,
            tools,
            bell,
        })
    });
    companies.flat_map(|company| {
        crate::widgets::room::every_screen().map(move |size| (Layout::new(size, company), company))
    })
}

#[test]
fn on_every_screen_all_lies_apart_and_is_large_enough_to_tap() {
    for (layout, company) in every_layout() {
        let Places {
            tools,
            prompt,
            note,
            rail,
            diners,
            near,
            deck,
            discards,
            verbs,
            bell,
            hand,
            ..
        } = layout.places;
        let (case, (width, height)) = ((layout.screen, company), layout.screen);
        let all = [tools, prompt, note, rail, diners, near, deck, discards, verbs, bell, hand];
        for (index, area) in all.iter().enumerate() {
            let margins = [area.x, area.y, width - area.right(), height - area.bottom()];
            assert!(margins.iter().all(|&margin| margin > -0.01), "{index} in {case:?}");
            assert!(!all[..index].iter().any(|other| other.overlaps(*area)), "{index} in {case:?}");
        }
        let seats = [Sits::Across(0), Sits::Near].map(|sits| layout.seat(sits));
        let seats = seats.into_iter().filter(|_| company.has_near);
        let bell = (company.bell != Bell::Idle).then_some(bell);
        for (index, area) in
            [deck, discards, verbs].into_iter().chain(seats).chain(bell).enumerate()
        {
            assert!(area.width.min(area.height) >= TARGET, "{index} in {case:?}");
        }
        assert!(
            verbs.width >= 160.0
                && prompt.width >= 130.0 - 2.0 * TARGET * f64::from(bell.is_some()),
            "{case:?}"
        );
        assert!(company.bell != Bell::Due || layout.places.bell.height >= 140.0, "{case:?}");
    }
}

#[test]
fn on_a_phone_the_hand_has_half_of_the_screen() {
    let is_plain = |it: &Company| it.has_near && !it.open_hands && it.bell != Bell::Due;
    for (Layout { shape, screen, places, .. }, _) in every_layout().filter(|it| is_plain(&it.1)) {
        let share = places.hand.width * places.hand.height / ((screen.0 + 4.0) * (screen.1 + 4.0));
        assert!(share >= 0.5 || matches!(shape, Shape::Wide | Shape::Tall), "{screen:?}");
    }
}

#[test]
fn on_every_screen_the_tickets_hang_apart_and_can_be_tapped_when_one_is_to_be_chosen() {
    for (layout, company) in every_layout() {
        for (tickets, stubs, is_to_be_chosen) in
            [(5, 0, true), (4, 1, true), (3, 2, false), (1, 4, false)]
        {
            let (room, case) = (layout.places.rail, (layout.screen, company, tickets));
            let rail = layout.rail(tickets, stubs, is_to_be_chosen);
            let (first, last) = (rail.ticket(0), rail.ticket(tickets - 1));
            let floor = if is_to_be_chosen { layout.places.diners.bottom() } else { room.bottom() };
            assert!((0..stubs).all(|stub| !rail.stub(stub).overlaps(first)), "{case:?}");
            assert!(last.right() <= room.right() && last.bottom() <= floor, "{case:?}");
            assert!(rail.picture >= 16.0, "{case:?}");
            assert!(!is_to_be_chosen || last.width.min(last.height) >= TARGET, "{case:?}");
        }
    }
}
