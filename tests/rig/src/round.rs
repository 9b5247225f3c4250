//! A round of First Served, and other rounds that one viewer cannot tell from it.

use engine::{Chance, FirstServed, Rules};
use protocol::first_served::{Action, Card, Event, View};
use protocol::{Seat, Seats};
use rand::RngExt;
use serde_json::{Value, from_value, json};

/// A round from just after its deal.
#[derive(Clone)]
pub struct Round {
    pub dealt: Value,
    pub moves: Vec<(Seat, Action)>,
}

impl Round {
    pub fn of(save: &Value) -> Round {
        let entries = save["moves"].as_array().unwrap().iter();
        let mut moves: Vec<(Seat, Action)> =
            entries.map(|entry| from_value(entry["first-served"].clone()).unwrap()).collect();
        let mut game: FirstServed = from_value(save["opening"]["first-served"].clone()).unwrap();
        let (dealer, deal) = moves.remove(0);
        game.apply(dealer, deal, &mut Vec::new()).unwrap();
        Round { dealt: json!(game), moves }
    }

    /// Plays the moves. One that names a card which `swap` has moved names the other in its place.
    fn play(
        &mut self,
        viewer: Option<Seat>,
        swap: [Card; 2],
    ) -> Option<(FirstServed, (View, Vec<Event>))> {
        let mut game: FirstServed = from_value(self.dealt.clone()).unwrap();
        game.validate().ok()?;
        let other = |card| swap.iter().position(|&one| one == card).map_or(card, |at| swap[1 - at]);
        let mut events = Vec::new();
        for (seat, action) in &mut self.moves {
            if game.apply(*seat, *action, &mut events).is_err() {
                *action = match *action {
                    _ if Some(*seat) == viewer => return None,
                    Action::Discard(card) => Action::Discard(other(card)),
                    Action::Pass(card) => Action::Pass(other(card)),
                    Action::Give(card) => Action::Give(other(card)),
                    _ => return None,
                };
                game.apply(*seat, *action, &mut events).ok()?;
            }
        }
        let seen = events.iter().map(|event| event.seen_by(Seats::from_iter(viewer))).collect();
        let view = game.view(viewer);
        Some((game, (view, seen)))
    }

    /// Swaps cards, and changes the chance to come, wherever `viewer`, or with `None` the whole
    /// table, could not tell.
    pub fn redealt(&self, viewer: Option<Seat>, rng: &mut Chance) -> Round {
        let mut round = self.clone();
        let (game, known) = round.play(viewer, [crate::diner::BUN; 2]).unwrap();
        let others = Seat::all(game.players()).filter(|&seat| Some(seat) != viewer);
        let hands = others
            .flat_map(|seat| (0..5).map(move |place| format!("/hands/{}/{place}", seat.index())));
        let deck =
            (0..self.dealt["deck"].as_array().unwrap().len()).map(|place| format!("/deck/{place}"));
        let places: Vec<String> = hands.chain(deck).collect();
        for attempt in 0..60 {
            let mut trial = round.clone();
            let two = [(); 2].map(|()| &places[rng.random_range(0..places.len())]);
            let cards = two.map(|place| trial.dealt.pointer(place).unwrap().clone());
            for (place, card) in two.iter().zip(cards.iter().rev()) {
                *trial.dealt.pointer_mut(place).unwrap() = card.clone();
            }
            if attempt == 0 {
                trial.dealt["chance"]["used"] = json!(12345);
            }
            let swap = cards.map(|card| from_value(card).unwrap());
            if trial.play(viewer, swap).is_some_and(|(_, seen)| seen == known) {
                round = trial;
            }
        }
        round
    }

    pub fn write_into(mut self, save: &mut Value) {
        let (position, _) = self.play(None, [crate::diner::BUN; 2]).unwrap();
        save["opening"]["first-served"] = self.dealt;
        save["position"]["first-served"] = json!(position);
        save["moves"] = self.moves.iter().map(|entry| json!({"first-served": entry})).collect();
    }
}
