//! Runs the tumble and the window, and sends all the presses in one batch.

use leptos::prelude::*;
use protocol::bell::{Batch, Plan, Press};
use protocol::{Millis, Move, OrdersUpBoard, Play, Request, Seat, Seats, Step};

use crate::platform::timer::Timer;
use crate::platform::{input, now};
use crate::play::{is_helper, people};
use crate::session::Session;
use crate::widgets::sounds;
use crate::widgets::zones::Zones;

/// The tumble's length is drawn here, where the face has no say in it.
const TUMBLE_MS: std::ops::Range<f64> = 700.0..1600.0;
/// How long after a race a finger is taken for a stray slap rather than a tap.
const SETTLE_MS: f64 = 400.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Die {
    /// Also while play is paused, so that a face yet to be judged stays hidden.
    Resting,
    Tumbling,
    Showing,
}

#[derive(Clone, Copy)]
pub(super) struct Bell {
    pub(super) die: RwSignal<Die>,
    /// The zones pressed since the last roll.
    pub(super) lit: RwSignal<Seats>,
    /// Those of them that were pressed by mistake.
    pub(super) fouls: RwSignal<Seats>,
    /// Those who must not ring on this roll: on Break, or out for a mistake.
    pub(super) barred: Memo<Seats>,
    /// The rings that came after the last race's verdict.
    pub(super) late: RwSignal<Vec<Press>>,
    /// Each of a little helper's slaps puts them in or takes them out, which swings their bell.
    pub(super) swings: RwSignal<Seats>,
    pub(super) zones: Zones,
}

struct Window {
    step: Step,
    plan: Plan,
    shown: Option<f64>,
    /// Each seat's first press; later ones change nothing.
    presses: Vec<(Seat, f64)>,
}

impl Window {
    fn timed_from(&self, shown: f64) -> Vec<Press> {
        self.presses.iter().map(|&(seat, time)| Press { seat, at: since(shown, time) }).collect()
    }
}

#[derive(Clone, Copy, Default)]
struct Stragglers {
    /// Those who have yet to be timed.
    seats: Seats,
    shown: f64,
    /// Until then, nobody's slap is a mistake.
    until: Option<Millis>,
}

fn since(shown: f64, time: f64) -> Millis {
    Millis((time - shown).floor() as i32)
}

#[derive(Clone, Copy)]
struct Referee {
    session: Session,
    play: Memo<Play>,
    die: RwSignal<Die>,
    lit: RwSignal<Seats>,
    fouls: RwSignal<Seats>,
    late: RwSignal<Vec<Press>>,
    swings: RwSignal<Seats>,
    window: StoredValue<Option<Window>>,
    stragglers: StoredValue<Stragglers>,
    timer: Timer,
}

impl Bell {
    pub(super) fn new(session: Session, play: Memo<Play>, board: Memo<OrdersUpBoard>) -> Bell {
        let referee = Referee {
            session,
            play,
            die: RwSignal::new(Die::Resting),
            lit: RwSignal::new(Seats::EMPTY),
            fouls: RwSignal::new(Seats::EMPTY),
            late: RwSignal::new(Vec::new()),
            swings: RwSignal::new(Seats::EMPTY),
            window: StoredValue::new(None),
            stragglers: StoredValue::new(Stragglers::default()),
            timer: Timer::new(),
        };
        let players = play.read_untracked().players.len();
        let zones = Zones::listen(players, move |seat, time| referee.press(seat, time));
        let barred = Memo::new(move |_| {
            let board = board.read();
            let Some(plan) = &board.bell else { return Seats::EMPTY };
            let free = plan.may_ring.minus(referee.fouls.get()).or(plan.helpers);
            Seats::from_iter(Seat::all(players)).minus(free)
        });

        // A game that comes back in mid-roll waits until everyone is ready.
        if board.read_untracked().bell.is_some() {
            session.pause();
        }
        let due = Memo::new(move |_| {
            let plan = board.read().bell.clone().filter(|_| !session.is_paused())?;
            Some((play.read().step, plan))
        });
        Effect::new(move || match due.get() {
            Some((step, plan)) => referee.tumble(step, plan),
            None => {
                referee.close();
                referee.die.set(Die::Resting);
                referee.fouls.set(Seats::EMPTY);
            }
        });
        let Referee { die, lit, fouls, late, swings, .. } = referee;
        Bell { die, lit, fouls, barred, late, swings, zones }
    }
}

impl Referee {
    fn tumble(self, step: Step, plan: Plan) {
        self.window.set_value(Some(Window { step, plan, shown: None, presses: Vec::new() }));
        self.lit.set(Seats::EMPTY);
        self.fouls.set(Seats::EMPTY);
        self.late.set(Vec::new());
        self.die.set(Die::Tumbling);
        let length = TUMBLE_MS.start + js_sys::Math::random() * (TUMBLE_MS.end - TUMBLE_MS.start);
        self.timer.start(length, move || request_animation_frame(move || self.show_face(step)));
    }

