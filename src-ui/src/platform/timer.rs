use std::time::Duration;

use leptos::prelude::*;

/// One pending call, which ends with the component that made the timer.
#[derive(Clone, Copy)]
pub(crate) struct Timer {
    /// A call is made only if nothing has started or stopped the timer since.
    generation: StoredValue<u32>,
}

impl Timer {
    pub(crate) fn new() -> Timer {
        Timer { generation: StoredValue::new(0) }
    }

    /// Replaces any call that is pending.
    pub(crate) fn start(self, milliseconds: f64, call: impl FnOnce() + 'static) {
        self.stop();
        let Some(started) = self.generation.try_get_value() else { return };
        let call_if_current = move || {
            if self.generation.try_get_value() == Some(started) {
                call();
            }
        };
        set_timeout(call_if_current, Duration::from_millis(milliseconds.ceil() as u64));
    }

    pub(crate) fn stop(self) {
        self.generation.try_update_value(|generation| *generation = generation.wrapping_add(1));
    }
}
