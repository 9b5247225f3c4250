//! How the screen is shared out, for any size of screen and table. All lengths are CSS pixels.

use super::ring::Ring;
use crate::widgets::room::{Grid, Size, TARGET, is_compact};

/// After a draw.
const MOST_CARDS: usize = 6;
const MEALS: f64 = 5.0;
/// A card's height over its width.
const CARD: f64 = 90.0 / 64.0;
/// Room round a card, for its ring and for the lift when it is picked.
const CARD_MARGIN: f64 = 7.0;
const LEAST_HAND: f64 = TARGET * CARD + CARD_MARGIN + 1.0;
const LEAST_MEAL: f64 = 50.0;
const LEAST_NOTEPAD: f64 = 64.0;
/// The room that one note needs, in square pixels.
const NOTE: f64 = 4400.0;
/// More would not be read; the log has the rest.
const MOST_NOTES: usize = 5;

/// Where the buttons for a move lie.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Shape {
    /// Beside the notepad, with the hand under both.
    Roomy,
    /// Between the notepad and the hand.
    Narrow,
    /// Above the hand, with the notepad beside both.
    Low,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum MenuShape {
    Across,
    TwoRows,
    List,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Company {
    pub(super) players: usize,
    pub(super) open_hands: bool,
    pub(super) tools: usize,
}

/// Lengths are heights, unless they are named otherwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Layout {
    pub(super) shape: Shape,
    pub(super) menu_shape: MenuShape,
    pub(super) compact: bool,
    pub(super) gap: f64,
    pub(super) bar: f64,
    pub(super) player: f64,
    pub(super) open_hand: f64,
    pub(super) player_columns: usize,
    pub(super) menu: f64,
    /// A meal has no room to say in words what its marks show.
    pub(super) menu_is_terse: bool,
    pub(super) desk: f64,
    pub(super) hand: Size,
    pub(super) card: Size,
    pub(super) card_columns: usize,
    pub(super) notes: usize,
    pub(super) ring: Ring,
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
    /// Each part first gets the least that it can be tapped or read in. Most of what is left
    /// goes to the hand.
    pub(super) fn new(screen: Size, company: Company) -> Layout {
        let (compact, short) = (is_compact(screen), screen.0.min(screen.1));
        let gap = if compact { 3.0 } else { (short * 0.011).clamp(4.0, 12.0).floor() };
        let (width, height) = (screen.0 - 2.0 * gap, screen.1 - 2.0 * gap);
        let stacked = |count: f64, each: f64| count * (each + gap) - gap;
        let shape = match screen {
            (_, ..500.0) => Shape::Low,
            (..596.0, _) => Shape::Narrow,
            _ => Shape::Roomy,
        };

        let prompt_width = width - company.tools as f64 * (TARGET + 1.0);
        let bar = match prompt_width {
            ..300.0 => 56.0,
            _ if compact => TARGET,
            _ => (short * 0.06).clamp(46.0, 64.0).floor(),
        };

        let narrowest_player = match shape {
            Shape::Roomy if height >= 700.0 => 105.0,
            Shape::Roomy if !compact => 90.0,
            Shape::Roomy | Shape::Low => 58.0,
            Shape::Narrow => 74.0,
        };
        let most_columns = (((width + gap) / (narrowest_player + gap)) as usize).max(1);
        let player_rows = company.players.div_ceil(most_columns);
        let open_hand =
            if company.open_hands { (short * 0.034).clamp(15.0, 36.0).floor() } else { 0.0 };
        let player = open_hand + if compact { TARGET } else { (short * 0.085).min(92.0).floor() };

        let verbs = if shape == Shape::Roomy { 0.0 } else { TARGET + gap };
        let rows_left = if shape == Shape::Low { 3.0 } else { 4.0 };
        let room = height - bar - stacked(player_rows as f64, player) - verbs - rows_left * gap;
        let (least_desk, menu_share, desk_share) = match shape {
            Shape::Roomy => (stacked(3.0, TARGET) + 2.0, 0.43, 0.09),
            Shape::Narrow => (LEAST_NOTEPAD, 0.17, 0.2),
            Shape::Low => (0.0, 0.35, 0.0),
        };
        let list = stacked(MEALS, TARGET);
        let (menu_shape, least_menu) = match width {
            _ if width < height && room >= list + least_desk + 2.0 * LEAST_HAND + 20.0 => {
                (MenuShape::List, list)
            }
            ..500.0 => (MenuShape::TwoRows, stacked(2.0, LEAST_MEAL)),
            _ => (MenuShape::Across, LEAST_MEAL + if shape == Shape::Low { 0.0 } else { 30.0 }),
        };
        let spare = (room - least_menu - least_desk - LEAST_HAND).max(0.0);
        let menu = (least_menu + spare * menu_share).floor();
        let desk = (least_desk + spare * desk_share).floor();

        let hand_width = match shape {
            Shape::Low => (width * 0.59).floor(),
            _ => width,
        };
        let hand = (hand_width, room - menu - desk);
        let desk = if shape == Shape::Low { hand.1 + verbs } else { desk };
        let notepad_width = if shape == Shape::Low { width - hand_width } else { width } - 60.0;
        let menu_is_terse = match menu_shape {
            MenuShape::Across => menu < 76.0 || width < 640.0,
            MenuShape::TwoRows => menu < 152.0 || width < 380.0,
            MenuShape::List => false,
        };
        let (card, card_columns) = cards(hand, gap);
        let is_across = menu_shape == MenuShape::Across && !menu_is_terse;
        let under_bar = (width, height - bar - gap);
        Layout {
            shape,
            menu_shape,
            compact,
            gap,
            bar,
            player,
            open_hand,
            player_columns: company.players.div_ceil(player_rows.max(1)),
            menu,
            menu_is_terse,
            desk,
            hand,
            card,
            card_columns,
            notes: ((notepad_width * desk / NOTE) as usize).clamp(2, MOST_NOTES),
            ring: Ring::new(
                under_bar,
                company.players,
                (player, gap),
                compact,
                is_across.then_some(menu),
            ),
            showdown: Showdown::new(under_bar, company.players),
        }
    }
}

