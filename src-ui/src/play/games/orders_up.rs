use protocol::orders_up::{Event, Face, Outcome};
use protocol::{Millis, OrdersUpBoard, Play, Regular, Seat, Seats};

use super::{Kit, Story, glad_if, rule};
use crate::play::{name, names};
use crate::text::{foods, seconds, stopwatch, t, word};
use crate::widgets::{Mood, id};

pub(super) const KIT: Kit = Kit {
    house_rules: || {
        vec![
            rule("rule-find-it-yourself", t!("find-it"), t!("find-it-help"), |it| {
                &mut it.find_it_yourself
            }),
            rule("rule-fair-bell", t!("fair-bell"), t!("fair-bell-help"), |it| &mut it.fair_bell),
            rule("rule-gentle-mix-up", t!("gentle-mix-up"), t!("gentle-mix-up-help"), |it| {
                &mut it.gentle_mix_up
            }),
        ]
    },
    length: |it| {
        if it.on_the_house { t!("on-the-house") } else { t!("checks-each", count = it.checks) }
    },
    starter: "pie",
    first_rivals: &[Regular::Mo],
    first_seat: 0,
};

impl Story for OrdersUpBoard {
    fn lines(&self, play: &Play, count: usize) -> Vec<String> {
        let unread = self.log.len().saturating_sub(count)..self.log.len();
        unread.map(|index| describe(play, self.log[index], &self.log[..index])).collect()
    }

    fn prize(&self, seat: Seat) -> Vec<&'static str> {
        let check = self.view.checks_of(seat).min_by_key(|check| check.empty_spaces());
        check.iter().flat_map(|check| check.tiles).flatten().map(id).collect()
    }

    /// It lasts for the turn.
    fn mood(&self, _: &Play, seat: Seat) -> Option<Mood> {
        let turn = self.log.iter().rev().take_while(|it| !matches!(it, Event::Rolled { .. }));
        turn.copied().find_map(|event| mood(event, seat))
    }

    fn awaited(&self) -> Seats {
        self.view.awaited.into_iter().collect()
    }
}

fn mood(event: Event, me: Seat) -> Option<Mood> {
    use Event::*;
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

/// `before` has at least the events since the last roll.
pub(crate) fn describe(play: &Play, event: Event, before: &[Event]) -> String {
    let who = |seat| name(play, seat);
    match event {
        Event::Served { tile, .. } => t!("log-served", tile = foods::tile(tile)),
        Event::Rolled { seat } => t!("log-rolled", name = who(seat)),
        Event::Landed { seat, face } => {
            t!("log-landed", name = who(seat), face = word::face(face))
        }
        Event::Rang(ring) => match ring.mistake {
            Some(mistake) => word::log_mistake(mistake, who(ring.seat)),
            None if ring.head_start == Millis::ZERO => {
                t!("log-rang", name = who(ring.seat), time = stopwatch(ring.at))
            }
            None => t!(
                "log-rang-ahead",
                name = who(ring.seat),
                time = stopwatch(ring.at),
                start = seconds(ring.head_start)
            ),
        },
        Event::RaceWon(verdict) => match verdict.margin {
            _ if verdict.fastest.len() > 1 => {
                t!("log-dead-heat", name = who(verdict.winner), count = verdict.fastest.len())
            }
            Some(margin) if had_head_starts(before) => {
                t!("log-won-ahead", name = who(verdict.winner), time = stopwatch(margin))
            }
            Some(margin) if verdict.is_photo_finish() => {
                t!("log-photo-finish", name = who(verdict.winner), time = stopwatch(margin))
            }
            Some(margin) => t!("log-won-by", name = who(verdict.winner), time = stopwatch(margin)),
            None => t!("log-won-race", name = who(verdict.winner)),
        },
        Event::RaceVoid => t!("log-race-void"),
        Event::Took { seat, tile, .. } => {
            t!("log-took", name = who(seat), tile = foods::tile(tile))
        }
        Event::MovedWild { seat, wild, .. } => {
            t!("log-moved-wild", name = who(seat), tile = foods::tile(wild))
        }
        Event::Drew { seat, tile, fits: true, .. } => {
            t!("log-drew", name = who(seat), tile = foods::tile(tile))
        }
        Event::Drew { seat, tile, .. } => {
            t!("log-drew-no-fit", name = who(seat), tile = foods::tile(tile))
        }
        Event::Placed { seat, tile, .. } => {
            t!("log-placed", name = who(seat), tile = foods::tile(tile))
        }
        Event::Lapsed { seat } => t!("log-lapsed", name = who(seat)),
        Event::Traded { seat, with, .. } => t!("log-traded", name = who(seat), other = who(with)),
        Event::NoTrade { .. } => t!("log-no-trade"),
        Event::GaveBack { seat, tile, .. } => {
            t!("log-gave-back", name = who(seat), tile = foods::tile(tile))
        }
        Event::Ended(ended) => outcome(play, ended),
    }
}

/// Whether the first two of the last race had different ones, so that their times alone do not
/// give the margin.
fn had_head_starts(events: &[Event]) -> bool {
    let race = events.rsplit(|event| matches!(event, Event::Rolled { .. })).next();
    let mut starts = race.into_iter().flatten().filter_map(|event| match event {
        Event::Rang(ring) if ring.mistake.is_none() => Some(ring.head_start),
        _ => None,
    });
    starts.next() != starts.next()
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
fn a_verdict_gives_a_true_margin_and_never_says_that_the_later_ring_was_first() {
    use protocol::bell::{Ring, Verdict};
    let said = [(16, 0), (660, 0), (100, 500)].map(|(margin, head_start)| {
        let (winner, margin) = (Seat::FIRST, Some(Millis(margin)));
        let rang = |start| {
            Event::Rang(Ring {
                seat: winner,
                at: Millis(800),
                head_start: Millis(start),
                mistake: None,
            })
        };
        let verdict = Verdict { winner, fastest: Seats::of(winner), margin };
        let play = crate::play::samples::find(|play| !play.tutorial);
        crate::text::plain(describe(&play, Event::RaceWon(verdict), &[rang(head_start), rang(0)]))
    });
    let expected = [
        "Photo finish! P0 wins by 0.016 s.",
        "P0 rang first, by 0.660 s.",
        "Counting head starts, P0 wins by 0.100 s.",
    ];
    assert_eq!(said, expected);
}
