//! Plays at a table through its requests alone, as the screen does.

use engine::Chance;
use protocol::bell::{Batch, Press};
use protocol::first_served::Stage;
use protocol::first_served::{Card, View};
use protocol::kitchen::{Deck, MealPlan};
use protocol::{Board, FirstServedBoard, Level, Millis, Move, Play, Request, Seat};
use rand::RngExt;
use rand::seq::IndexedRandom;

/// Any move that takes the game or round on, or `None` once it has been won. Each person rings
/// wrong on one roll in fifty.
pub fn random_request(play: &Play, rng: &mut Chance) -> Option<Request> {
    let r#move = match &play.board {
        _ if play.goes_on_in.is_some() => Move::Wake,
        Board::OrdersUp(board) => match &board.bell {
            Some(plan) => {
                let people = Seat::all(play.players.len())
                    .filter(|seat| play.players[seat.index()].played_by().is_none());
                let presses = people.filter_map(|seat| {
                    let rings =
                        plan.is_race && plan.may_ring.contains(seat) || rng.random_ratio(1, 50);
                    rings.then(|| Press { seat, at: Millis(rng.random_range(300..900)) })
                });
                Move::Bell(Batch { presses: presses.collect(), until: Millis(2000) })
            }
            None => Move::OrdersUp(*board.actions.choose(rng)?),
        },
        Board::FirstServed(board) => match board.handover {
            Some(_) if board.view.hand.is_some() => return Some(Request::Cover),
            Some(handover) => Move::Lift(handover.to),
            None => Move::FirstServed(*board.actions.choose(rng)?),
        },
    };
    Some(Request::Move { step: play.step, r#move })
}

/// The same, but on to the next round when one ends.
pub fn endless_request(play: &Play, rng: &mut Chance) -> Option<Request> {
    match &play.board {
        Board::FirstServed(board) if matches!(board.view.stage, Stage::RoundOver(_)) => {
            Some(Request::Move { step: play.step, r#move: Move::NextRound })
        }
        _ => random_request(play, rng),
    }
}

/// As [`random_request`], but a cook chooses the cards, so that a round is soon over.
pub fn keen_request(play: &Play, rng: &mut Chance) -> Option<Request> {
    match &play.board {
        Board::FirstServed(FirstServedBoard { view, actions, handover: None, .. })
            if view.hand.is_some() && !actions.is_empty() && play.goes_on_in.is_none() =>
        {
            let choice =
                bots::first_served::choose(Level::Cook, &deck_for(view), view, &[], actions, rng)?;
            Some(Request::Move { step: play.step, r#move: Move::FirstServed(choice.action) })
        }
        _ => random_request(play, rng),
    }
}

/// A view has the recipes, which are all that a cook reads of the kitchen.
pub fn deck_for(view: &View) -> Deck {
    let mut plan = Deck::diner().plan().clone();
    plan.meals = view.recipes.map(|it| MealPlan {
        meal: it.meal,
        recipe: it.cards.into_iter().filter_map(Card::food).collect(),
    });
    plan.work_out_counts();
    plan.try_into().unwrap()
}
