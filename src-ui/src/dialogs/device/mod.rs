//! Check this device: tries all that the games need of it, and ends in a report.

mod findings;
mod touch;

use leptos::prelude::*;
use protocol::{Cue, Request};
use strum::VariantArray;
use wasm_bindgen_futures::spawn_local;
use web_sys::Event;

use crate::platform::{device, listen};
use crate::session::{Session, voice};
use crate::text::{t, word};
use crate::widgets::{art, button, choice, id, redraw, repeating, sounds};
use findings::{Findings, Storage};

type Found = RwSignal<Findings>;

pub(super) fn check(session: Session) -> AnyView {
    let found = RwSignal::new(Findings::default());
    view! {
        {touch::pad(found)}
        <div class="device">
            {section("icon-volume", t!("sound"), sound(found))}
            {section("icon-speak", t!("read-aloud"), speech(found))}
            {section("icon-buzz", t!("haptics"), haptics(found))}
            {section("icon-fullscreen", t!("device-edges"), edges(found))}
            {section("icon-eye", t!("device-awake"), awake(found))}
            {section("icon-saves", t!("device-storage"), storage(session, found))}
            {section("icon-phone", t!("device-network"), network(found))}
        </div>
        {report(found)}
    }
    .into_any()
}

fn section(icon: &'static str, title: String, body: AnyView) -> AnyView {
    view! { <section><h3>{art(icon)} {title}</h3> {body}</section> }.into_any()
}

/// Only a person can tell. The advice shows on a no.
fn ask(
    found: Found,
    question: String,
    advice: Option<String>,
    answer: fn(&mut Findings) -> &mut Option<bool>,
) -> AnyView {
    let given = move || *answer(&mut found.get());
    redraw(given, move |given| {
        let options = vec![(Some(true), t!("yes")), (Some(false), t!("no"))];
        let choices =
            choice(question.clone(), options, given, move |it| *answer(&mut found.write()) = it);
        view! { {choices} {advice.clone().filter(|_| given == Some(false)).map(|it| view! { <p>{it}</p> })} }
    })
}

/// Whether all is well and what that means, once it is known.
fn verdict(look: impl Fn() -> Option<(bool, String)> + Send + Sync + 'static) -> AnyView {
    let draw = |(is_well, words)| view! { {art(if is_well { "icon-tick" } else { "icon-warning" })} <span>{words}</span> };
    view! { <p class="verdict" role="status">{redraw(look, move |it| it.map(draw))}</p> }.into_any()
}

/// The dialog may have closed by the time that the answer comes.
fn note<T: 'static>(
    found: Found,
    answer: impl Future<Output = T> + 'static,
    keep: impl FnOnce(&mut Findings, T) + 'static,
) {
    spawn_local(async move {
        let answer = answer.await;
        found.try_update(|findings| keep(findings, answer));
    });
}

fn sound(found: Found) -> AnyView {
    view! {
        {repeating(button("", "icon-play", t!("device-ring"), sounds::bell_even_if_off))}
        {ask(found, t!("device-heard"), Some(t!("device-silent")), |it| &mut it.heard)}
    }
    .into_any()
}

fn speech(found: Found) -> AnyView {
    let voice = voice();
    let say = voice.speaker();
    Effect::new(move || found.write().has_voice = voice.exists.get());
    redraw(
        move || voice.exists.get() == Some(false),
        move |is_missing| match is_missing {
            true => verdict(|| Some((false, t!("no-voice-help")))),
            false => view! {
                {button("", "icon-play", t!("device-speak"), move || say(&t!("device-words")))}
                {ask(found, t!("device-heard"), None, |it| &mut it.spoke)}
            }
            .into_any(),
        },
    )
}

