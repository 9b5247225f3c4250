//! The conversation with the table, and the little that the screen keeps for itself.

use std::collections::VecDeque;

use leptos::prelude::*;
use protocol::{Move, Refusal, Reply, Request, Scene, Settings};

use crate::dialogs::Dialog;
use crate::lobby::Page;
use crate::platform::{flights, host, sound};

#[derive(Clone, Copy)]
pub(crate) struct Session {
    /// Holds neither lobby nor game until the first reply.
    pub(crate) scene: RwSignal<Scene>,
    pub(crate) settings: Memo<Settings>,
    pub(crate) refusal: RwSignal<Option<Refusal>>,
    /// The last is on top. Play is paused while there is any.
    pub(crate) dialogs: RwSignal<Vec<Dialog>>,
    pub(crate) page: RwSignal<Page>,
    /// Requests go one at a time, so that they cannot overtake each other. The first is under way.
    outbox: StoredValue<VecDeque<Request>>,
}

pub(crate) fn session() -> Session {
    expect_context()
}

impl Session {
    pub(crate) fn new() -> Session {
        let scene = RwSignal::new(Scene::default());
        Session {
            scene,
            settings: Memo::new(move |_| scene.read().settings),
            refusal: RwSignal::new(None),
            dialogs: RwSignal::new(Vec::new()),
            page: RwSignal::new(Page::Home),
            outbox: StoredValue::new(VecDeque::new()),
        }
    }

    pub(crate) fn send(self, request: Request) {
        // A double tap would start two games.
        if self.outbox.read_value().back() == Some(&request) {
            return;
        }
        self.outbox.write_value().push_back(request);
        if self.outbox.read_value().len() == 1 {
            self.send_first();
        }
    }

    /// Sends a move in answer to what is on the screen.
    pub(crate) fn make(self, r#move: Move) {
        let step = self.scene.with_untracked(|scene| scene.play.as_ref().map(|play| play.step));
        if let Some(step) = step {
            self.send(Request::Move { step, r#move });
        }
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

    pub(crate) fn pause(self) {
        let is_live = |scene: &Scene| scene.play.as_ref().is_some_and(|play| play.replay.is_none());
        if self.scene.with_untracked(is_live) && self.dialogs.read_untracked().is_empty() {
            self.open(Dialog::Pause);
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
        if self.dialogs.write().pop().is_some() {
            return;
        }
        match replaying {
            Some(true) => self.leave(),
            Some(false) => self.pause(),
            None => self.page.set(Page::Home),
        }
    }

    fn send_first(self) {
        let Some(request) = self.outbox.read_value().front().cloned() else { return };
        // The call is made here and not in the task, so that it goes out from a closing page.
        let reply = host::request(&request);
        wasm_bindgen_futures::spawn_local(async move {
            self.receive(&request, reply.await);
            self.outbox.write_value().pop_front();
            self.send_first();
        });
    }

    fn receive(self, request: &Request, reply: Reply) {
        match reply {
            Reply::Scene(scene) => {
                if matches!(request, Request::Start(_) | Request::Resume(_) | Request::Tutorial(_))
                {
                    self.page.set(Page::Home);
                }
                if let Some(cue) = scene.cue.filter(|_| scene.settings.sound) {
                    sound::cue(cue);
                }
                if let Some(play) = scene.play.as_ref().filter(|_| scene.settings.motion) {
                    flights::launch(crate::play::flights(play));
                }
                self.scene.set(*scene);
                self.refusal.set(None);
            }
            // The second half of a double tap needs no telling off.
            Reply::Refused { reason: Refusal::Stale | Refusal::NoGame, .. } => {}
            Reply::Refused { reason, .. } => {
                self.refusal.set(Some(reason));
            }
        }
    }
}
