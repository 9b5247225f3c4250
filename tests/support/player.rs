//! Plays at a table through its requests alone, as the screen does.

#![allow(dead_code)]

use protocol::bell::{Batch, Press};
use protocol::first_served::Stage;
use protocol::{
    Board, Colour, GameKind, Level, Millis, Move, Options, Play, Player, Request, Seat, Setup,
    Symbol,
};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use strum::VariantArray;

/// People come first, and then cooks.
pub(crate) fn setup(game: GameKind, people: usize, bots: usize) -> Setup {
    let players = (0..people + bots).map(|seat| Player {
        name: format!("P{seat}"),
        colour: Colour::VARIANTS[seat],
        symbol: Symbol::VARIANTS[seat],
        bot: (seat >= people).then_some(Level::Cook),
        stand_in: None,
        head_start: Millis::ZERO,
    });
    Setup {
        game,
        players: players.collect(),
        first: Some(Seat::FIRST),
        options: Options::default(),
    }
}

/// Any move that takes the game or round on, or `None` once it has been won. Each person rings
/// wrong on one roll in fifty.
pub(crate) fn random_request(play: &Play, rng: &mut impl Rng) -> Option<Request> {
    let r#move = match &play.board {
        _ if play.wake_in.is_some() => Move::Wake,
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
pub(crate) fn endless_request(play: &Play, rng: &mut impl Rng) -> Option<Request> {
    match &play.board {
        Board::FirstServed(board) if matches!(board.view.stage, Stage::RoundOver(_)) => {
            Some(Request::Move { step: play.step, r#move: Move::NextRound })
        }
        _ => random_request(play, rng),
    }
}
