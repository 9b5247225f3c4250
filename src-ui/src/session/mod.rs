//! The conversation with the table, and the little that the screen keeps for itself.

mod bridge;
mod guard;
mod link;
pub(crate) mod older;
mod pictures;
mod place;
mod voice;
mod who;

use std::collections::VecDeque;
use std::rc::Rc;

use leptos::prelude::*;
use protocol::kitchen::{Delivery, PictureId};
use protocol::{
    BackupRequest, Likeness, Move, Player, PlayerId, Refusal, Request, Scene, Settings,
};

use crate::platform::random;
pub(crate) use link::{Admission, Link, holding, link};
pub(crate) use place::{Corner, Dialog, Errand, Guarded, Page};
pub(crate) use voice::{Voice, voice};
pub(crate) use who::only_person;

#[derive(Clone, Copy)]
pub(crate) struct Session {
    /// Holds neither lobby nor game until the first reply.
    pub(crate) scene: RwSignal<Scene>,
    pub(crate) settings: Memo<Settings>,
    pub(crate) refusal: RwSignal<Option<Refusal>>,
    /// What was typed for a person and not taken, until their editor has opened with it again.
    pub(crate) typed_likeness: StoredValue<Option<Likeness>>,
    /// The last is on top. Play is paused while there is any.
    pub(crate) dialogs: RwSignal<Vec<Dialog>>,
    pub(crate) page: RwSignal<Page>,
    /// Whoever has tapped their own face since the home screen last showed.
    pub(crate) me: RwSignal<Option<Player>>,
    moves_to_claim: StoredValue<u8>,
    /// The voice has been switched off for the first try that is on the table.
    pub(crate) is_hushed: RwSignal<bool>,
    /// The shared screen shows the podium, and phones follow it there.
    pub(crate) is_at_podium: RwSignal<bool>,
    /// A phone has no line, and what it sends is dropped.
    pub(crate) is_cut_off: RwSignal<bool>,
    /// Until then the gate lets everything through.
    gate_shuts: StoredValue<f64>,
    /// Requests go one at a time, so that they cannot overtake each other. The first is under way.
    outbox: StoredValue<VecDeque<(Request, Option<Then>)>, LocalStorage>,
    /// The pictures that have been asked for, whether or not they came.
    asked_for: StoredValue<Vec<PictureId>>,
    on_arrival: fn(&Scene),
    carrier: StoredValue<Carrier, LocalStorage>,
}

/// Takes a request to the table, from the shared screen or from a phone.
type Carrier = Rc<dyn Fn(Session, Request)>;

/// What is to be done with the answer to one request, if it is granted.
type Then = Box<dyn FnOnce(Delivery)>;

pub(crate) fn session() -> Session {
    expect_context()
}

/// For a newcomer or a guest. It is above every id that is not made up, and JavaScript holds it exactly.
pub(crate) fn new_id() -> PlayerId {
    PlayerId((1 << 51) + random(1 << 51))
}

impl Session {
    fn new(on_arrival: fn(&Scene), carry: impl Fn(Session, Request) + 'static) -> Session {
        let scene = RwSignal::new(Scene::default());
        Session {
            scene,
            settings: Memo::new(move |_| scene.read().settings.clone()),
            me: RwSignal::new(None),
            moves_to_claim: StoredValue::new(0),
            is_hushed: RwSignal::new(false),
            is_at_podium: RwSignal::new(false),
            is_cut_off: RwSignal::new(false),
            gate_shuts: StoredValue::new(0.0),
            typed_likeness: StoredValue::new(None),
            refusal: RwSignal::new(None),
            dialogs: RwSignal::new(Vec::new()),
            page: RwSignal::new(Page::Home),
            outbox: StoredValue::new_local(VecDeque::new()),
            asked_for: StoredValue::new(Vec::new()),
            on_arrival,
            carrier: StoredValue::new_local(Rc::new(carry)),
        }
    }

    pub(crate) fn send(self, request: impl Into<Request>) {
        self.carrier.get_value()(self, request.into());
    }

    pub(crate) fn is_waiting(self) -> bool {
        !self.outbox.read_value().is_empty()
    }

    /// A refusal answers one try, so it goes when the player does something else.
    pub(crate) fn forget_refusal(self) {
        self.refusal.maybe_update(|refusal| {
            refusal.take_if(|refusal| *refusal != Refusal::OpenElsewhere).is_some()
        });
    }

    /// Sends a move in answer to what is on the screen.
    pub(crate) fn make(self, r#move: Move) {
        let step = self.scene.with_untracked(|scene| scene.play.as_ref().map(|play| play.step));
        if let Some(step) = step {
            self.send(Request::Move { step, r#move });
        }
    }

    /// The change shows at once, so that a second quick one builds on it.
    pub(crate) fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.scene.write().settings);
        self.send(Request::Settings(self.settings.get_untracked()));
    }

    pub(crate) fn open(self, dialog: Dialog) {
        self.dialogs.write().push(dialog);
    }

    pub(crate) fn close_dialogs(self) {
        self.dialogs.set(Vec::new());
    }

    pub(crate) fn is_paused(self) -> bool {
        !self.dialogs.read().is_empty()
    }

    /// Whoever picks up a paused game finds the hand covered.
    pub(crate) fn pause(self) {
        let live = |scene: &Scene| {
            scene.play.as_ref().filter(|play| play.replay.is_none()).map(|play| play.board.kind())
        };
        let Some(game) = self.scene.with_untracked(live) else { return };
        if self.dialogs.read_untracked().is_empty() {
            self.open(Dialog::Pause);
        }
        if game.has_hands() {
            self.send(Request::Cover);
        }
    }

    pub(crate) fn leave(self) {
        self.close_dialogs();
        self.send(Request::Leave);
    }

    /// Back and Escape: close a dialog, or pause, or go up a page. Never drop a game.
    pub(crate) fn back(self) {
        let replaying =
            self.scene.with_untracked(|scene| Some(scene.play.as_ref()?.replay.is_some()));
        let closed = self.dialogs.write().pop();
        if closed == Some(Dialog::Offer) {
            self.send(BackupRequest::Decline);
        }
        if closed.is_some() {
            return;
        }
        self.forget_refusal();
        match replaying {
            Some(true) => self.send(Request::CloseReplay),
            Some(false) => self.pause(),
            None => self.page.update(|page| *page = page.above()),
        }
    }

    /// A hint lasts for its step, though another player's move may bring a new scene meanwhile.
    fn show(self, mut scene: Scene) {
        if let (Some(new), Some(old)) = (&mut scene.play, &self.scene.read_untracked().play)
            && new.step == old.step
        {
            new.hint = new.hint.take().or_else(|| old.hint.clone());
        }
        self.show_foods(&scene);
        (self.on_arrival)(&scene);
        self.scene.set(scene);
    }
}