fn haptics(found: Found) -> AnyView {
    found.write().has_haptics = device::has_haptics();
    if !device::has_haptics() {
        return view! { <p>{t!("device-no-haptics")}</p> }.into_any();
    }
    let one = |&cue: &Cue| {
        let feel = move |_| {
            note(found, device::feel(id(cue)).succeeds(), move |findings, is_taken| {
                findings.haptics.retain(|&(tried, _)| tried != cue);
                findings.haptics.push((cue, is_taken));
            })
        };
        view! { <button class="button" data-repeats="" on:click=feel>{word::cue(cue)}</button> }
    };
    view! {
        <div class="row">{Cue::VARIANTS.iter().map(one).collect_view()}</div>
        {ask(found, t!("device-felt"), None, |it| &mut it.felt)}
    }
    .into_any()
}

fn edges(found: Found) -> AnyView {
    let measure = move || {
        found.try_update(|it| it.insets = device::padding(".insets").unwrap_or_default());
    };
    request_animation_frame(measure);
    listen("resize", move |_: &Event| measure());
    view! { <i class="insets" /> {ask(found, t!("device-clear"), None, |it| &mut it.is_clear)} }
        .into_any()
}

/// The app keeps the screen awake for as long as this dialog is up, and lets go after it.
fn awake(found: Found) -> AnyView {
    note(found, device::keep_awake(true).says_yes(), |it, is_granted| {
        it.stays_awake = Some(is_granted)
    });
    verdict(move || {
        let is_granted = found.read().stays_awake?;
        Some((is_granted, if is_granted { t!("device-stays-awake") } else { t!("device-sleeps") }))
    })
}

/// Storing the settings as they are is a real save, which changes nothing.
fn storage(session: Session, found: Found) -> AnyView {
    session.send(Request::Settings(session.settings.get_untracked()));
    let is_kept = RwSignal::new(None);
    spawn_local(async move {
        is_kept.try_set(Some(device::keeps_saves().says_yes().await));
    });
    Effect::new(move || {
        found.write().storage = match (session.scene.read().unsaved.is_some(), is_kept.get()) {
            (true, _) => Some(Storage::Failing),
            (false, kept) => kept.map(|it| if it { Storage::Kept } else { Storage::MayBeCleared }),
        };
    });
    verdict(move || {
        Some(match found.read().storage? {
            Storage::Kept => (true, t!("device-saves")),
            Storage::MayBeCleared if device::wants_home_screen() => (false, t!("home-screen")),
            Storage::MayBeCleared => (false, t!("device-may-clear")),
            Storage::Failing => (false, t!("not-saving")),
        })
    })
}

/// It waits for a tap, since the system may ask for a permission.
fn network(found: Found) -> AnyView {
    if !device::can_try_network() {
        found.write().network = Some("through relays, not tried here".to_owned());
        return view! { <p>{t!("device-relays")}</p> }.into_any();
    }
    let try_it = move || {
        note(found, device::try_network().reply(), |findings, reply| {
            findings.network = Some(reply.ok().flatten().unwrap_or_else(|| "failed".to_owned()));
        })
    };
    let meaning = move || {
        Some(match found.read().network.as_deref()? {
            "ready" => (true, t!("device-ready")),
            "offline" => (false, t!("phones-no-network")),
            "forbidden" => (false, t!("phones-forbidden")),
            _ => (false, t!("device-blocked")),
        })
    };
    view! { {button("", "icon-play", t!("device-try"), try_it)} {verdict(meaning)} }.into_any()
}

fn report(found: Found) -> AnyView {
    let text = Memo::new(move |_| found.read().report(&device::description()));
    let copied = RwSignal::new(None);
    let copy = move || {
        let (report, call) = (text.get_untracked(), device::copy(&text.read_untracked()));
        spawn_local(async move {
            copied.try_set(Some((report, call.succeeds().await)));
        });
    };
    let outcome = move || {
        let (_, is_copied) = copied.get().filter(|(report, _)| *report == text.get())?;
        Some((is_copied, if is_copied { t!("device-copied") } else { t!("device-copy-by-hand") }))
    };
    view! {
        <h3>{t!("device-report")}</h3>
        <pre class="report" lang="en">{text}</pre>
        <div class="row">{button("finishing", "icon-log", t!("device-copy"), copy)} {verdict(outcome)}</div>
    }
    .into_any()
}
