//! How long a game is, and about how many minutes that takes.

use crate::kitchen::Tally;
use crate::orders_up::usual_checks;
use crate::{GameKind, Setup, word};

/// The simulator's turns among cooks, for each length, from two players up: one game in ten is
/// shorter than the first figure, and one longer than the second. Its tests keep them true.
const ROLLS: [[(u16, u16); 3]; 5] = [
    [(19, 42), (40, 69), (59, 94)],
    [(25, 52), (51, 88), (75, 124)],
    [(19, 46), (29, 60), (60, 106)],
    [(21, 51), (34, 68), (70, 123)],
    [(23, 55), (38, 76), (80, 143)],
];
const DRAWS: [[(u16, u16); 3]; 7] = [
    [(7, 34), (25, 76), (47, 116)],
    [(8, 41), (33, 105), (68, 171)],
    [(9, 47), (42, 135), (89, 229)],
    [(8, 46), (43, 144), (95, 252)],
    [(8, 51), (48, 171), (113, 307)],
    [(7, 50), (48, 183), (116, 331)],
    [(8, 54), (53, 210), (132, 389)],
];

#[apply(word!)]
#[derive(Default)]
pub enum Length {
    Quick,
    #[default]
    Usual,
    Long,
}

impl Length {
    /// The nearest length to a set-up's. A match with no end has none.
    pub fn of(setup: &Setup) -> Option<Length> {
        let (chosen, usual) = match setup.game {
            GameKind::OrdersUp if setup.options.on_the_house => return Some(Length::Quick),
            GameKind::OrdersUp => {
                let usual = usual_checks(setup.players.len());
                (setup.options.checks.unwrap_or(usual), usual)
            }
            GameKind::FirstServed => (setup.options.target?, Length::Usual.target()),
        };
        Some(match chosen.cmp(&usual) {
            std::cmp::Ordering::Less => Length::Quick,
            std::cmp::Ordering::Equal => Length::Usual,
            std::cmp::Ordering::Greater => Length::Long,
        })
    }

    /// Gives a set-up this length, for the players that it has (O2, F18).
    pub fn apply(self, setup: &mut Setup) {
        match setup.game {
            GameKind::OrdersUp => {
                let checks = usual_checks(setup.players.len()) + self as u8 - 1;
                (setup.options.checks, setup.options.on_the_house) =
                    (Some(checks.max(1)), checks == 0);
            }
            GameKind::FirstServed => setup.options.target = Some(self.target()),
        }
    }

    /// The rolls or draws that eight games in ten lie between, if the game is for so many.
    pub fn turns(self, game: GameKind, players: usize) -> Option<(u16, u16)> {
        let by_players = if game == GameKind::OrdersUp { &ROLLS[..] } else { &DRAWS };
        Some(by_players.get(players.checked_sub(*game.players().start())?)?[self as usize])
    }

    /// What a person's turn and a bot's are taken to last.
    fn seconds_a_turn(game: GameKind) -> (u16, u16) {
        match game {
            GameKind::OrdersUp => (8, 5),
            GameKind::FirstServed => (10, 1),
        }
    }

    /// The same in minutes, rounded outwards. Another kitchen's games are as much longer than the
    /// Diner's as they were in its `tasting`.
    pub fn minutes(self, setup: &Setup, tasting: Option<&Tally>) -> Option<(u32, u32)> {
        let (players, (person, bot)) = (&setup.players, Length::seconds_a_turn(setup.game));
        let tasted = if setup.game.has_rounds() { Length::Quick } else { Length::Usual };
        let (usual, (fewest, most)) =
            (tasted.turns(setup.game, players.len())?, self.turns(setup.game, players.len())?);
        let [fewest, most] =
            [(fewest, usual.0, 10), (most, usual.1, 90)].map(|(turns, usual, percent)| {
                tasting.map_or(turns.into(), |it| {
                    u32::from(turns) * it.turns(percent) / u32::from(usual)
                })
            });
        let each =
            players.iter().map(|player| u32::from(if player.is_bot() { bot } else { person }));
        Some(in_minutes((fewest, most), each.sum(), players.len()))
    }

    /// Those that eight in ten of a tasting's games would take people.
    pub fn minutes_tasted(game: GameKind, tasting: &Tally) -> (u32, u32) {
        in_minutes((tasting.turns(10), tasting.turns(90)), Length::seconds_a_turn(game).0.into(), 1)
    }

    fn target(self) -> u8 {
        self as u8 + 1
    }
}

/// `seconds` are those of one turn for each of the `players`.
fn in_minutes((fewest, most): (u32, u32), seconds: u32, players: usize) -> (u32, u32) {
    let minute = 60 * players as u32;
    let shortest = (fewest * seconds / minute).max(1);
    (shortest, (most * seconds).div_ceil(minute).max(shortest + 1))
}

#[test]
fn minutes_are_turns_at_each_players_own_speed() {
    use crate::{Options, Player, Portrait, Regular, Role};
    let minutes = |bots: usize| {
        let guest = Player { role: Role::Guest(Portrait::Fox), ..Regular::Dot.player() };
        let player = |seat| if seat < bots { Regular::Dot.player() } else { guest.clone() };
        let (game, players) = (GameKind::FirstServed, (0..4).map(player).collect());
        Length::Usual
            .minutes(&Setup { game, players, first: None, options: Options::default() }, None)
    };
    assert_eq!([minutes(0), minutes(3)], [Some((7, 23)), Some((2, 8))]);
}
