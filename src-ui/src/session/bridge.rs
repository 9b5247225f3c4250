//! The shared screen's way to the table: one request at a time, through `host.js`.

use leptos::prelude::*;
use protocol::kitchen::{Delivery, KitchenRequest};
use protocol::{BackupRequest, HostingRequest, PeopleRequest, Refusal, Reply, Request, Scene};

use super::{Dialog, Page, Session, Then};
use crate::platform::host::{self, Call};
use crate::platform::intl;

impl Session {
    /// `on_arrival` is called with each scene just before it is shown.
    pub(crate) fn at_the_table(on_arrival: fn(&Scene)) -> Session {
        let session = Session::new(on_arrival, |session, request| session.enqueue(request, None));
        session.mind_the_gate();
        session
    }

    /// For when a phone has changed something. One look that has yet to go will do for many.
    pub(crate) fn look(self) {
        if !self
            .outbox
            .read_value()
            .iter()
            .skip(1)
            .any(|(waiting, _)| matches!(waiting, Request::Look))
        {
            self.send(Request::Look);
        }
    }

    /// `then` comes once the scene is shown, unless the request is refused.
    pub(crate) fn ask(self, request: KitchenRequest, then: impl FnOnce(Delivery) + 'static) {
        self.enqueue(request.into(), Some(Box::new(then)));
    }

    fn enqueue(self, request: Request, then: Option<Then>) {
        self.outbox.write_value().push_back((request, then));
        if self.outbox.read_value().len() == 1 {
            self.send_first();
        }
    }

    fn send_first(self) {
        let first =
            self.outbox.write_value().front_mut().map(|(it, then)| (it.clone(), then.take()));
        let Some((request, then)) = first else { return };
        // The call is made here and not in the task, so that it goes out from a closing page.
        let call = host::request(&serde_json::to_string(&request).unwrap_or_default());
        wasm_bindgen_futures::spawn_local(async move {
            if !self.receive(call, || self.follow(&request)).await {
                self.reopen_editor(request);
            } else if let Some(then) = then {
                then(
                    self.scene
                        .with_untracked(|it| it.delivery.clone())
                        .map(|it| *it)
                        .unwrap_or_default(),
                );
            }
            self.outbox.write_value().pop_front();
            self.send_first();
        });
    }

    pub(crate) fn back_up(self) {
        let name = format!("short-order-backup-{}", intl::today());
        self.open_after(host::back_up(&name), Dialog::BackedUp(name));
    }

    pub(super) fn choose_backup(self) {
        self.open_after(host::choose_backup(), Dialog::Offer);
    }

    /// A file dialog may never answer, so it holds up no request.
    fn open_after(self, call: Call, dialog: Dialog) {
        wasm_bindgen_futures::spawn_local(async move {
            if self.receive(call, || self.refusal.set(None)).await {
                self.open(dialog);
            }
        });
    }

    /// Says whether there was a scene. `first` comes before it is shown.
    async fn receive(self, call: Call, first: impl FnOnce()) -> bool {
        let parse = |json: String| serde_json::from_str(&json).map_err(|error| error.to_string());
        let reply = call.reply().await.and_then(|json| json.map(parse).transpose());
        match reply.unwrap_or_else(|cause| Some(Reply::Refused(Refusal::Malformed(cause)))) {
            Some(Reply::Scene(scene)) => {
                first();
                self.show(*scene);
                return true;
            }
            // A tap that crossed a bot's move needs no telling off.
            None | Some(Reply::Refused(Refusal::Stale | Refusal::NoGame)) => {}
            Some(Reply::Refused(reason)) => {
                // The dialog that asked hides the banner, and may be scrolled anywhere.
                if matches!(reason, Refusal::Backup(_) | Refusal::Kitchen(_)) {
                    self.dialogs.write().pop_if(|top| *top == Dialog::Offer);
                    self.open(Dialog::Trouble);
                }
                self.refusal.set(Some(reason));
            }
        }
        false
    }

    /// An edit goes out as its editor closes, which is then needed again to mend a refused name.
    fn reopen_editor(self, refused: Request) {
        if let Request::People(PeopleRequest::Edit { id, likeness }) = refused {
            self.typed_likeness.set_value(Some(likeness));
            self.dialogs.write().retain(|it| !matches!(it, Dialog::Person(_) | Dialog::Gate(_)));
            self.open(Dialog::Person(id));
        }
    }

    /// Where a request that was granted leaves the player.
    fn follow(self, request: &Request) {
        // These are not the player's doing, and must not take a refusal from before their eyes.
        if !matches!(
            request,
            Request::Look
                | Request::Phones(HostingRequest::Report(_))
                | Request::Kitchens(KitchenRequest::Pictures(_))
        ) {
            self.refusal.set(None);
        }
        self.note_claim(request);
        match request {
            Request::Shift { .. } => self.close_dialogs(),
            Request::Resume(_)
            | Request::Tutorial(_)
            | Request::Start(_)
            | Request::Reseat { .. } => {
                self.page.set(Page::Home);
                self.dialogs.maybe_update(|open| {
                    open.pop_if(|top| matches!(top, Dialog::Chairs | Dialog::Phones)).is_some()
                });
            }
            Request::Leave => self.is_hushed.set(false),
            Request::Backup(BackupRequest::Restore) => {
                self.asked_for.write_value().clear();
                self.dialogs.set(vec![Dialog::Restored]);
            }
            _ => {}
        }
    }
}
