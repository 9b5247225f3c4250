use leptos::prelude::*;
use protocol::{Request, ScreenRequest, Settings};
use strum::VariantArray;

use crate::platform::host;
use crate::session::{Dialog, Session};
use crate::text::{self, t, word};
use crate::widgets::{button, choice, switch};

pub(super) fn settings(session: Session) -> AnyView {
    view! {
        {switches(session)}
        {move || one_of(session, t!("pace"), word::pace, |settings| &mut settings.pace)}
        {move || one_of(session, t!("layout"), word::layout, |settings| &mut settings.layout)}
        {move || language(session)}
        <div class="row">
            {host::can_go_full_screen().then(|| button("", "icon-fullscreen", t!("full-screen"), host::toggle_full_screen))}
            {button("", "icon-rules", t!("about"), move || session.open(Dialog::About))}
        </div>
    }
    .into_any()
}

pub(super) fn on_a_phone(session: Session) -> AnyView {
    view! {
        {button("", "icon-log", t!("log"), move || session.open(Dialog::Log))}
        {switches(session)}
        {move || language(session)}
    }
    .into_any()
}

fn switches(session: Session) -> impl IntoView {
    let toggle = |label, field: fn(&mut Settings) -> &mut bool| {
        switch(
            label,
            None,
            move || *field(&mut session.settings.get()),
            move |on| change(session, field, on),
        )
    };
    view! {
        {toggle(t!("sound"), |settings| &mut settings.sound)}
        {toggle(t!("haptics"), |settings| &mut settings.haptics)}
        {toggle(t!("motion"), |settings| &mut settings.motion)}
        {toggle(t!("large-text"), |settings| &mut settings.large_text)}
    }
}

fn one_of<T: Copy + PartialEq + VariantArray>(
    session: Session,
    legend: String,
    name: fn(T) -> String,
    field: fn(&mut Settings) -> &mut T,
) -> AnyView {
    let options = T::VARIANTS.iter().map(|&value| (value, name(value))).collect();
    choice(legend, options, *field(&mut session.settings.get()), move |value| {
        change(session, field, value)
    })
}

fn language(session: Session) -> AnyView {
    let ours = text::languages().map(|(tag, name)| (Some(tag), name.to_owned()));
    let options = [(None, t!("language-system"))].into_iter().chain(ours).collect();
    let chosen = text::languages()
        .map(|(tag, _)| tag)
        .find(|&tag| session.language.read().as_deref() == Some(tag));
    choice(t!("language"), options, chosen, move |tag| {
        session.send(ScreenRequest::Language(tag.map(str::to_owned)))
    })
}

/// The change shows at once, so that a second quick one builds on it.
fn change<T>(session: Session, field: fn(&mut Settings) -> &mut T, value: T) {
    *field(&mut session.scene.write().settings) = value;
    session.send(Request::Settings(session.settings.get_untracked()));
}
