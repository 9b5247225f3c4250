//! Which moves of a replay are worth jumping to.

use engine::Rules;
use protocol::{Seat, Seats, first_served as fs, orders_up as ou};

use crate::game::{Entry, Game, History};

/// For each move, whether it is a Mix Up, a mistake at the bell, a photo finish or the win, or
/// first brings somebody within one piece of winning.
pub(crate) fn are_big(opening: &Game, moves: &[Entry]) -> Vec<bool> {
    let (mut game, mut been_near) = (opening.clone(), one_away(opening));
    let is_big = |entry| {
        let mut events = History::default();
        let _ = game.perform(entry, &mut events);
        let newly_near = one_away(&game).minus(been_near);
        been_near = been_near.or(newly_near);
        !newly_near.is_empty() || game.winners().is_some() || has_a_stir(&events)
    };
    moves.iter().map(is_big).collect()
}

fn has_a_stir(events: &History) -> bool {
    let with_tiles = |event: &ou::Event| match event {
        ou::Event::Rang(ring) => ring.mistake.is_some(),
        ou::Event::RaceWon(verdict) => verdict.is_photo_finish(),
        _ => matches!(event, ou::Event::Traded { .. }),
    };
    // An Ingredient Swap is over when its card is given.
    let with_cards = |event| match event {
        fs::Event::Played { mix_up, .. } => mix_up.card() != fs::Card::IngredientSwap,
        _ => matches!(event, fs::Event::Gave { .. }),
    };
    events.orders_up.iter().any(with_tiles)
        || events.first_served.iter().map(|event| event.seen_by(Seats::EMPTY)).any(with_cards)
}

fn one_away(game: &Game) -> Seats {
    match game {
        Game::OrdersUp(game) => {
            let view = game.view(None);
            Seat::all(game.players()).filter(|&seat| view.empty_spaces_of(seat) == 1).collect()
        }
        Game::FirstServed(game) => {
            let is_near = |&seat: &Seat| {
                let view = game.view(Some(seat));
                let nearest = view.hand.and_then(|hand| hand.nearest(view.menu.on));
                nearest.is_some_and(|near| near.missing() == 1)
            };
            Seat::all(game.players()).filter(is_near).collect()
        }
    }
}
