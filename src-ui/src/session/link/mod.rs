//! A phone's way to the table. It comes back by itself, whatever has cut it.

mod pocket;

use std::time::Duration;

use leptos::prelude::*;
use protocol::{Farewell, FromPhone, Player, Request, Scene, Seat, Seats, ToPhone};
use web_sys::Event;

use super::Session;
use crate::platform::listen;
use crate::platform::socket::{News, Socket};
use crate::platform::timer::Timer;

const HEARTBEAT: Duration = Duration::from_millis(1500);
/// A connection can die without a word. One that is silent for so long is replaced.
const SILENCE_MS: f64 = 4000.0;
const RETRY_MS: f64 = 700.0;

/// How far a phone has got with the table.
#[derive(Clone, PartialEq)]
pub(crate) enum Admission {
    NeedsCode,
    Arriving,
    Choosing { players: Vec<Player>, free: Seats, asked: Option<Seat> },
    Playing,
    Interval,
    SeenOff(Farewell),
}

#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub(crate) session: Session,
    pub(crate) admission: RwSignal<Admission>,
    /// The table does not answer.
    pub(crate) is_lost: RwSignal<bool>,
    /// The player has covered their cards.
    pub(crate) is_covered: RwSignal<bool>,
    socket: StoredValue<Option<Socket>, LocalStorage>,
    /// Runs out when it is time to give this connection up, or to try the next.
    timer: Timer,
}

impl Link {
    pub(crate) fn open(on_arrival: fn(&Scene)) -> Link {
        let (socket, is_covered) = (StoredValue::new_local(None), RwSignal::new(false));
        let session = Session::new(on_arrival, move |_, request| match request {
            Request::Move { step, r#move } => say(socket, &FromPhone::Move { step, r#move }),
            Request::Cover => is_covered.set(true),
            Request::Settings(settings) => pocket::keep_settings(&settings),
            _ => {}
        });
        session.scene.set(pocket::blank_scene());
        let (admission, is_lost) = (RwSignal::new(Admission::Arriving), RwSignal::new(false));
        let link = Link { session, admission, is_lost, is_covered, socket, timer: Timer::new() };
        set_interval(move || say(socket, &FromPhone::Ping), HEARTBEAT);
        for change in ["visibilitychange", "online"] {
            listen(change, move |event: &Event| {
                // Only a tab that is looked at may take the seat from another.
                if event.type_() != "online" || is_lost.get_untracked() {
                    link.connect();
                }
            });
        }
        link.connect();
        link
    }

    pub(crate) fn use_code(self, code: &str) {
        pocket::set_code(code);
        self.start_again();
    }

    pub(crate) fn start_again(self) {
        self.admission.set(Admission::Arriving);
        self.connect();
    }

    pub(crate) fn ask_for(self, seat: Seat) {
        say(self.socket, &FromPhone::Ask(seat));
    }

    /// A hidden page hangs up, so that the table knows at once who is away.
    fn connect(self) {
        self.hang_up();
        if pocket::code().is_empty() {
            self.admission.set(Admission::NeedsCode);
        } else if !document().hidden() {
            self.socket.set_value(Socket::open("/socket", move |news| self.hear(news)));
            self.timer.start(SILENCE_MS, move || self.lose(0.0));
        }
    }

    fn hang_up(self) {
        self.socket.set_value(None);
        self.timer.stop();
    }

    fn lose(self, pause: f64) {
        self.hang_up();
        self.is_lost.set(true);
        self.timer.start(pause, move || self.connect());
    }

    fn hear(self, news: News) {
        match news {
            News::Opened => {
                say(self.socket, &FromPhone::Hello { code: pocket::code(), token: pocket::token() })
            }
            News::Closed => self.lose(RETRY_MS),
            News::Text(text) => {
                self.timer.start(SILENCE_MS, move || self.lose(0.0));
                self.is_lost.set(false);
                serde_json::from_str(&text).into_iter().for_each(|message| self.read(message));
            }
        }
    }

    fn read(self, message: ToPhone) {
        let admission = match message {
            ToPhone::Play(play) => {
                self.session.show(Scene { play: Some(*play), ..pocket::blank_scene() });
                return self.admission.set(Admission::Playing);
            }
            ToPhone::Token(token) => return pocket::keep_token(token),
            ToPhone::Seats { players, free, asked } => Admission::Choosing { players, free, asked },
            ToPhone::Interval => Admission::Interval,
            ToPhone::Farewell(Farewell::TooFast) => return self.lose(RETRY_MS),
            ToPhone::Farewell(farewell) => {
                // The game may be resumed at any time. For the rest it takes a tap.
                if farewell == Farewell::Closed {
                    self.lose(RETRY_MS)
                } else {
                    self.hang_up()
                }
                Admission::SeenOff(farewell)
            }
            // A refusal answers a tap that crossed a change, and the change is on the screen.
            _ => return,
        };
        self.admission.set(admission);
        self.session.scene.set(pocket::blank_scene());
    }
}

fn say(socket: StoredValue<Option<Socket>, LocalStorage>, message: &FromPhone) {
    if let (Some(socket), Ok(text)) = (&*socket.read_value(), serde_json::to_string(message)) {
        socket.send(&text);
    }
}
