//! The last few companies that played.

use protocol::{Millis, Player, PlayerId, Regular, Setup};

use crate::family::Family;

/// The family, the cousins, and two more.
const KEPT: usize = 4;

impl Family {
    pub fn note_table(&mut self, mut setup: Setup) {
        if setup.options.fair_bell {
            let people = setup.players.iter_mut().filter(|player| player.person().is_some());
            people.for_each(|player| player.head_start = Millis::ZERO);
        }
        let others = std::mem::replace(&mut self.last_tables, vec![setup]);
        self.add_tables(others);
    }

    /// After those that are here, as far as there is room.
    pub(crate) fn add_tables(&mut self, setups: impl IntoIterator<Item = Setup>) {
        for setup in setups {
            let is_whole =
                setup.players.iter().filter_map(Player::person).all(|id| self.by_id(id).is_some());
            let is_new =
                self.last_tables.iter().all(|ours| self.company(ours) != self.company(&setup));
            if is_whole && is_new && self.last_tables.len() < KEPT {
                self.last_tables.push(setup);
            }
        }
    }

    /// Those that could start now, each company once.
    pub(crate) fn last_tables(&self) -> Vec<Setup> {
        let mut shown = Vec::<Setup>::new();
        for mut setup in self.last_tables.clone() {
            setup.players.iter_mut().for_each(|player| player.id = self.head_id(player.id));
            let is_present = |id| self.by_id(id).is_some_and(|person| person.is_present());
            if setup.players.iter().filter_map(Player::person).all(is_present)
                && game::check_players(&setup.players).is_ok()
                && shown.iter().all(|other| self.company(other) != self.company(&setup))
            {
                self.dress(&mut setup.players);
                shown.push(setup);
            }
        }
        shown
    }

    /// The same for the same players, in any order and for any game. One guest is as another.
    fn company(&self, setup: &Setup) -> Vec<(Option<PlayerId>, Option<Regular>)> {
        let key =
            |player: &Player| (player.person().map(|id| self.head_id(id)), player.role.regular());
        let mut company = Vec::from_iter(setup.players.iter().map(key));
        company.sort();
        company
    }
}
