//! What only a grown-up should do waits behind the gate.

use leptos::prelude::*;
use protocol::{HostingRequest, PlayerId, Request};

use super::{Dialog, Guarded, Session};
use crate::platform::now;

/// Long enough to tidy a list without being asked again.
const OPEN_FOR_MS: f64 = 60_000.0;

impl Session {
    /// The gate shuts behind a grown-up who leaves the place where they passed it.
    pub(super) fn mind_the_gate(self) {
        let place = Memo::new(move |_| {
            let is_a_place = |it: &&Dialog| matches!(it, Dialog::Settings | Dialog::Chairs);
            let dialog = self.dialogs.read().iter().find(is_a_place).cloned();
            (self.page.get(), self.scene.read().play.is_some(), dialog)
        });
        Effect::new(move || {
            place.with(|_| ());
            self.gate_shuts.set_value(0.0);
        });
    }

    pub(crate) fn guard(self, guarded: Guarded) {
        if now() >= self.gate_shuts.get_value() {
            return self.open(Dialog::Gate(guarded));
        }
        match guarded {
            Guarded::Send(request) => self.send(request),
            Guarded::Open(dialog) => self.open(*dialog),
            Guarded::ChooseBackup => self.choose_backup(),
            Guarded::UsePhones => self.use_phones(),
        }
    }

    /// Nothing outside is contacted until a grown-up has agreed to it.
    pub(crate) fn offer_phones(self) {
        match self.scene.with_untracked(|it| it.hosting.is_new && it.hosting.reaches_far) {
            true => self.open(Dialog::PhonesConsent),
            false => self.use_phones(),
        }
    }

    fn use_phones(self) {
        self.send(HostingRequest::Open);
        self.open(Dialog::Phones);
    }

    pub(crate) fn send_guarded(self, request: impl Into<Request>) {
        self.guard(Guarded::Send(request.into()));
    }

    pub(crate) fn open_guarded(self, dialog: Dialog) {
        self.guard(Guarded::Open(Box::new(dialog)));
    }

    /// A child may change somebody who has nothing to lose. In a game, that is not known of anyone.
    pub(crate) fn change_person(self, id: PlayerId) {
        let is_new = self.scene.with_untracked(|scene| {
            scene.lobby.iter().flat_map(|it| &it.people).any(|it| it.id == id && !it.has_records())
        });
        if is_new { self.open(Dialog::Person(id)) } else { self.open_guarded(Dialog::Person(id)) }
    }

    pub(crate) fn pass_gate(self, guarded: Guarded) {
        self.gate_shuts.set_value(now() + OPEN_FOR_MS);
        self.dialogs.write().pop();
        self.guard(guarded);
    }
}
