//! The conversation with the table, and the little that the screen keeps for itself.

mod place;

use std::collections::VecDeque;

use leptos::prelude::*;
use protocol::{Envelope, GameKind, Move, Refusal, Reply, Request, Scene, ScreenRequest, Settings};

use crate::platform::host;
pub(crate) use place::{Dialog, Page};

#[derive(Clone, Copy)]
pub(crate) struct Session {
    /// Holds neither lobby nor game until the first reply.
    pub(crate) scene: RwSignal<Scene>,
    pub(crate) settings: Memo<Settings>,
    /// The tag of the language that was chosen, if one was.
    pub(crate) language: Memo<Option<String>>,
    pub(crate) refusal: RwSignal<Option<Refusal>>,
    /// The last is on top. Play is paused while there is any.
    pub(crate) dialogs: RwSignal<Vec<Dialog>>,
    pub(crate) page: RwSignal<Page>,
    /// Requests go one at a time, so that they cannot overtake each other. The first is under way.
    outbox: StoredValue<VecDeque<Envelope>>,
    on_arrival: fn(&Scene),
}

pub(crate) fn session() -> Session {
    expect_context()
}

impl Session {
    /// `on_arrival` is called with each scene just before it is shown.
    pub(crate) fn new(on_arrival: fn(&Scene)) -> Session {
        let scene = RwSignal::new(Scene::default());
        Session {
            scene,
            settings: Memo::new(move |_| scene.read().settings),
            language: Memo::new(move |_| scene.read().language.clone()),
            refusal: RwSignal::new(None),
            dialogs: RwSignal::new(Vec::new()),
            page: RwSignal::new(Page::Home),
            outbox: StoredValue::new(VecDeque::new()),
            on_arrival,
        }
    }

    pub(crate) fn send(self, request: impl Into<Envelope>) {
        self.outbox.write_value().push_back(request.into());
        if self.outbox.read_value().len() == 1 {
            self.send_first();
        }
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
            self.send(ScreenRequest::Move { step, r#move });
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

    /// Whoever picks up a paused game finds the hand covered.
    pub(crate) fn pause(self) {
        let live = |scene: &Scene| {
            scene.play.as_ref().filter(|play| play.replay.is_none()).map(|play| play.board.kind())
        };
        let Some(game) = self.scene.with_untracked(live) else { return };
        if self.dialogs.read_untracked().is_empty() {
            self.open(Dialog::Pause);
        }
        if game == GameKind::FirstServed {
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
        if self.dialogs.write().pop().is_some() {
            return;
        }
        self.forget_refusal();
        match replaying {
            Some(true) => self.send(ScreenRequest::CloseReplay),
            Some(false) => self.pause(),
            None => self.page.set(Page::Home),
        }
    }

    fn send_first(self) {
        let Some(request) = self.outbox.read_value().front().cloned() else { return };
        // The call is made here and not in the task, so that it goes out from a closing page.
        let reply = host::request(&serde_json::to_string(&request).unwrap_or_default());
        wasm_bindgen_futures::spawn_local(async move {
            let parse =
                |json: String| serde_json::from_str(&json).map_err(|error| error.to_string());
            let reply = reply.await.and_then(parse);
            self.receive(
                &request,
                reply.unwrap_or_else(|cause| Err(Refusal::Malformed(cause)).into()),
            );
            self.outbox.write_value().pop_front();
            self.send_first();
        });
    }

    fn receive(self, request: &Envelope, reply: Reply) {
        match reply {
            Reply::Scene(scene) => {
                if matches!(
                    request,
                    Envelope::Table(Request::Resume(_) | Request::Tutorial(_))
                        | Envelope::Screen(
                            ScreenRequest::Start { .. } | ScreenRequest::Reseat { .. }
                        )
                ) {
                    self.page.set(Page::Home);
                    self.dialogs
                        .maybe_update(|open| open.pop_if(|top| *top == Dialog::Chairs).is_some());
                }
                (self.on_arrival)(&scene);
                self.scene.set(*scene);
                self.refusal.set(None);
            }
            // A tap that crossed a bot's move needs no telling off.
            Reply::Refused { reason: Refusal::Stale | Refusal::NoGame, .. } => {}
            Reply::Refused { reason, .. } => {
                self.refusal.set(Some(reason));
            }
        }
    }
}
