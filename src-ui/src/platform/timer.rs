use std::time::Duration;

use leptos::prelude::*;

/// One pending call, which ends with the component that made the timer.
#[derive(Clone, Copy)]
pub(crate) struct Timer(StoredValue<Option<TimeoutHandle>>);

impl Timer {
    pub(crate) fn new() -> Timer {
        let timer = Timer(StoredValue::new(None));
        on_cleanup(move || timer.stop());
        timer
    }

    /// Replaces any call that is pending.
    pub(crate) fn start(self, milliseconds: f64, call: impl FnOnce() + 'static) {
        self.stop();
        let delay = Duration::from_millis(milliseconds.ceil() as u64);
        self.0.try_set_value(set_timeout_with_handle(call, delay).ok());
    }

    pub(crate) fn stop(self) {
        if let Some(pending) = self.0.try_update_value(Option::take).flatten() {
            pending.clear();
        }
    }
}
