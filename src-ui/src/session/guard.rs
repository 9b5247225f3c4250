//! What only a grown-up should do waits behind the gate.

use leptos::prelude::*;
use protocol::Envelope;

use super::{Dialog, Session};
use crate::platform::now;

/// Long enough to tidy a list without being asked again.
const OPEN_FOR_MS: f64 = 60_000.0;

#[derive(Clone, PartialEq)]
pub(crate) enum Guarded {
    Send(Envelope),
    Open(Box<Dialog>),
    ChooseBackup,
}

impl Session {
    pub(crate) fn guard(self, guarded: Guarded) {
        if now() >= self.gate_shuts.get_value() {
            return self.open(Dialog::Gate(guarded));
        }
        match guarded {
            Guarded::Send(request) => self.send(request),
            Guarded::Open(dialog) => self.open(*dialog),
            Guarded::ChooseBackup => self.choose_backup(),
        }
    }

    pub(crate) fn pass_gate(self, guarded: Guarded) {
        self.gate_shuts.set_value(now() + OPEN_FOR_MS);
        self.dialogs.write().pop();
        self.guard(guarded);
    }
}
