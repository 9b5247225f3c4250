//! What a player may choose.

use protocol::first_served::{Action, Card, HAND_SIZE, Meals, MixUp};
use protocol::{Hindrance, Piece, Seat, Seats};

use super::{FirstServed, Phase};
use crate::Rules;

impl FirstServed {
    /// The choices of an awaited seat, calls aside.
    pub(super) fn offer(&self, seat: Seat, actions: &mut Vec<Action>) {
        let kinds = self.hand(seat).kinds();
        match self.phase {
            Phase::Deal => actions.extend(self.menus().map(Action::Deal)),
            Phase::Draw => actions.push(Action::Draw),
            Phase::Discard => {
                for card in kinds {
                    actions.push(Action::Discard(card));
                    self.each_play(card, |mix_up| actions.push(Action::Play(mix_up)));
                }
            }
            Phase::Pick { .. } => actions.extend((0..HAND_SIZE as u8).map(Action::Pick)),
            Phase::Give { .. } => actions.extend(kinds.map(Action::Give)),
            Phase::Drop => {
                for first in kinds.clone() {
                    let seconds =
                        kinds.clone().filter(|&second| self.can_drop(seat, first, second));
                    actions.extend(seconds.map(|second| Action::Drop(first, second)));
                }
            }
            Phase::Pass { .. } => actions.extend(kinds.map(Action::Pass)),
            Phase::Call { .. } | Phase::Won(_) => {}
        }
    }

    /// Whether `legal` would list `action`, without making the list.
    pub(super) fn allows(&self, seat: Seat, action: Action) -> bool {
        let holds = |card| self.hand(seat).count(card) > 0;
        match (self.phase, action) {
            (_, Action::Call(meal)) => self.callable(seat).contains(meal),
            _ if !self.awaited().contains(seat) => false,
            _ if self.helpers.contains(seat) => self.sensible(seat).contains(&action),
            (Phase::Deal, Action::Deal(menu)) => {
                menu.len() >= self.fewest_meals() && menu.minus(self.kitchen.meals()).is_empty()
            }
            (Phase::Draw, Action::Draw) => true,
            (Phase::Discard, Action::Discard(card))
            | (Phase::Give { .. }, Action::Give(card))
            | (Phase::Pass { .. }, Action::Pass(card)) => holds(card),
            (Phase::Discard, Action::Play(mix_up)) => {
                let mut offered = false;
                self.each_play(mix_up.card(), |play| offered |= play == mix_up);
                offered && holds(mix_up.card())
            }
            (Phase::Pick { .. }, Action::Pick(place)) => usize::from(place) < HAND_SIZE,
            (Phase::Drop, Action::Drop(first, second)) => self.can_drop(seat, first, second),
            _ => false,
        }
    }

    /// The Mix Ups that `seat` may discard now but cannot play, or only to no effect, and the cards
    /// that a helper must keep.
    pub fn hindrances(&self, seat: Seat) -> Vec<(Piece, Hindrance)> {
        let offered = if self.helpers.contains(seat) { self.actions(seat) } else { Vec::new() };
        let spare = Vec::from_iter(offered.into_iter().flat_map(Action::spends));
        let hindrance = |card| {
            if !spare.is_empty() && !spare.contains(&card) {
                return Some((Piece::Card(card), Hindrance::CardNeeded));
            }
            if self.phase != Phase::Discard || seat != self.turn {
                return None;
            }
            let mut play = None;
            self.each_play(card, |mix_up| play = Some(mix_up));
            let why = match (card, play) {
                (Card::HEALTH_INSPECTION, None) => Hindrance::AllInspected,
                (Card::MENU_SWAP | Card::EIGHTY_SIX, None) => Hindrance::LastMeal,
                (_, Some(MixUp::Restock(None))) => Hindrance::NothingToRestock,
                _ => return None,
            };
            Some((Piece::Card(card), why))
        };
        self.hand(seat).kinds().filter_map(hindrance).collect()
    }

    /// The meals that `seat` may name now (F15, F17).
    pub(super) fn callable(&self, seat: Seat) -> Meals {
        match self.phase {
            Phase::Call { seat: caller } if caller == seat => self.matches(seat),
            Phase::Draw | Phase::Discard
                if self.must_spot(seat)
                    && seat.index() < self.players()
                    && !self.called_wrong.contains(seat) =>
            {
                self.menu.on
            }
            _ => Meals::default(),
        }
    }

    /// F2
    pub(super) fn fewest_meals(&self) -> usize {
        match self.players() {
            ..=4 => 3,
            5 | 6 => 4,
            _ => 5,
        }
    }

    fn menus(&self) -> impl Iterator<Item = Meals> {
        let all = self.kitchen.meals();
        let subset = move |bits: u32| {
            let chosen = all.iter().enumerate().filter(|(place, _)| bits >> place & 1 == 1);
            chosen.map(|(_, meal)| meal).collect()
        };
        (0..1 << all.len())
            .filter(|bits: &u32| bits.count_ones() as usize >= self.fewest_meals())
            .map(subset)
    }

    fn can_drop(&self, seat: Seat, first: Card, second: Card) -> bool {
        let hand = self.hand(seat);
        first <= second
            && hand.count(first) > 0
            && hand.count(second) > usize::from(first == second)
    }

    /// Visits each way in which the active player could play `card` (F7 to F13).
    fn each_play(&self, card: Card, mut visit: impl FnMut(MixUp)) {
        if !card.is_mix_up() {
            return;
        }
        let menu = self.menu;
        let others = Seats::from_iter(Seat::all(self.players())).without(self.turn);
        let removable = if menu.on.len() > 1 { menu.on } else { Meals::default() };
        let unused = || menu.unused(self.kitchen.meals());
        match card {
            Card::MENU_SWAP if unused().is_empty() => {
                removable.iter().for_each(|off| visit(MixUp::MenuSwap { off, on: None }));
            }
            Card::MENU_SWAP => {
                for off in menu.on.iter() {
                    unused().iter().for_each(|on| visit(MixUp::MenuSwap { off, on: Some(on) }));
                }
            }
            Card::EIGHTY_SIX => removable.iter().map(MixUp::EightySix).for_each(visit),
            Card::RESTOCK if menu.eighty_sixed.is_empty() => visit(MixUp::Restock(None)),
            Card::RESTOCK => menu.eighty_sixed.iter().map(Some).map(MixUp::Restock).for_each(visit),
            Card::INGREDIENT_SWAP => others.iter().map(MixUp::IngredientSwap).for_each(visit),
            Card::PLATE_DROP => visit(MixUp::PlateDrop),
            Card::CHEFS_SPECIAL => visit(MixUp::ChefsSpecial),
            Card::HEALTH_INSPECTION => {
                others.minus(self.skipped).iter().map(MixUp::HealthInspection).for_each(visit);
            }
            _ => {}
        }
    }
}
