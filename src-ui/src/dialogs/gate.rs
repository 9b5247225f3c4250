//! A step that takes reading: three numbers in words, to be tapped in figures.

use leptos::prelude::*;

use crate::platform::random;
use crate::session::{Guarded, Session};
use crate::text::{self, t};
use crate::widgets::art;

const LENGTH: usize = 3;

/// One wrong number closes it, so drumming on the keys gets a child nowhere.
pub(super) fn gate(session: Session, guarded: Guarded) -> AnyView {
    let mut digits = Vec::from_iter(1..=9_u8);
    let mut pick = || digits.remove(random(digits.len() as u64) as usize);
    let wanted = [(); LENGTH].map(|()| pick());
    let (given, guarded) = (RwSignal::new(0), StoredValue::new(guarded));
    let press = move |digit| match given.get_untracked() {
        count if wanted.get(count) != Some(&digit) => session.back(),
        count if count + 1 < LENGTH => given.set(count + 1),
        _ => session.pass_gate(guarded.get_value()),
    };
    let key = |digit: u8| view! { <button class="button" on:click=move |_| press(digit)>{digit}</button> };
    let words = text::list(wanted.map(|digit| t!("digit", digit = digit)).into());
    view! {
        <p class="pictured">{art("padlock")} <span>{t!("gate-help")} " " <b class="wanted">{words}</b></span></p>
        <progress aria-label=t!("gate") max=LENGTH value=given />
        <div class="keypad">{(1..=9).map(key).collect_view()}</div>
    }
    .into_any()
}
