use protocol::Seat;
use protocol::first_served::{Card, Event, MixUp};
use protocol::kitchen::KINDS;

const FRESH_CARD: f32 = 0.25;
const SETBACK: f32 = 0.4;
const MEAL_LOST: f32 = 0.7;

/// Some cards, counted by kind.
struct Counts([u8; KINDS]);

impl Default for Counts {
    fn default() -> Counts {
        Counts([0; KINDS])
    }
}

impl Counts {
    fn count(&self, card: Card) -> u8 {
        self.0[card.index()]
    }

    fn add(&mut self, card: Card) {
        self.0[card.index()] = self.count(card).saturating_add(1);
    }

    fn remove(&mut self, card: Card) {
        self.0[card.index()] = self.count(card).saturating_sub(1);
    }
}

/// What one seat has seen of this round.
#[derive(Default)]
pub(super) struct Memory {
    /// Cards seen going to the discards since they were last shuffled.
    discarded: Counts,
    /// Cards seen going to other hands, and not seen coming back.
    given: Counts,
    /// A guess, from 0 to 1, at how much each seat has to lose. Fresh cards raise it, and setbacks
    /// lower it.
    ripeness: [f32; Seat::LIMIT],
    /// The card just taken blind.
    pub(super) taken: Option<Card>,
}

impl Memory {
    pub(super) fn of(me: Seat, events: &[Event]) -> Memory {
        let mut memory = Memory::default();
        for &event in events {
            match event {
                Event::Reshuffled => memory.discarded = Counts::default(),
                Event::Drew { seat, .. } => memory.look(seat),
                Event::Discarded { card: Some(card), .. } => memory.discarded.add(card),
                Event::Dropped { seat, cards } => {
                    cards.into_iter().flatten().for_each(|card| memory.discarded.add(card));
                    memory.ripeness[seat.index()] *= SETBACK;
                }
                Event::Played { seat, mix_up: MixUp::MenuSwap { .. } | MixUp::EightySix(_) } => {
                    let others = Seat::all(Seat::LIMIT).filter(|&other| other != seat);
                    others.for_each(|other| memory.ripeness[other.index()] *= MEAL_LOST);
                }
                Event::Took { seat: to, from, card } => {
                    memory.moved(me, from, to, card);
                    memory.look(to);
                    memory.ripeness[from.index()] *= SETBACK;
                    memory.taken = card;
                }
                Event::Gave { seat: from, to, card } | Event::Passed { seat: from, to, card } => {
                    memory.moved(me, from, to, card);
                }
                _ => {}
            }
        }
        memory
    }

    /// How many copies of `card` are known to be out of the deck, other than in the seat's hand.
    pub(super) fn out_of_deck(&self, card: Card) -> u8 {
        self.discarded.count(card).saturating_add(self.given.count(card))
    }

    pub(super) fn ripeness(&self, seat: Seat) -> f32 {
        self.ripeness[seat.index()]
    }

    fn look(&mut self, seat: Seat) {
        self.ripeness[seat.index()] += FRESH_CARD * (1.0 - self.ripeness(seat));
    }

    fn moved(&mut self, me: Seat, from: Seat, to: Seat, card: Option<Card>) {
        match card {
            Some(card) if from == me => self.given.add(card),
            Some(card) if to == me => self.given.remove(card),
            _ => {}
        }
    }
}
