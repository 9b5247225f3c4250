//! How the regulars take what the whole table has just seen. No hand has a say in it.

use protocol::first_served::{self as fs, MixUp};
use protocol::orders_up::{self as ou, Face};
use protocol::{Board, Play, Seat};

use crate::widgets::Mood;

/// What an event of this turn, or in First Served of this or the last, means for `seat`.
pub(super) fn mood(play: &Play, seat: Seat) -> Option<Mood> {
    play.players.get(seat.index())?.bot?;
    match &play.board {
        Board::OrdersUp(board) => {
            let turn =
                board.log.iter().rev().take_while(|it| !matches!(it, ou::Event::Rolled { .. }));
            turn.copied().find_map(|event| with_tiles(event, seat))
        }
        Board::FirstServed(board) => {
            let turns = board.log.rsplit(|it| matches!(it, fs::Event::Drew { .. })).take(2);
            let events = turns.flat_map(|turn| turn.iter().rev());
            events.copied().find_map(|event| with_cards(event, seat, play.players.len()))
        }
    }
}

fn glad_if(has_won: bool) -> Option<Mood> {
    Some(if has_won { Mood::Glad } else { Mood::Glum })
}

fn with_tiles(event: ou::Event, me: Seat) -> Option<Mood> {
    use ou::Event::*;
    match event {
        Ended(outcome) => glad_if(outcome.winners.contains(me)),
        RaceWon(verdict) => glad_if(verdict.winner == me),
        Rang(ring) if ring.seat == me && ring.mistake.is_some() => Some(Mood::Glum),
        Traded { seat, with, .. } if [seat, with].contains(&me) => glad_if(seat == me),
        Drew { seat, fits, .. } if seat == me => glad_if(fits),
        Took { seat, .. } | Landed { seat, face: Face::FreeMeal } if seat == me => Some(Mood::Glad),
        GaveBack { seat, .. } | Landed { seat, face: Face::Break } if seat == me => {
            Some(Mood::Glum)
        }
        _ => None,
    }
}

fn with_cards(event: fs::Event, me: Seat, players: usize) -> Option<Mood> {
    match event {
        fs::Event::Won(win) => glad_if(win.seat == me),
        fs::Event::Skipped { seat } if seat == me => Some(Mood::Glum),
        fs::Event::Played { seat, .. } if seat == me => Some(Mood::Glad),
        fs::Event::Played { seat, mix_up } => match mix_up {
            MixUp::IngredientSwap(victim) | MixUp::HealthInspection(victim) => Some(victim),
            MixUp::PlateDrop => Some(seat.left(players)),
            _ => None,
        }
        .and_then(|victim| (victim == me).then_some(Mood::Glum)),
        _ => None,
    }
}

#[test]
fn a_bot_minds_a_mix_up_for_a_turn_and_never_its_own_cards() {
    let mut play = super::samples::find(|play| {
        play.players.len() == 3 && matches!(play.board, Board::FirstServed(_))
    });
    let (person, bot) = (Seat::FIRST, Seat::nth(2, 3));
    let drew = fs::Event::Drew { seat: bot, card: Some(fs::Card::Substitute) };
    let inspected = fs::Event::Played { seat: person, mix_up: MixUp::HealthInspection(bot) };
    let dropped = fs::Event::Played { seat: bot, mix_up: MixUp::PlateDrop };
    let moods = [vec![drew], vec![inspected, drew], vec![inspected, drew, drew], vec![dropped]]
        .map(|log| {
            let Board::FirstServed(board) = &mut play.board else { unreachable!() };
            board.log = log;
            mood(&play, bot)
        });
    assert_eq!(moods, [None, Some(Mood::Glum), None, Some(Mood::Glad)]);
}
