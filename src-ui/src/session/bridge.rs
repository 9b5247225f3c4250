//! The shared screen's way to the table: one request at a time, through `host.js`.

use leptos::prelude::*;
use protocol::{Envelope, Refusal, Reply, Request, Scene, ScreenRequest};

use super::{Dialog, Page, Session};
use crate::platform::host;

impl Session {
    /// `on_arrival` is called with each scene just before it is shown.
    pub(crate) fn at_the_table(on_arrival: fn(&Scene)) -> Session {
        Session::new(on_arrival, Session::enqueue)
    }

    /// For when a phone has changed something. One look that has yet to go will do for many.
    pub(crate) fn look(self) {
        let look = Envelope::from(ScreenRequest::Look);
        if !self.outbox.read_value().iter().skip(1).any(|waiting| *waiting == look) {
            self.send(look);
        }
    }

    fn enqueue(self, request: Envelope) {
        self.outbox.write_value().push_back(request);
        if self.outbox.read_value().len() == 1 {
            self.send_first();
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
                self.show(*scene);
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
