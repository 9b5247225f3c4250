//! Keeps the bots playing a trial in the background, one helping at a time.

use leptos::prelude::*;
use protocol::kitchen::Trial;

use crate::platform::host;

#[derive(Clone, Copy)]
pub(super) struct Taster {
    /// As far as it has got.
    pub(super) trial: RwSignal<Option<Trial>>,
    /// Rises with each new trial, so that a late answer to an old one is dropped.
    number: StoredValue<u32>,
    is_busy: StoredValue<bool>,
    /// No more games are played than this.
    enough: StoredValue<u32>,
}

impl Taster {
    pub(super) fn new() -> Taster {
        let (trial, number, is_busy, enough) = Default::default();
        Taster { trial, number, is_busy, enough }
    }

    /// With `None` the bots rest.
    pub(super) fn start(self, trial: Option<Trial>, enough: u32) {
        *self.number.write_value() += 1;
        self.enough.set_value(enough);
        self.trial.set(trial);
        if !std::mem::replace(&mut *self.is_busy.write_value(), true) {
            wasm_bindgen_futures::spawn_local(self.work());
        }
    }

    async fn work(self) {
        let wants_more = |it: &Trial| !it.is_done() && it.tally.games < self.enough.get_value();
        while let Some(trial) = self.trial.get_untracked().filter(wants_more) {
            let number = self.number.get_value();
            let answer =
                host::taste(&serde_json::to_string(&trial).unwrap_or_default()).reply().await;
            if number == self.number.get_value() {
                self.trial
                    .set(answer.ok().flatten().and_then(|it| serde_json::from_str(&it).ok()?));
            }
        }
        self.is_busy.set_value(false);
    }
}

/// In a browser the bots' program takes a while to start, which is best spent while a kitchen is chosen.
pub(super) fn wake() {
    host::taste("null");
}
