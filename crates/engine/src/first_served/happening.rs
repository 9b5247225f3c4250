use protocol::Seats;
use protocol::first_served::Event;

/// An event with its cards still in it. The only way to read it is as some audience saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Happening(pub(super) Event);

impl Happening {
    /// The event with only the cards that passed through the hands of `audience`.
    pub fn seen_by(self, audience: Seats) -> Event {
        let mut event = self.0;
        match &mut event {
            Event::Drew { seat, card } | Event::Discarded { seat, card } => {
                *card = card.filter(|_| audience.contains(*seat));
            }
            Event::Dropped { seat, cards } => *cards = cards.filter(|_| audience.contains(*seat)),
            Event::Took { seat, from: other, card }
            | Event::Gave { seat, to: other, card }
            | Event::Passed { seat, to: other, card } => {
                *card = card.filter(|_| audience.contains(*seat) || audience.contains(*other));
            }
            Event::Dealt { .. }
            | Event::Played { .. }
            | Event::Reshuffled
            | Event::Skipped { .. }
            | Event::CalledWrong { .. }
            | Event::Won(_) => {}
        }
        event
    }
}
