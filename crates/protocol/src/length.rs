//! How long a game is, and about how many minutes that takes.

use crate::orders_up::usual_checks;
use crate::{GameKind, Setup, word};

/// The simulator's median turns among cooks, for each length, from two players up. Its tests
/// keep them true.
const ROLLS: [[u16; 3]; 5] =
    [[30, 55, 77], [37, 70, 100], [32, 44, 83], [35, 51, 96], [39, 57, 109]];
const DRAWS: [[u16; 3]; 7] = [
    [18, 46, 78],
    [21, 65, 115],
    [25, 82, 153],
    [24, 86, 166],
    [26, 100, 201],
    [25, 104, 213],
    [26, 117, 245],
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

    /// The rolls of a game or the draws of a match, if the game is for so many.
    pub fn turns(self, game: GameKind, players: usize) -> Option<u16> {
        let by_players = if game == GameKind::OrdersUp { &ROLLS[..] } else { &DRAWS };
        Some(by_players.get(players.checked_sub(*game.players().start())?)?[self as usize])
    }

    /// What a person's turn and a bot's are taken to last.
    pub fn seconds_a_turn(game: GameKind) -> (u16, u16) {
        match game {
            GameKind::OrdersUp => (8, 5),
            GameKind::FirstServed => (10, 1),
        }
    }

    /// Rounded up.
    pub fn minutes(self, setup: &Setup) -> Option<u32> {
        let (players, (person, bot)) = (&setup.players, Length::seconds_a_turn(setup.game));
        let turns = u32::from(self.turns(setup.game, players.len())?);
        let each =
            players.iter().map(|player| u32::from(if player.is_bot() { bot } else { person }));
        Some((turns * each.sum::<u32>()).div_ceil(60 * players.len() as u32))
    }

    fn target(self) -> u8 {
        self as u8 + 1
    }
}

#[test]
fn minutes_are_turns_at_each_players_own_speed() {
    use crate::{Options, Player, Portrait, Regular, Role};
    let minutes = |bots: usize| {
        let guest = Player { role: Role::Guest(Portrait::Fox), ..Regular::Dot.player() };
        let player = |seat| if seat < bots { Regular::Dot.player() } else { guest.clone() };
        let (game, players) = (GameKind::FirstServed, (0..4).map(player).collect());
        Length::Usual.minutes(&Setup { game, players, first: None, options: Options::default() })
    };
    assert_eq!([minutes(0), minutes(3)], [Some(14), Some(5)]);
}
