//! A phone's way to the table. It comes back by itself, whatever has cut it.

pub(crate) mod holding;
mod line;
mod pocket;

use std::time::Duration;

use leptos::prelude::*;
use protocol::kitchen::PictureId;
use protocol::{
    Doing, Farewell, FromPhone, Obstacle, PICTURES_AT_ONCE, PhoneView, Request, Scene, ToPhone,
};
use web_sys::Event;

use super::Session;
use crate::platform::carrier::{self, Dialler, News};
use crate::platform::listen;
use crate::platform::memory::{recall, remember};
use crate::platform::timer::Timer;
use crate::widgets::larder;
use holding::{Holding, owner};
use line::{Heard, Line};
use pocket::WayIn;

const HEARTBEAT: Duration = Duration::from_millis(1500);
/// A connection can die without a word. One that is silent for so long is replaced.
const SILENCE_MS: f64 = 4000.0;
const PICTURES: &str = "pictures";
const RETRY_MS: f64 = 700.0;

/// How far a phone has got with the table.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Admission {
    NeedsCode,
    NeedsLink,
    Arriving,
    In,
    SeenOff(Farewell),
    /// The table says what this page cannot read.
    OtherVersion,
}

#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub(crate) session: Session,
    pub(crate) admission: RwSignal<Admission>,
    pub(crate) view: RwSignal<PhoneView>,
    pub(crate) holding: RwSignal<Holding>,
    /// The table does not answer.
    pub(crate) is_lost: RwSignal<bool>,
    pub(crate) obstacle: RwSignal<Option<Obstacle>>,
    /// Since the table last spoke, another has answered in its place.
    pub(crate) met_another: RwSignal<bool>,
    line: StoredValue<Option<Line>, LocalStorage>,
    dialler: StoredValue<Option<Dialler>, LocalStorage>,
    /// Runs out when it is time to give this connection up, or to try the next.
    timer: Timer,
}

pub(crate) fn link() -> Link {
    expect_context()
}

