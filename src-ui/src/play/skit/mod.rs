//! Short scenes that show the whole table who did what to whom: which one is due, and its sound.
//! Each game draws its own. Play never waits for them.

mod tunes;

use leptos::prelude::*;
use protocol::first_served::{self as fs, MixUp};
use protocol::orders_up::{self as ou, Face};
use protocol::{Board, Play, Seat, Seats, Step};
use web_sys::Event;

use super::games::first_served::victim;
use super::latest;
use crate::platform::timer::Timer;
use crate::platform::{audio, intercept};
use crate::session::Session;
use crate::widgets::id;

const SKIT_MS: f64 = 2800.0;
const BEFORE_THE_NEXT_MS: f64 = 1400.0;

/// It has no room for a hidden card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Skit {
    MixUp {
        by: Seat,
        mix_up: MixUp,
    },
    /// The cards of a Chef's Special go left.
    Pass,
    Trade {
        by: Seat,
        with: Seat,
    },
    Break(Seat),
    RingWrong(Seats),
}

impl Skit {
    /// Those for the events that are new to the screen.
    pub(crate) fn fresh(play: &Play) -> Vec<Skit> {
        match &play.board {
            Board::OrdersUp(board) => with_tiles(latest(&board.log, play.fresh)),
            Board::FirstServed(board) => with_cards(latest(&board.log, play.fresh)),
        }
    }

    /// Those that hit the hand on the screen while it was covered.
    fn missed(play: &Play) -> Vec<Skit> {
        let (Board::FirstServed(board), Some(seat)) = (&play.board, holder(play)) else {
            return Vec::new();
        };
        let mut skits = with_cards(latest(&board.log, board.since_choice));
        skits.retain(|&skit| match skit {
            Skit::MixUp { by, mix_up } => victim(by, mix_up, play.players.len()) == Some(seat),
            _ => true,
        });
        skits
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Skit::MixUp { mix_up, .. } => id(mix_up.card()),
            Skit::Pass => "pass",
            Skit::Trade { .. } => "order-mix-up",
            Skit::Break(_) => "break",
            Skit::RingWrong(_) => "ring-wrong",
        }
    }
}

fn holder(play: &Play) -> Option<Seat> {
    let Board::FirstServed(board) = &play.board else { return None };
    board.view.hand.as_ref().map(|hand| hand.seat)
}

fn with_cards(events: &[fs::Event]) -> Vec<Skit> {
    let skit = |event: &fs::Event| match *event {
        // Its scene comes once the cards have changed hands.
        fs::Event::Played { mix_up: MixUp::IngredientSwap(_), .. } => None,
        fs::Event::Played { seat, mix_up } => Some(Skit::MixUp { by: seat, mix_up }),
        fs::Event::Gave { seat, to, .. } => {
            Some(Skit::MixUp { by: seat, mix_up: MixUp::IngredientSwap(to) })
        }
        fs::Event::Passed { seat: Seat::FIRST, .. } => Some(Skit::Pass),
        _ => None,
    };
    events.iter().filter_map(skit).collect()
}

fn with_tiles(events: &[ou::Event]) -> Vec<Skit> {
    let wrong = Seats::from_iter(events.iter().filter_map(|event| match event {
        ou::Event::Rang(ring) => ring.mistake.map(|_| ring.seat),
        _ => None,
    }));
    let others = events.iter().filter_map(|event| match *event {
        ou::Event::Traded { seat, with, .. } => Some(Skit::Trade { by: seat, with }),
        ou::Event::Landed { seat, face: Face::Break } => Some(Skit::Break(seat)),
        _ => None,
    });
    wrong.first().map(|_| Skit::RingWrong(wrong)).into_iter().chain(others).collect()
}

/// The skits of one step, to be played in turn.
#[derive(Clone, Default, PartialEq)]
struct Bill {
    step: Step,
    skits: Vec<Skit>,
    is_fresh: bool,
    /// Whose hand the latest scene shows.
    holder: Option<Seat>,
}

#[derive(Clone, Copy)]
pub(crate) struct Skits {
    /// With its step, so that the same skit twice over is two skits.
    showing: Memo<Option<(Step, Skit)>>,
}

