use leptos::prelude::*;
use protocol::{MAX_VOLUME, Settings};
use strum::VariantArray;

use super::backup;
use crate::platform::{device, host};
use crate::session::{Dialog, Session, voice};
use crate::text::{self, t, word};
use crate::widgets::{art, button, choice, sounds, switch};

pub(super) fn settings(session: Session) -> AnyView {
    view! {
        <div class="settings">
            {switches(session, device::is_ios().then(|| t!("silent-mode")))}
            {read_aloud(session, t!("read-aloud-help"))}
            {volume(session)}
            {move || one_of(session, t!("theme"), word::theme, |settings| &mut settings.theme)}
            {move || one_of(session, t!("pace"), word::pace, |settings| &mut settings.pace)}
            {move || one_of(session, t!("layout"), word::layout, |settings| &mut settings.layout)}
            {move || language(session)}
            {session.scene.read_untracked().lobby.is_some().then(|| backup::buttons(session))}
            <div class="row">
                {host::can_go_full_screen().then(|| button("", "icon-fullscreen", t!("full-screen"), host::toggle_full_screen))}
                {button("", "icon-tick", t!("device"), move || session.open(Dialog::Device))}
                {button("", "icon-rules", t!("about"), move || session.open(Dialog::About))}
            </div>
        </div>
    }
    .into_any()
}

pub(super) fn on_a_phone(session: Session) -> AnyView {
    view! {
        {read_aloud(session, t!("read-aloud-on-a-phone"))}
        {switches(session, None)}
        {move || language(session)}
    }
    .into_any()
}

fn switches(session: Session, about_sound: Option<String>) -> impl IntoView {
    let toggle = |label, detail, field: fn(&mut Settings) -> &mut bool| {
        switch(
            label,
            detail,
            move || *field(&mut session.settings.get()),
            move |on| change(session, field, on),
        )
    };
    view! {
        {toggle(t!("sound"), about_sound, |settings| &mut settings.sound)}
        {toggle(t!("haptics"), None, |settings| &mut settings.haptics)}
        {toggle(t!("motion"), None, |settings| &mut settings.motion)}
        {toggle(t!("large-text"), None, |settings| &mut settings.large_text)}
    }
}

fn read_aloud(session: Session, help: String) -> impl IntoView {
    let voice = voice();
    voice.look_for_one();
    let is_missing = Memo::new(move |_| voice.exists.get() == Some(false));
    move || {
        let help = if is_missing.get() { t!("no-voice-help") } else { help.clone() };
        let set = move |on| session.change_settings(|it| it.read_aloud = on);
        switch(t!("read-aloud"), Some(help), move || session.settings.read().read_aloud, set)
    }
}

fn volume(session: Session) -> impl IntoView {
    let set = move |event| {
        let volume = event_target_value(&event).parse().unwrap_or(MAX_VOLUME);
        session.change_settings(|it| it.volume = volume);
        if session.settings.get_untracked().sound {
            request_animation_frame(sounds::bell);
        }
    };
    view! {
        <label class="volume">
            <b>{t!("volume")}</b> {art("icon-volume")}
            <span class="slider">
                <span />
                <input type="range" min="1" max=MAX_VOLUME prop:value=move || session.settings.read().volume on:change=set />
            </span>
        </label>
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
        .find(|&tag| session.settings.read().language.as_deref() == Some(tag));
    choice(t!("language"), options, chosen, move |tag| {
        session.change_settings(|it| it.language = tag.map(str::to_owned))
    })
}

fn change<T>(session: Session, field: fn(&mut Settings) -> &mut T, value: T) {
    session.change_settings(|settings| *field(settings) = value);
}
