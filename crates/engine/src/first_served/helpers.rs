//! The little helpers, who are offered only what is sensible (F28).

use protocol::Seat;
use protocol::first_served::Action;

use super::FirstServed;

impl FirstServed {
    /// Whether `seat` has to spot its own meal (F17).
    pub(super) fn must_spot(&self, seat: Seat) -> bool {
        self.spot_it_yourself && !self.helpers.contains(seat)
    }

    /// The choices that leave a helper's hand as near to a meal as any does.
    pub(super) fn sensible(&self, seat: Seat) -> Vec<Action> {
        let mut actions = Vec::new();
        self.offer(seat, &mut actions);
        let best = actions.iter().map(|&action| self.prospects(seat, action)).max();
        actions.retain(|&action| Some(self.prospects(seat, action)) == best);
        actions
    }

    /// How much of its nearest meal the hand would cover after `action`, and for how many meals.
    fn prospects(&self, seat: Seat, action: Action) -> (u8, usize) {
        let (mut hand, mut menu) = (self.hand(seat).clone(), self.menu.on);
        action.spends().for_each(|card| hand.remove(card));
        if let Action::Play(mix_up) = action {
            menu = mix_up.menu_after(menu);
        }
        let covered = || menu.iter().map(|meal| hand.nearness(&self.kitchen, meal).covered);
        let most = covered().max().unwrap_or(0);
        (most, covered().filter(|&it| it == most).count())
    }
}