impl Skits {
    /// A skit lasts through later moves, until its time is up, any tap or another skit. In a
    /// replay it lasts as long as its move.
    pub(crate) fn new(session: Session, play: Memo<Play>) -> Skits {
        let bill = Memo::new(move |last: Option<&Bill>| {
            let play = play.read();
            let (step, holder, fresh) = (play.step, holder(&play), Skit::fresh(&play));
            let is_lifted = last.is_some_and(|last| last.holder != holder);
            let is_fresh = !fresh.is_empty();
            let skits = if is_lifted && !is_fresh { Skit::missed(&play) } else { fresh };
            // A replay may have jumped anywhere.
            match last.filter(|_| skits.is_empty() && play.replay.is_none()) {
                Some(last) => Bill { holder, ..last.clone() },
                None => Bill { step, skits, is_fresh, holder },
            }
        });
        let finished = RwSignal::new((Step::default(), 0));
        let next = move || {
            let (step, count) = finished.get();
            if step == bill.read().step { count } else { 0 }
        };
        let showing = Memo::new(move |_| Some((bill.read().step, *bill.read().skits.get(next())?)));
        let is_replay = play.read_untracked().replay.is_some();
        intercept("click", move |_: &Event| {
            if !is_replay {
                finished.set((bill.read_untracked().step, usize::MAX));
            }
        });

        let timer = Timer::new();
        Effect::new(move || {
            let Some((step, skit)) = showing.get() else { return timer.stop() };
            let count = untrack(next) + 1;
            match count < bill.read_untracked().skits.len() {
                true => timer.start(BEFORE_THE_NEXT_MS, move || finished.set((step, count))),
                false if is_replay => timer.stop(),
                false => timer.start(SKIT_MS, move || finished.set((step, count))),
            }
            // The shared screen sounds for the whole table.
            let is_heard = play.with_untracked(|it| it.replay.is_none() && it.own_seat.is_none());
            if is_heard && bill.read_untracked().is_fresh && session.settings.get_untracked().sound
            {
                audio::play(tunes::of(skit));
            }
        });
        Skits { showing }
    }

    pub(crate) fn showing(self) -> Option<Skit> {
        self.showing.get().map(|(_, skit)| skit)
    }

    pub(crate) fn showing_at(self) -> Option<(Step, Skit)> {
        self.showing.get()
    }
}

#[cfg(test)]
mod tests {
    use protocol::Millis;
    use protocol::bell::{Mistake, Ring};

    use super::*;

    #[test]
    fn a_skit_is_the_same_whether_or_not_its_card_was_seen() {
        let (seat, to) = (Seat::FIRST, Seat::FIRST.left(2));
        let [seen, unseen] = [Some(rig::diner::RICE), None].map(|card| {
            let played = fs::Event::Played { seat, mix_up: MixUp::IngredientSwap(to) };
            with_cards(&[played, fs::Event::Gave { seat, to, card }])
        });
        assert_eq!(seen, [Skit::MixUp { by: seat, mix_up: MixUp::IngredientSwap(to) }]);
        assert_eq!(seen, unseen);
    }

    #[test]
    fn a_ring_on_the_break_face_has_both_its_skits() {
        let (seat, mistake) = (Seat::FIRST, Some(Mistake::WrongFace));
        let ring = Ring { seat, at: Millis(300), head_start: Millis::ZERO, mistake };
        let skits =
            with_tiles(&[ou::Event::Landed { seat, face: Face::Break }, ou::Event::Rang(ring)]);
        assert_eq!(skits, [Skit::RingWrong(Seats::of(seat)), Skit::Break(seat)]);
    }

    #[test]
    fn each_of_the_ten_has_its_own_tune() {
        let (by, with) = (Seat::FIRST, Seat::FIRST.left(2));
        let mix_ups = [
            MixUp::MenuSwap { off: rig::diner::TACO, on: Some(rig::diner::PIZZA) },
            MixUp::EightySix(rig::diner::TACO),
            MixUp::Restock(None),
            MixUp::IngredientSwap(with),
            MixUp::PlateDrop,
            MixUp::ChefsSpecial,
            MixUp::HealthInspection(with),
        ];
        let others = [Skit::Trade { by, with }, Skit::Break(by), Skit::RingWrong(Seats::of(by))];
        let skits = mix_ups.map(|mix_up| Skit::MixUp { by, mix_up }).into_iter().chain(others);
        let tunes = Vec::from_iter(skits.map(tunes::of));
        assert!((0..10).all(|index| !tunes[..index].contains(&tunes[index])));
    }
}
