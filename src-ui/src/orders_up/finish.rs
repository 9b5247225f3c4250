//! The finish line: each ringer's face, where their time put it.

use leptos::prelude::*;
use protocol::bell::{Press, Ring};
use protocol::orders_up::{Event, Stage};
use protocol::{Millis, Play};

use super::situation::Situation;
use crate::play::games::orders_up::describe;
use crate::play::name_tag;
use crate::text::{seconds, stopwatch};
use crate::widgets::{NameTag, art, id, portrait};

/// The least time that the track stands for, so that a close race looks close.
const SHORTEST_TRACK: Millis = Millis(300);

/// Places on the track are percentages, with the line at 100.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lane {
    ring: Ring,
    has_won: bool,
    at: i32,
    /// Where the ring would have been without its head start.
    unaided: i32,
}

/// The good rings of the race that has just been won, the `late` ones too, until its take is over.
pub(super) fn lanes(now: &Situation, late: &[Press]) -> Vec<Lane> {
    let ring = |&Press { seat, at }| {
        Event::Rang(Ring { seat, at, head_start: Millis::ZERO, mistake: None })
    };
    match now.board.view.stage {
        Stage::GiveBack | Stage::Take => {
            lanes_of(&Vec::from_iter(now.since_roll().iter().copied().chain(late.iter().map(ring))))
        }
        _ => Vec::new(),
    }
}

fn lanes_of(events: &[Event]) -> Vec<Lane> {
    let (mut rings, mut winner) = (Vec::new(), None);
    for &event in events {
        match event {
            Event::Rang(ring) if ring.mistake.is_none() => rings.push(ring),
            Event::RaceWon(verdict) => winner = Some(verdict.winner),
            _ => {}
        }
    }
    rings.sort_by_key(|ring| ring.seat);
    let best = rings.iter().map(|ring| ring.adjusted()).min().unwrap_or_default();
    let track = rings.iter().map(|ring| ring.at - best).fold(SHORTEST_TRACK, Millis::max);
    let place = |time: Millis| 100 - (100 * i64::from((time - best).0) / i64::from(track.0)) as i32;
    let lane = |ring: Ring| Lane {
        ring,
        has_won: Some(ring.seat) == winner,
        at: place(ring.adjusted()),
        unaided: place(ring.at),
    };
    rings.into_iter().map(lane).collect()
}

pub(super) fn draw(play: &Play, lanes: Vec<Lane>) -> Option<impl IntoView + use<>> {
    let label =
        Vec::from_iter(lanes.iter().map(|lane| describe(play, Event::Rang(lane.ring), &[])));
    let lane = |Lane { ring, has_won, at, unaided }| {
        let NameTag(player, mood) = name_tag(play, ring.seat)?;
        Some(view! {
            <div class="lane" class:won=has_won data-colour=id(player.colour) style=("--at", at.to_string()) style=("--unaided", unaided.to_string())>
                <small>{stopwatch(ring.at)} {(unaided < at).then(|| view! { <span>"− " {seconds(ring.head_start)}</span> })}</small>
                <div>
                    {(unaided < at).then(|| view! { <i class="head-start" /> })}
                    {art(&portrait(player.role, mood))}
                </div>
            </div>
        })
    };
    let count = Some(lanes.len()).filter(|&count| count > 0)?;
    Some(view! {
        <div class="finish" role="img" aria-label=label.join(" ") style=("--lanes", count.to_string())>
            {lanes.into_iter().filter_map(lane).collect_view()}
        </div>
    })
}

#[test]
fn the_winner_is_on_the_line_and_a_head_start_carries_a_slower_ring_forward() {
    use protocol::{Seat, Seats, bell::Verdict};
    let rang = |seat, at, head_start| {
        let (at, head_start) = (Millis(at), Millis(head_start));
        Event::Rang(Ring { seat: Seat::nth(seat, 3), at, head_start, mistake: None })
    };
    let winner = Seat::nth(2, 3);
    let verdict = Verdict { winner, fastest: Seats::of(winner), margin: Some(Millis(100)) };
    let lanes =
        lanes_of(&[rang(2, 800, 500), rang(0, 400, 0), rang(1, 550, 0), Event::RaceWon(verdict)]);
    let places = Vec::from_iter(lanes.iter().map(|lane| (lane.at, lane.unaided, lane.has_won)));
    assert_eq!(places, [(80, 80, false), (50, 50, false), (100, 0, true)]);
}
