use leptos::prelude::*;
use protocol::{Language, Layout, Pace, Request, Settings};
use strum::VariantArray;

use super::Dialog;
use crate::platform::host;
use crate::session::Session;
use crate::text::{t, word};
use crate::widgets::{button, choice, switch};

pub(super) fn settings(session: Session) -> AnyView {
    let toggle = |id: &str, field: fn(&mut Settings) -> &mut bool| {
        switch(
            t!(id),
            None,
            move || *field(&mut session.settings.get()),
            move |on| change(session, field, on),
        )
    };
    view! {
        {toggle("sound", |settings| &mut settings.sound)}
        {toggle("haptics", |settings| &mut settings.haptics)}
        {toggle("motion", |settings| &mut settings.motion)}
        {toggle("large-text", |settings| &mut settings.large_text)}
        {move || one_of::<Pace>(session, "pace", |settings| &mut settings.pace)}
        {move || one_of::<Layout>(session, "layout", |settings| &mut settings.layout)}
        {move || one_of::<Language>(session, "language", |settings| &mut settings.language)}
        <div class="row">
            {host::can_go_full_screen().then(|| button("", "icon-fullscreen", t!("full-screen"), host::toggle_full_screen))}
            {button("", "icon-rules", t!("about"), move || session.open(Dialog::About))}
        </div>
    }
    .into_any()
}

fn one_of<T>(session: Session, id: &str, field: fn(&mut Settings) -> &mut T) -> AnyView
where
    T: Copy + PartialEq + VariantArray + Into<&'static str>,
{
    let options = T::VARIANTS.iter().map(|&value| (value, word(id, value))).collect();
    choice(t!(id), options, *field(&mut session.settings.get()), move |value| {
        change(session, field, value)
    })
}

/// The change shows at once, so that a second quick one builds on it.
fn change<T>(session: Session, field: fn(&mut Settings) -> &mut T, value: T) {
    *field(&mut session.scene.write().settings) = value;
    session.send(Request::Settings(session.settings.get_untracked()));
}