    /// Runs at the start of the frame that shows the face.
    fn show_face(self, step: Step) {
        let bots = self.window.try_update_value(|window| {
            let window = window.as_mut().filter(|window| window.step == step)?;
            let shown = *window.shown.insert(now());
            Some((shown, window.plan.bot_presses.clone()))
        });
        let Some(Some((shown, bots))) = bots else { return };
        self.late.set(Vec::new());
        self.die.set(Die::Showing);
        self.arm();
        for press @ Press { seat, at } in bots {
            let ring = move || {
                let open = self.window.try_with_value(|window| window.as_ref().map(|it| it.step));
                match open {
                    Some(Some(open)) if open == step => self.light(seat, now()),
                    Some(None) if self.stragglers.get_value().shown == shown => {
                        self.time_late(press);
                    }
                    _ => {}
                }
            };
            set_timeout(ring, std::time::Duration::from_millis(at.0.unsigned_abs().into()));
        }
    }

    fn press(self, seat: Seat, time: f64) {
        if !people(&self.play.read_untracked()).contains(seat) {
            return;
        }
        let late = self.stragglers.get_value();
        let could_win = |window: &Window| {
            !window.plan.is_foul(seat, window.shown.map(|shown| since(shown, time)))
        };
        let is_news =
            |window: &Window| could_win(window) && !self.lit.get_untracked().contains(seat);
        if is_helper(&self.play.read_untracked(), Some(seat))
            && !self.window.read_value().as_ref().is_some_and(is_news)
        {
            self.swings.update(|it| {
                *it = if it.contains(seat) { it.without(seat) } else { it.with(seat) }
            });
            return self.sound();
        }
        let press = Press { seat, at: since(late.shown, time) };
        let is_for_last_race = self.window.read_value().as_ref().is_none_or(|window| {
            late.until.is_some_and(|until| press.at < until) && !could_win(window)
        });
        if is_for_last_race {
            if self.time_late(press) {
                self.session.send(Request::LateRing(press));
            }
            return;
        }
        match self.window.write_value().as_mut() {
            Some(window) if window.presses.iter().all(|&(pressed, _)| pressed != seat) => {
                window.presses.push((seat, time));
            }
            _ => return,
        }
        self.light(seat, time);
        self.arm();
    }

    fn light(self, seat: Seat, time: f64) {
        let foul = |window: &Window| {
            window.plan.is_foul(seat, window.shown.map(|shown| since(shown, time)))
        };
        if self.window.read_value().as_ref().is_some_and(foul)
            && !is_helper(&self.play.read_untracked(), Some(seat))
        {
            self.fouls.update(|fouls| *fouls = fouls.with(seat));
        }
        self.lit.update(|lit| *lit = lit.with(seat));
        self.sound();
    }

    /// Says whether the ringer had yet to be timed.
    fn time_late(self, press: Press) -> bool {
        let late = self.stragglers.get_value();
        let is_first = late.seats.contains(press.seat);
        if is_first {
            self.stragglers.set_value(Stragglers { seats: late.seats.without(press.seat), ..late });
            self.late.write().push(press);
            self.sound();
        }
        is_first
    }

    fn sound(self) {
        if self.session.settings.get_untracked().sound {
            sounds::bell();
        }
    }

    fn arm(self) {
        let closes = self.window.read_value().as_ref().and_then(|window| {
            let shown = window.shown?;
            Some(shown + f64::from(window.plan.closes_at(&window.timed_from(shown))?.0))
        });
        match closes {
            Some(time) => self.timer.start(time - now(), move || self.run_out()),
            None if self.die.get_untracked() == Die::Showing => self.timer.stop(),
            None => {}
        }
    }

    /// Only a race that has run its course has stragglers. One that was paused may be run again,
    /// and a slap in its new tumble is a false start.
    fn run_out(self) {
        if let Some(stragglers) = self.close() {
            self.stragglers.set_value(stragglers);
            input::hush_until(now() + SETTLE_MS);
        }
    }

    fn close(self) -> Option<Stragglers> {
        let window = self.window.write_value().take()?;
        self.timer.stop();
        self.stragglers.write_value().seats = Seats::EMPTY;
        let closed = now();
        // With no face shown, every press and the close itself come before it.
        let shown = window.shown.unwrap_or(closed + 1.0);
        let presses = window.timed_from(shown);
        let until = presses.iter().map(|press| press.at).fold(since(shown, closed), Millis::max);
        let batch = Batch { presses, until };
        let bots = window.plan.bot_presses.iter().filter(|press| press.at <= until);
        let heard = batch.presses.iter().chain(bots).map(|press| press.seat);
        let seats = window.plan.may_ring.minus(heard.collect());
        let stragglers = Stragglers { seats, shown, until: Some(batch.late_until()) };
        self.session.send(Request::Move { step: window.step, r#move: Move::Bell(batch) });
        window.plan.is_race.then_some(stragglers)
    }
}