impl Link {
    pub(crate) fn open(on_arrival: fn(&Scene)) -> Link {
        let (line, holding) = (StoredValue::new_local(None), RwSignal::<Holding>::default());
        let session = Session::new(on_arrival, move |session, request| match request {
            Request::Move { step, r#move } => {
                let seat = session.scene.with_untracked(|scene| scene.play.as_ref()?.own_seat);
                seat.inspect(|&seat| say(line, &FromPhone::Move { seat, step, r#move }));
            }
            Request::Cover => holding.write().is_covered = true,
            Request::Settings(settings) => pocket::keep_settings(&settings),
            _ => {}
        });
        larder::stock(&recall::<Vec<_>>(PICTURES).unwrap_or_default());
        session.scene.set(pocket::blank_scene());
        let (view, is_lost, obstacle, met_another) = Default::default();
        let (admission, dialler) =
            (RwSignal::new(Admission::Arriving), StoredValue::new_local(None));
        let timer = Timer::new();
        let link = Link {
            session,
            admission,
            view,
            holding,
            is_lost,
            obstacle,
            met_another,
            line,
            dialler,
            timer,
        };
        dialler.set_value(Some(Dialler::new(move |news| link.hear(news))));
        set_interval(move || link.say(&FromPhone::Ping), HEARTBEAT);
        for change in ["visibilitychange", "online"] {
            listen(change, move |event: &Event| {
                // Only a tab that is looked at may take the seat from another.
                if event.type_() != "online" || is_lost.get_untracked() {
                    link.connect();
                }
            });
        }
        listen("hashchange", |_: &Event| drop(window().location().reload()));
        link.connect();
        provide_context(link);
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

    pub(crate) fn say(self, message: &FromPhone) {
        say(self.line, message);
    }

    pub(crate) fn hold(self, holding: Holding) {
        self.holding.set(holding);
        self.view.write().hands.iter_mut().for_each(|hand| hand.fresh = 0);
        self.show_hand();
    }

    /// A hidden page hangs up, so that the table knows at once who is away.
    fn connect(self) {
        self.hang_up();
        match WayIn::find().filter(|it| it.key.is_some() || !carrier::needs_link()) {
            None if carrier::needs_link() => self.admission.set(Admission::NeedsLink),
            None => self.admission.set(Admission::NeedsCode),
            Some(_) if document().hidden() => {}
            Some(way_in) => {
                let fragment = way_in.fragment();
                self.line.set_value(Some(Line::new(way_in)));
                self.dialler.read_value().iter().for_each(|it| it.dial(&fragment));
                self.timer.start(SILENCE_MS, move || self.lose(0.0));
            }
        }
    }

    fn hang_up(self) {
        carrier::hang_up(None);
        self.line.set_value(None);
        self.session.is_cut_off.set(true);
        self.timer.stop();
    }

    fn lose(self, pause: f64) {
        self.hang_up();
        self.is_lost.set(true);
        self.timer.start(pause, move || self.connect());
    }

    fn hear(self, news: News) {
        let heard = match (news, &mut *self.line.write_value()) {
            (News::Obstacle(name), _) => {
                return self.obstacle.set(serde_json::from_str(&format!("\"{name}\"")).ok());
            }
            (News::Opened(number), Some(line)) => line.opened(number),
            (News::Frame(number, frame), Some(line)) => line.hear(number, &frame),
            (News::Closed(number), Some(line)) => line.closed(number),
            (_, None) => Heard::Nothing,
        };
        match heard {
            Heard::Json(json) => {
                self.timer.start(SILENCE_MS, move || self.lose(0.0));
                self.is_lost.maybe_update(std::mem::take);
                self.met_another.maybe_update(std::mem::take);
                match serde_json::from_str(&json) {
                    Ok(message) => self.read(message),
                    Err(_) => self.leave(Admission::OtherVersion),
                }
            }
            Heard::Impostor => self.met_another.set(true),
            Heard::Lost => self.lose(RETRY_MS),
            Heard::Nothing => {}
        }
    }

    fn read(self, message: ToPhone) {
        match message {
            ToPhone::View(view) => self.take_in(*view),
            ToPhone::Refused(reason) => self.session.refusal.set(Some(reason)),
            ToPhone::Picture(picture, address) => self.take_picture(picture, address),
            ToPhone::Pong => self.ask_for_pictures(),
            ToPhone::Farewell(Farewell::TooFast) => self.lose(RETRY_MS),
            ToPhone::Farewell(farewell) => {
                self.leave(Admission::SeenOff(farewell));
                // Phones may be turned on again at any time. For the rest it takes a tap.
                if farewell == Farewell::Closed {
                    self.lose(RETRY_MS);
                }
            }
        }
    }

    fn take_in(self, view: PhoneView) {
        if self.admission.get_untracked() != Admission::In {
            self.line.read_value().iter().for_each(|line| line.way_in.keep());
            self.admission.set(Admission::In);
        }
        self.holding.set(self.holding.get_untracked().after(&self.view.read_untracked(), &view));
        self.session.is_at_podium.set(view.doing == Doing::Podium);
        self.session.is_cut_off.maybe_update(std::mem::take);
        let is_other_game = self.pictures_in_play() != pictures(&view);
        self.view.set(view);
        self.show_hand();
        if is_other_game {
            self.ask_for_pictures();
        }
    }

    fn pictures_in_play(self) -> Vec<PictureId> {
        pictures(&self.view.read_untracked())
    }

    fn ask_for_pictures(self) {
        let lacking = self.pictures_in_play().into_iter().filter(|&it| !larder::has(it));
        for some in Vec::from_iter(lacking).chunks(PICTURES_AT_ONCE) {
            self.say(&FromPhone::Pictures(some.to_vec()));
        }
    }

    /// They are kept, so that a reload does not need them sent again.
    fn take_picture(self, picture: PictureId, address: String) {
        larder::stock(&[(picture, address)]);
        if self.pictures_in_play().into_iter().all(larder::has) {
            remember(PICTURES, &larder::pictures());
        }
    }

    fn show_hand(self) {
        let (holder, mut scene) = (self.holding.get_untracked().holder, pocket::blank_scene());
        self.view.with_untracked(|view| {
            scene.play = view.hands.iter().find(|hand| owner(hand) == holder).cloned();
            scene.hosting.reactions.clone_from(&view.reactions);
        });
        self.session.show(scene);
    }

    fn leave(self, admission: Admission) {
        self.hang_up();
        self.admission.set(admission);
        self.view.set(PhoneView::default());
        self.session.close_dialogs();
        self.show_hand();
    }
}

fn pictures(view: &PhoneView) -> Vec<PictureId> {
    view.hands.iter().take(1).flat_map(|play| play.labels.pictures()).collect()
}

fn say(line: StoredValue<Option<Line>, LocalStorage>, message: &FromPhone) {
    line.write_value().iter_mut().for_each(|line| line.say(message));
}
