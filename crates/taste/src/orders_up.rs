use engine::orders_up::Race;
use engine::{OrdersUp, Rules};
use protocol::bell::Press;
use protocol::{Refusal, Seat};

use crate::play::{Played, Players, TURN_LIMIT};

/// Plays one game. A turn is one roll, and a judged bell counts as one action.
pub(crate) fn play(lineup: &mut impl Players, mut game: OrdersUp) -> Result<Played, Refusal> {
    let (mut actions, mut events, mut race) = (Vec::new(), Vec::new(), Race::default());
    let mut played = Played::default();
    while played.turns <= TURN_LIMIT {
        events.clear();
        if let Some(face) = game.face_to_judge() {
            let may_ring = game.may_ring();
            race.presses.clear();
            for seat in Seat::all(lineup.count()) {
                let at = lineup.press(seat, face, may_ring.contains(seat));
                race.presses.extend(at.map(|at| Press { seat, at }));
            }
            game.judge(&race, &mut events)?;
            played.turns += 1;
        } else if let Some(seat) = game.awaited().first() {
            actions.clear();
            game.legal(seat, &mut actions);
            let action = lineup.choose(seat, &actions, |bot, chance| {
                if let [only] = actions[..] {
                    return Some(only);
                }
                bots::cast::orders_up(
                    bot,
                    game.kitchen(),
                    seat,
                    &game.view(Some(seat)),
                    &actions,
                    chance,
                )
                .map(|it| it.action)
            });
            game.apply(seat, action.ok_or(Refusal::Illegal)?, &mut events)?;
        } else {
            break;
        }
        played.actions += 1;
    }
    if let Some(outcome) = game.outcome() {
        played.winners = outcome.winners;
        played.kitchen_closed = outcome.kitchen_closed;
    }
    Ok(played)
}