/// One row of cards in their true shape, or on a phone two rows of squarer ones if those are larger.
fn cards(hand: Size, gap: f64) -> (Size, usize) {
    let in_rows = |rows: usize, flattest: f64| {
        let columns = MOST_CARDS / rows;
        let cell = (hand.0 / columns as f64 - gap - 2.0, hand.1 / rows as f64 - CARD_MARGIN);
        let width = cell.0.min(cell.1 / flattest).floor().max(0.0);
        ((width, cell.1.min(width * CARD).floor()), columns)
    };
    let (one, two) = (in_rows(1, CARD), in_rows(2, 0.85));
    let area = |((width, height), _): (Size, usize)| width * height;
    if one.0.0 < 90.0 && two.0.1 >= 60.0 && area(two) > area(one) { two } else { one }
}

#[test]
fn on_every_screen_all_fits_and_is_large_enough_to_tap() {
    let tables = (2..=8).flat_map(|players| {
        [(false, 4), (true, 4), (true, 0)].map(|(open_hands, tools)| Company {
            players,
            open_hands,
            tools,
        })
    });
    for company in tables {
        for screen in crate::widgets::room::every_screen() {
            let (it, case) = (Layout::new(screen, company), (screen, company));
            let rows = company.players.div_ceil(it.player_columns) as f64;
            let lower = match it.shape {
                Shape::Roomy => it.desk + it.gap + it.hand.1,
                Shape::Narrow => it.desk + TARGET + 2.0 * it.gap + it.hand.1,
                Shape::Low => TARGET + it.gap + it.hand.1,
            };
            let used = it.bar + rows * (it.player + it.gap) + it.menu + lower + 4.0 * it.gap;
            assert!((used - screen.1).abs() < 0.01, "{case:?}");

            let card_rows = (MOST_CARDS / it.card_columns) as f64;
            assert!(it.card.0.min(it.card.1) >= TARGET, "{case:?}");
            assert!(it.card.0 * it.card_columns as f64 <= it.hand.0, "{case:?}");
            assert!(it.card.1 * card_rows <= it.hand.1, "{case:?}");
            assert!(screen.0 / it.player_columns as f64 - 2.0 * it.gap >= TARGET, "{case:?}");
            assert!(it.player.min(it.bar) >= TARGET && it.desk >= LEAST_NOTEPAD, "{case:?}");
            assert!(it.shape != Shape::Low || screen.0 - it.hand.0 >= 200.0, "{case:?}");
        }
    }
}

#[test]
fn on_a_tablet_the_menu_stays_as_it_is_under_the_cover() {
    for screen in [(1020.0, 764.0), (1176.0, 816.0), (1276.0, 796.0)] {
        let layout = Layout::new(screen, Company { players: 6, open_hands: false, tools: 4 });
        assert_eq!(layout.ring.menu, layout.menu, "{screen:?}");
    }
}
