use leptos::prelude::*;

use crate::platform::{closest, find, input};

/// Moves the keyboard to the next thing to do, unless it is on something that still has a use.
pub(crate) fn guide_focus() {
    const NEXT: &str = "[data-state=hinted], [data-state=offered], .next:enabled";
    const USEFUL: &str =
        "[data-state=hinted], [data-state=offered], .next:enabled, .tools :enabled, dialog *";
    if input::is_by_touch() {
        return;
    }
    request_animation_frame(|| {
        let focused = document().active_element().map(Into::into);
        if closest(focused, USEFUL).is_none() {
            let _ = find(".verbs .next:enabled").or_else(|| find(NEXT)).map(|next| next.focus());
        }
    });
}
