//! Where a card that is being carried may be let go, and which taps that stands for.

use protocol::Seat;
use protocol::first_served::{Action, Meal, MixUp, Stage};

use super::situation::Situation;
use super::targets::{Target, Verb};

/// Where a card can be let go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Spot {
    Hand,
    Saucer,
    Discards,
    Seat(Seat),
    Meal(Meal),
    /// Anywhere else.
    Counter,
}

impl Spot {
    /// Its `data-drop`.
    pub(super) fn name(self) -> String {
        match self {
            Spot::Hand => "hand".to_owned(),
            Spot::Saucer => "saucer".to_owned(),
            Spot::Discards => "discards".to_owned(),
            Spot::Seat(seat) => format!("seat-{}", seat.index()),
            Spot::Meal(meal) => <&str>::from(meal).to_owned(),
            Spot::Counter => "counter".to_owned(),
        }
    }
}

/// Each with the taps that it stands for. Of two for one spot, the first counts.
pub(super) type Drops = Vec<(Spot, Vec<Target>)>;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Carried {
    /// In the sorted hand.
    pub(super) place: usize,
    /// Its slot in the fan, and the one that it is over.
    pub(super) from: usize,
    pub(super) to: usize,
}

impl Carried {
    /// The other cards make room for it.
    pub(super) fn slot_of(self, index: usize) -> usize {
        match index {
            _ if self.from < index && index <= self.to => index - 1,
            _ if self.to <= index && index < self.from => index + 1,
            _ => index,
        }
    }
}

/// For the card at `place` in the hand.
pub(super) fn drops(now: &Situation, place: usize) -> Drops {
    let (card, players) = (Target::Card(place), now.play.players.len());
    let Some(holder) = now.play.actor else { return Vec::new() };
    let saucer = now.can_set_aside().then_some(Spot::Saucer);
    let mut drops =
        Vec::from_iter(saucer.into_iter().chain([Spot::Hand]).map(|it| (it, Vec::new())));
    if now.board.view.stage == Stage::Drop && now.picker.can_begin(&[card]) {
        // The first card waits, picked, for the second.
        let other = now.picker.picked.iter().copied().rfind(|&other| other != card);
        let taps = other.map_or(vec![card], |other| vec![other, card, Target::Button(Verb::Drop)]);
        drops.extend([Spot::Discards, Spot::Counter].map(|spot| (spot, taps.clone())));
        return drops;
    }
    let play = vec![card, Target::Button(Verb::Play)];
    drops.extend(now.picker.can_begin(&play).then_some((Spot::Counter, play)));
    let left = Spot::Seat(holder.left(players));
    for (path, action) in now.picker.paths.iter().filter(|(path, _)| path.first() == Some(&card)) {
        let (spots, taps) = match (*action, &path[..], now.board.view.stage) {
            (_, &[_, Target::Seat(seat), ..], _) => (vec![Spot::Seat(seat)], &path[..2]),
            (_, &[_, Target::Meal(meal), ..], _) => (vec![Spot::Meal(meal)], &path[..2]),
            (Action::Discard(_), ..) => (vec![Spot::Discards, Spot::Counter], &path[..]),
            (Action::Give(_), _, Stage::Give(to)) => {
                (vec![Spot::Seat(to), Spot::Counter], &path[..])
            }
            (Action::Pass(_) | Action::Play(MixUp::PlateDrop), ..) => {
                (vec![left, Spot::Counter], &path[..])
            }
            _ => (Vec::new(), &path[..]),
        };
        drops.extend(spots.into_iter().map(|spot| (spot, taps.to_vec())));
    }
    drops
}

#[test]
fn on_the_counter_a_mix_up_is_played_and_any_other_card_is_discarded() {
    use protocol::first_served::Card;
    let verbs = |card: Card| {
        let hold = |play: &mut protocol::Play| {
            let protocol::Board::FirstServed(board) = &mut play.board else { unreachable!() };
            board.view.hand.as_mut().unwrap().cards = vec![card];
            board.actions = vec![Action::Discard(card), Action::Play(MixUp::PlateDrop)];
        };
        let drops = super::situation::sample(|it| it.can_set_aside, hold, |now| drops(now, 0));
        [Spot::Counter, Spot::Discards]
            .map(|spot| drops.iter().find(|it| it.0 == spot).unwrap().1[1])
    };
    assert_eq!(verbs(Card::PLATE_DROP), [Verb::Play, Verb::Discard].map(Target::Button));
    assert_eq!(verbs(rig::diner::RICE), [Verb::Discard; 2].map(Target::Button));
}
