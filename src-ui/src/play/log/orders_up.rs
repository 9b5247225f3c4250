use protocol::orders_up::{Event, Outcome};
use protocol::{Millis, Play};

use crate::play::{name, names};
use crate::text::{seconds, t, word};

pub(crate) fn describe(play: &Play, event: Event) -> String {
    let who = |seat| name(play, seat);
    match event {
        Event::Served { tile, .. } => t!("log-served", tile = word::tile(tile)),
        Event::Rolled { seat } => t!("log-rolled", name = who(seat)),
        Event::Landed { seat, face } => {
            t!("log-landed", name = who(seat), face = word::face(face))
        }
        Event::Rang(ring) => match ring.mistake {
            Some(mistake) => word::log_mistake(mistake, who(ring.seat)),
            None if ring.head_start == Millis::ZERO => {
                t!("log-rang", name = who(ring.seat), time = seconds(ring.at))
            }
            None => t!(
                "log-rang-ahead",
                name = who(ring.seat),
                time = seconds(ring.at),
                start = seconds(ring.head_start)
            ),
        },
        Event::RaceWon(verdict) => match verdict.margin {
            _ if verdict.fastest.len() > 1 => {
                t!("log-dead-heat", name = who(verdict.winner), count = verdict.fastest.len())
            }
            Some(margin) if verdict.is_photo_finish() => {
                t!("log-photo-finish", name = who(verdict.winner), time = seconds(margin))
            }
            Some(margin) => t!("log-won-by", name = who(verdict.winner), time = seconds(margin)),
            None => t!("log-won-race", name = who(verdict.winner)),
        },
        Event::RaceVoid => t!("log-race-void"),
        Event::Took { seat, tile, .. } => t!("log-took", name = who(seat), tile = word::tile(tile)),
        Event::MovedWild { seat, wild, .. } => {
            t!("log-moved-wild", name = who(seat), tile = word::tile(wild))
        }
        Event::Drew { seat, tile, fits: true, .. } => {
            t!("log-drew", name = who(seat), tile = word::tile(tile))
        }
        Event::Drew { seat, tile, .. } => {
            t!("log-drew-no-fit", name = who(seat), tile = word::tile(tile))
        }
        Event::Placed { seat, tile, .. } => {
            t!("log-placed", name = who(seat), tile = word::tile(tile))
        }
        Event::Lapsed { seat } => t!("log-lapsed", name = who(seat)),
        Event::Traded { seat, with, .. } => t!("log-traded", name = who(seat), other = who(with)),
        Event::NoTrade { .. } => t!("log-no-trade"),
        Event::GaveBack { seat, tile, .. } => {
            t!("log-gave-back", name = who(seat), tile = word::tile(tile))
        }
        Event::Ended(ended) => outcome(play, ended),
    }
}

pub(crate) fn outcome(play: &Play, outcome: Outcome) -> String {
    let (names, count) = (names(play, outcome.winners), outcome.winners.len());
    if outcome.kitchen_closed {
        t!("kitchen-closed", names = names, count = count)
    } else {
        t!("wins-game", names = names)
    }
}

#[test]
fn only_a_close_race_is_a_photo_finish() {
    use protocol::{Seat, Seats, bell::Verdict};
    let said = [50, 664].map(|margin| {
        let (winner, margin) = (Seat::FIRST, Some(Millis(margin)));
        let verdict = Verdict { winner, fastest: Seats::of(winner), margin };
        let play = crate::play::samples::find(|play| !play.tutorial);
        crate::text::plain(describe(&play, Event::RaceWon(verdict)))
    });
    assert_eq!(said, ["Photo finish! P0 wins by 0.05 s.", "P0 rang first, by 0.66 s."]);
}
