//! What needs nobody to choose, and how long the table waits before it does that.

use engine::Rules;
use protocol::{Millis, Pace, Seat, first_served as fs, orders_up as ou};

use super::Contest;
use crate::game::{Entry, Game};

impl Contest {
    /// For `Request::Move`, under which a bot's draw is a step of its own.
    pub(crate) fn pause_before_bot(&self, pace: Pace) -> Millis {
        const AFTER_PERSON: i32 = 1700;
        const AFTER_DRAW: i32 = 600;
        const OTHERWISE: i32 = 1100;
        let steady = match self.save.moves.last() {
            _ if self.reversible > 0 => AFTER_PERSON,
            Some(Entry::FirstServed(_, fs::Action::Draw)) => AFTER_DRAW,
            _ => OTHERWISE,
        };
        at_pace(steady, pace)
    }

    /// Three bots' plain turns, after a person's, take three seconds.
    pub(crate) fn pause_before_going_on(&self, pace: Pace) -> Millis {
        const TO_WATCH: i32 = 1600;
        const TO_TAKE_BACK: i32 = 1400;
        const OTHERWISE: i32 = 800;
        let steady = match self.save.moves.last() {
            Some(
                Entry::Race(_)
                | Entry::OrdersUp(_, ou::Action::Trade { .. })
                | Entry::FirstServed(_, fs::Action::Play(_) | fs::Action::Give(_)),
            ) => TO_WATCH,
            _ if self.reversible > 0 => TO_TAKE_BACK,
            _ => OTHERWISE,
        };
        at_pace(steady, pace)
    }

    /// The one thing that `seat` can do, unless it is theirs to do even so (O23, F22).
    pub(crate) fn only_move(&self, seat: Seat) -> Option<Entry> {
        match &self.save.position {
            Game::OrdersUp(game) => {
                let [action] = game.actions(seat)[..] else { return None };
                let is_own = match action {
                    ou::Action::Roll | ou::Action::CheckPlease => true,
                    ou::Action::Trade { .. } | ou::Action::GiveBack { .. } => self.is_tutorial,
                    _ => self.is_tutorial || self.save.more.find_it_yourself,
                };
                (!is_own).then_some(Entry::OrdersUp(seat, action))
            }
            Game::FirstServed(game) => {
                let mut actions = game.actions(seat);
                actions.retain(|action| !matches!(action, fs::Action::Call(_)));
                let [action] = actions[..] else { return None };
                Some(Entry::FirstServed(seat, action))
            }
        }
    }
}

fn at_pace(steady: i32, pace: Pace) -> Millis {
    Millis(match pace {
        Pace::Slow => steady * 2,
        Pace::Steady => steady,
        Pace::Quick => steady / 3,
    })
}
